#include "export/bake/water.h"

#include "export/bake/lit_passes.h"
#include "world/effects/water.h"

namespace ageview::exports {

Part calmWater(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures) {
    // The engine's Fresnel term for a look some 35° down.
    constexpr float kFresnel = 0.42F;
    const scene::Span& span = pose.scene().spans[id];
    const scene::Water& water = pose.scene().waters[span.water];
    const format::LayerValues& layer = pose.layers[pose.scene().materials[span.material].passes.front().base()];
    const vec4 specular = water.settings->specularTint;

    Part part{.finish = {.lit = true,
                         .color = {toLinear(layer.runtime), 1},
                         .roughness = 0.08F,
                         .alpha = Finish::Alpha::Blend,
                         .twoSided = true},
              .tessellation = Tessellation::of(span.mesh)};
    if (flavour == Flavour::AsItLooks) {
        // No lamp lights the sky, so its reflection is given off instead.
        const vec3 reflected = kFresnel * vec3(specular) * vec3(typicalTexel(pose, water.environment, textures));
        part.finish.emission = toLinear(layer.runtime + reflected);
    }
    for (std::size_t i = span.mesh.firstVertex; i < span.mesh.firstVertex + span.mesh.vertexCount; ++i) {
        const float bed = transformPoint(pose.spans[id].localToWorld, span.mesh.vertices->positions[i]).z;
        const float opacity =
            world::opacityAt(water, pose, bed) * static_cast<float>(span.mesh.vertices->colors[i].r) / 255;
        part.colors.emplace_back(1, 1, 1, saturate(specular.a * layer.opacity * (1 + kFresnel) / 2 * opacity));
    }
    return part;
}

} // namespace ageview::exports
