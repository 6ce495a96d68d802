#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"
#include "format/records/render_targets.h"
#include "format/records/waves.h"

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr float kSeaRadius = 2600;

/// A wave set's mesh lies on the bed, and its vertex alpha is one over the length of its edges.
Model seabed(float fromRadians) {
    constexpr float kDensest = 45;
    Model model = surface({80, 72}, [&](vec2 uv) {
        const float radius = kDensest + 110 * uv.y + kSeaRadius * std::pow(uv.y, 12.0F);
        const vec3 place = radius * outwards(fromRadians + kPi * uv.x);
        return vec3(vec2(place), radius < kIslandSide / 2 ? std::min(groundHeight(place) - 0.3F, 0.0F) : -14);
    });
    return model.shade([](const vec3& position, const vec3&) { return vec4(1, 1, 1, 7 / glm::length(position)); });
}

constexpr vec3 kIslandMiddle{10, -4, 0};

/// How far from the island's middle a line from the open sea first meets land.
float feetToWaterline(float radians) {
    float feet = kIslandSide / 2 - 12;
    while (feet > 0 && groundHeight(kIslandMiddle + feet * outwards(radians)) < 0) {
        feet -= 0.2F;
    }
    return feet;
}

/// A strip along the shore. Foam runs from v = 1, at sea, towards 0, and fades with the red of its vertices.
Key addFoam(Island& site, const std::string& name, float fromRadians) {
    constexpr float kSeawardFeet = 9;
    constexpr float kInlandFeet = 3;
    std::vector<vec3> waterline;
    forSteps(900, [&](float turns) {
        waterline.push_back(kIslandMiddle + feetToWaterline(2 * kPi * turns) * outwards(2 * kPi * turns));
    });
    Model strip = surface({130, 10}, [&](vec2 uv) {
        const float radians = fromRadians + kPi * uv.x;
        // Beside a headland it must reach as far out as that does.
        float farthest = 0;
        forSteps(9,
                 [&](float share) { farthest = std::max(farthest, feetToWaterline(radians + 0.4F * share - 0.18F)); });
        return kIslandMiddle + glm::mix(feetToWaterline(radians) - kInlandFeet, farthest + 1.3F * kSeawardFeet, uv.y) *
                                   outwards(radians);
    });
    for (std::size_t i = 0; i < strip.vertices.size(); ++i) {
        const vec3 place = strip.vertices.positions[i];
        const float feet = glm::distance(
            place, std::ranges::min(waterline, {}, [&](const vec3& point) { return glm::distance(point, place); }));
        strip.vertices.uvws[i].y =
            ((groundHeight(place) < 0 ? feet : -feet) + kInlandFeet) / (kInlandFeet + kSeawardFeet);
    }
    strip.move(-kUp).tint({255, 255, 255, 30}).scaleUvs({11, 1});
    Key object = site.page.object(name + "Foam");
    const Layer tint{.flags = {.blend = blend::kAlpha}, .values = {.runtime = {1, 0.9F, 0.88F}}};
    site.page.addMesh(object, strip, site.page.material("Foam", {tint}), {kWaters.renderLevel + 1});
    return object;
}

/// Each half of the sea reflects what is seen from one place.
void addWaters(Island& site, const std::string& name, float fromRadians, const DynamicMap& reflection) {
    const Key object = site.page.object(name);
    const Layer water{.flags = {.blend = blend::kAlpha}, .values = {.runtime = {0.025F, 0.095F, 0.15F}}};
    site.page.addMesh(object, seabed(fromRadians), site.page.material(name, {water}), kWaters);
    site.page.addModifier(object, Class::plWaveSet7,
                          WaveSet{.swell = {30, 13, 0.012F, 0.3F, 0.7F},
                                  .ripples = {9, 1.2F, 0.035F, 1, 1.1F},
                                  .rippleScale = 64,
                                  .wind = {0.5F, -1, 0},
                                  .noise = 0.5F,
                                  .rippleFadeStart = 100,
                                  .rippleFadeEnd = 3000,
                                  .depthOffset = {0, 1.5F, 0},
                                  .depthFalloff = {7, 2, 4},
                                  .foam = {0.5F, vec4(1), vec4(1), {0.3F, 0.4F, 0.45F, 0.1F}, 0.8F, 1.2F, 0.7F, 0.6F},
                                  .specularTint = {0.92F, 0.88F, 0.88F, 2},
                                  .environmentCenter = reflection.position,
                                  .environmentRadius = 2 * kSeaRadius,
                                  .shores = {addFoam(site, name, fromRadians)},
                                  .environment = site.page.add(Class::plDynamicEnvMap, name, reflection)});
}

void addFarIslands(Island& site) {
    Model islands;
    // Bearing in degrees, distance, radius and height.
    for (const vec4 island : {vec4(112, 1900, 420, 120), vec4(152, 1300, 260, 95), vec4(165, 2100, 520, 190),
                              vec4(30, 1500, 480, 170), vec4(-25, 2000, 560, 150), vec4(-110, 1800, 420, 130)}) {
        const vec3 center = island.y * outwards(glm::radians(island.x));
        islands.add(surface({32, 32}, [&](vec2 uv) {
            const float peak = ramp(0.5F, 0, glm::distance(uv, vec2(0.5F)));
            const float height = island.w * peak * (0.8F + 0.8F * mottle(uv + island.x / 7, vec2(4), 3));
            return center + vec3((uv - 0.5F) * vec2(2, -2) * island.z, height - 4);
        }));
    }
    const Key material = site.page.material("FarIslands", {{.values = {.preshade = {0.36F, 0.38F, 0.56F}}}});
    site.place({"FarIslands", islands, material, false, false});
}

} // namespace

void addSea(Island& site) {
    addWaters(site, "Cove", kPi, {.target = {{512, 512}}, .position = {vec2(kJettyEnd), 0.2F}, .hither = 22});
    addWaters(site, "OpenSea", 0, {.target = {{256, 256}}, .position = {0, 0, 90}});
    addFarIslands(site);
}

} // namespace ageview::author::demo
