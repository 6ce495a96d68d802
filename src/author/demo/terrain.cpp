#include "author/behaviour.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/patterns.h"
#include "author/demo/shapes.h"

namespace ageview::author::demo {
namespace {

using namespace format;

vec2 placeAt(vec2 uv) {
    return (uv - 0.5F) * vec2(kIslandSide, -kIslandSide);
}

/// The two layers by which the engine spreads a texture over what lies beneath, as far as a mask lets it.
std::array<Layer, 2> covering(Island& site, const std::string& name, const Pattern& pattern, float (*coverAt)(vec2)) {
    Layer cover = site.layer(name, {256, 256}, pattern, 9);
    cover.flags = {.blend = blend::kAlpha, .z = z::kNoZWrite, .misc = misc::kRestartPassHere | misc::kBindNext};
    Layer mask = site.layer(
        name + "Mask", {384, 384}, [&](vec2 uv) { return vec4(1, 1, 1, coverAt(placeAt(uv))); }, 1, Encoding::Dxt5);
    mask.flags = {.blend = blend::kAlpha | blend::kAlphaMult | blend::kNoTexColor, .z = z::kNoZWrite};
    mask.uvwSource = 1;
    return {cover, mask};
}

/// Darker where the sea wets it.
vec4 wetness(const vec3& position, const vec3& /*normal*/) {
    return {glm::mix(vec3(0.45F, 0.52F, 0.52F), vec3(1), ramp(0.2F, 1.6F, position.z)), 1};
}

} // namespace

Model groundModel() {
    Model model = surface({150, 150}, [](vec2 uv) { return groundAt(placeAt(uv)); });
    model.addChannel([&](std::size_t i) { return model.vertices.uvw(i, 0); });
    for (std::size_t i = 0; i < model.vertices.size(); ++i) {
        // Unrolled outwards, so that the steep shores are not stretched.
        const vec3& point = model.vertices.positions[i];
        model.vertices.uvw(i, 0) = (point - 0.8F * point.z * unitOr(point * vec3(0.4F, 1, 0), vec3(0))) * vec3(1, 1, 0);
    }
    return model;
}

void addGround(Island& site, Model model, const Baker& baker) {
    const Image light = baker.lightmap(512, [](vec2 uv) {
        // Well clear of the mesh, which cuts corners.
        return SurfacePoint{groundAt(placeAt(uv)) + 0.25F * kUp, groundNormal(placeAt(uv))};
    });
    const auto [turf, turfMask] = covering(site, "Turf", pattern::turf, turfAt);
    const auto [sand, sandMask] = covering(site, "Sand", pattern::sand, sandAt);
    const Key object = site.page.object("Ground");
    site.page.addMesh(
        object, model.shade(wetness),
        site.page.material("Ground", {site.rock, turf, turfMask, sand, sandMask}, {site.lightmap("Ground", light)}));
    addCollider(site.page, object, solid(model));
}

void addRocks(Island& site) {
    const Key material = site.page.material("Rock", {site.rock});
    Random random(11);
    const auto stone = [&](const vec3& position, float radius, float tallness) {
        const float turn = random.within(kPi);
        return boulder(radius, random)
            .transform(translation(position) * rotation(turn, kUp) * scaling({1.2F, 1, tallness}));
    };

    Model strewn;
    for (int count = 0; count < 85;) {
        const vec3 position = groundAt({random.within(115), random.within(85)});
        const float radius = 1.2F + 4 * std::pow(random.unit(), 2.5F);
        const bool onShore = position.z > -2 && position.z < 2.5F;
        const bool inTheWay = isBuiltOn(position, radius) || std::abs(position.x - stairsAt(0).x) < 5 + radius;
        if (!inTheWay && (onShore || (position.z > 0 && sandAt(position) == 0 && random.unit() < 0.2F))) {
            strewn.add(stone(position, radius, 0.8F));
            ++count;
        }
    }
    site.place({"Boulders", strewn.shade(wetness), material});

    Model stacks;
    // Place, radius and tallness.
    for (const vec4 stack : {vec4(-168, 30, 9, 3.2F), vec4(-176, 14, 5, 2.4F), vec4(-158, 44, 4, 1.3F),
                             vec4(-37, -72, 3.2F, 0.8F), vec4(-41, -71, 1.6F, 0.8F), vec4(4, -80, 3, 0.9F)}) {
        stacks.add(stone({vec2(stack), 0}, stack.z, stack.w));
    }
    site.place({"Stacks", stacks.shade(wetness), material});
}

} // namespace ageview::author::demo
