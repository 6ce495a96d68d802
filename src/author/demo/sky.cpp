#include "author/behaviour.h"
#include "author/demo/dusk.h"
#include "author/demo/island.h"
#include "author/demo/noise.h"
#include "author/demo/patterns.h"
#include "base/random.h"

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr float kSkyRadius = 4500;

/// Seen from inside, down to `lowest` radians. Its rings crowd towards the horizon, where the colours change fastest.
Model dome(float radius, float lowest) {
    return surface({96, 40}, [&](vec2 uv) {
        const float elevation = glm::mix(lowest, kPi / 2, (1 - uv.y) * (1 - uv.y));
        return radius * (std::cos(elevation) * outwards(-2 * kPi * uv.x) + std::sin(elevation) * kUp);
    });
}

Model cardTowards(const vec3& direction, float radians) {
    const float distance = 0.97F * kSkyRadius;
    const vec3 right = glm::normalize(glm::cross(direction, kUp));
    return card(vec2(radians * distance))
        .transform(mat3(right, direction, glm::cross(right, direction)))
        .move(distance * direction);
}

void addSunAndStars(Island& site) {
    Layer light = site.glow;
    light.flags.shade = shade::kReallyNoFog;
    Model lights = cardTowards(towardsSun(), 0.55F).tint({255, 120, 30, 255});
    for (int i = 0; i < 3; ++i) {
        lights.add(cardTowards(towardsSun(), 0.11F).tint({255, 235, 170, 255}));
    }
    Random random(3);
    for (int i = 0; i < 500; ++i) {
        const vec3 direction = glm::normalize(vec3{random.within(1), random.within(1), random.unit()});
        const float brightness = ramp(0.25F, 0.8F, direction.z) * ramp(1, 0.6F, sunwardness(direction)) * random.unit();
        lights.add(cardTowards(direction, 0.008F).tint(toRgba({vec3(brightness), 1})));
    }
    site.page.addMesh(site.page.object("SunAndStars"), lights, site.page.material("SunAndStars", {light}), kHeavens);
}

vec4 cloudColor(const vec3& position, const vec3& /*normal*/) {
    const vec3 direction = glm::normalize(position);
    const float side = sunwardness(direction);
    const vec3 low = glm::mix(vec3(0.9F, 0.6F, 0.66F), vec3(1, 0.66F, 0.44F), side * side);
    const vec3 color = glm::mix(low, vec3(0.62F, 0.44F, 0.58F), ramp(0.2F, 0.8F, direction.z));
    return {glm::mix(color, vec3(1, 0.88F, 0.6F), std::pow(side, 24.0F)),
            ramp(0.01F, 0.12F, direction.z) * (0.95F - 0.6F * ramp(0.3F, 0.8F, direction.z))};
}

void addClouds(Island& site) {
    Model shell = dome(0.94F * kSkyRadius, 0).shade(cloudColor);
    for (std::size_t i = 0; i < shell.vertices.size(); ++i) {
        // As if they lay on a ceiling that curves with the earth.
        const vec3 direction = glm::normalize(shell.vertices.positions[i]);
        shell.vertices.uvws[i] = {0.26F * vec2(direction) / (direction.z + 0.1F), 0};
    }
    Layer layer = site.layer("Clouds", {512, 512}, pattern::clouds, 1, Encoding::Argb8888);
    layer.flags = {.blend = blend::kAlpha, .shade = shade::kReallyNoFog, .z = z::kNoZWrite};
    const Key material = site.page.material("Clouds", {layer});
    constexpr float kDriftSeconds = 600;
    animateLayer(
        site.page, material, 0,
        {.transform = matrixKeys(kDriftSeconds, {mat4(1), translation({-1, 0, 0})}), .clock = looping(kDriftSeconds)});
    site.page.addMesh(site.page.object("Clouds"), shell, material, {kHeavens.renderLevel + 1}).props =
        span_prop::kLiteVtxNonPreshaded;
}

} // namespace

void addSky(Island& site) {
    const Model shell = dome(kSkyRadius, -0.03F).shade([](const vec3& position, const vec3&) {
        return vec4(skyColor(glm::normalize(position)), 1);
    });
    site.page.addMesh(site.page.object("Sky"), shell,
                      site.page.material("Sky", {{.flags = {.shade = shade::kReallyNoFog}}}));
    addSunAndStars(site);
    addClouds(site);
}

} // namespace ageview::author::demo
