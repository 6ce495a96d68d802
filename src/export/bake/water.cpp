#include "export/bake/water.h"

#include "export/bake/lit_passes.h"
#include "world/effects/water.h"

namespace ageview::exports {
namespace {

/// The mean of the solid sky above the horizon.
vec3 colorOfSky(const world::Pose& pose, TextureCache& textures) {
    const scene::Scene& scene = pose.scene();
    vec4 sum = 1e-6F * vec4(colorOfDistance(pose), 1);
    for (const scene::SpanId id : scene.spans.ids()) {
        if (!pose.spans[id].sky || pose.spans[id].absence != scene::Absence::None) {
            continue;
        }
        Losses ignored;
        const Stack stack{litPassesOf(pose, id, Flavour::AsItLooks, textures, ignored)};
        if (stack.passes.empty() || !stack.isSolid()) {
            continue;
        }
        const scene::Mesh& mesh = pose.meshOf(id);
        for (std::size_t i = 0; const glm::uvec3& corners : Tessellation::of(mesh).triangles) {
            const auto [a, b, c] = mesh.triangle(i++);
            const vec3 facing = normalMatrix(pose.spans[id].localToWorld) * glm::cross(b - a, c - a);
            sum += (facing.z < 0 ? glm::length(facing) : 0) * stack.lookAt({corners, vec3(1.0F / 3)});
        }
    }
    return glm::clamp(vec3(sum) / sum.a, 0.0F, 1.0F);
}

/// Only the shallows blend, so that most of the water is in no danger of being drawn in the wrong order.
std::vector<Part> withOpaqueDepths(const Part& water) {
    std::map<Finish::Alpha, std::vector<glm::uvec3>> triangles;
    for (const glm::uvec3& t : water.tessellation.triangles) {
        const bool deep = std::min({water.colors[t.x].a, water.colors[t.y].a, water.colors[t.z].a}) >= 1;
        triangles[deep ? Finish::Alpha::Opaque : Finish::Alpha::Blend].push_back(t);
    }
    std::vector<Part> parts;
    for (const auto& [alpha, some] : triangles) {
        parts.push_back(water.keeping(some));
        parts.back().finish.alpha = alpha;
    }
    return parts;
}

} // namespace

std::vector<Part> calmWater(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures) {
    // The engine's Fresnel term for a look some 35° down.
    constexpr float kFresnel = 0.42F;
    // Without waves, wholly clear water would not show where it ends.
    constexpr float kShallowest = 0.3F;
    const scene::Span& span = pose.scene().spans[id];
    const scene::Water& water = pose.scene().waters[span.water];
    const format::LayerValues& layer = pose.layers[pose.scene().materials[span.material].passes.front().base()];
    const vec4 specular = water.settings->specularTint;

    Part part{.finish = {.lit = true, .color = {toLinear(layer.runtime), 1}, .roughness = 0.08F, .twoSided = true},
              .tessellation = Tessellation::of(span.mesh)};
    if (flavour == Flavour::AsItLooks) {
        // No lamp lights the sky, so its reflection is given off instead.
        const vec3 sky = pose.scene().textures[water.environment].rendered()
                             ? colorOfSky(pose, textures)
                             : vec3(textures.summary(water.environment).mean);
        part.finish.emission = toLinear(layer.runtime + kFresnel * vec3(specular) * sky);
    }
    for (std::size_t i = span.mesh.firstVertex; i < span.mesh.firstVertex + span.mesh.vertexCount; ++i) {
        const float bed = transformPoint(pose.spans[id].localToWorld, span.mesh.vertices->positions[i]).z;
        const float opacity = std::max(world::opacityAt(water, pose, bed), kShallowest) *
                              static_cast<float>(span.mesh.vertices->colors[i].r) / 255;
        part.colors.emplace_back(1, 1, 1, saturate(specular.a * layer.opacity * (1 + kFresnel) / 2 * opacity));
    }
    return withOpaqueDepths(part);
}

} // namespace ageview::exports
