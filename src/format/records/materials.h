#pragma once

#include "format/records/layer_animations.h"
#include "format/records/layer_flags.h"

namespace ageview::format {

/// hsGMaterial
struct Material {
    Keys layers;     ///< The base first.
    Keys piggybacks; ///< Applied on top of every pass: lightmaps.
    std::uint32_t loadFlags = 0;
    std::uint32_t compositeFlags = 0;
    Synched synched;
};

void layout(auto& ar, Material& material) {
    layout(ar, material.synched);
    ar.flags("load_flags", material.loadFlags, "");
    ar.flags("composite_flags", material.compositeFlags,
             "Shaded EnvironMap ProjectOnto SoftShadow Specular TwoSided DrawAsSplats Adjusted NoSoftShadow Dynamic "
             "Decal IsEmissive IsLightMapped NeedsBlendChannel");
    const std::size_t layerCount = ar.count(kU32, material.layers);
    const std::size_t piggybackCount = ar.count(kU32, material.piggybacks);
    ar.limit(layerCount + piggybackCount, limits::kLayersInMaterial, "layers");
    ar.listOf("layers", material.layers, layerCount);
    ar.listOf("piggybacks", material.piggybacks, piggybackCount);
}

/// The values of a layer that an animation can replace. The engine's colour names mislead.
struct LayerValues {
    vec3 preshade{1};         ///< The ambient light that the vertex colour reflects.
    vec3 runtime{1};          ///< Diffuse reflectance under run-time lights.
    vec4 ambient{0, 0, 0, 1}; ///< Emission. Its alpha takes part in splitting passes.
    vec3 specular{0};
    float opacity = 1;
    Matrix transform; ///< Applied to (u, v, w, 1).

    bool operator==(const LayerValues&) const = default;
};

/// plLayer, plLayerDepth
struct Layer {
    Key texture;
    LayerFlags flags;
    LayerValues values;
    std::uint32_t uvwSource = 0;
    float lodBias = 0;
    float specularPower = 0;
    vec3 unusedAlphas{1}; ///< Of the preshade, runtime and specular colours. Exporters leave anything in them.
    Key vertexShader;
    Key pixelShader;
    Matrix bumpEnvTransform;
    LayerWrapper base; ///< An underlay has no effect: a plLayer owns every value.
};

void layout(auto& ar, Layer& layer) {
    layout(ar, layer.base);
    ar.flags("blend_flags", layer.flags.blend, blend::kNames);
    ar.flags("clamp_flags", layer.flags.clamp, clamp::kNames);
    ar.flags("shade_flags", layer.flags.shade, shade::kNames);
    ar.flags("z_flags", layer.flags.z, z::kNames);
    ar.flags("misc_flags", layer.flags.misc, misc::kNames);
    ar.field("transform", layer.values.transform);
    ar.color("preshade", layer.values.preshade, layer.unusedAlphas.x);
    ar.color("runtime", layer.values.runtime, layer.unusedAlphas.y);
    ar.color("ambient", layer.values.ambient);
    ar.color("specular", layer.values.specular, layer.unusedAlphas.z);
    ar.choice("uvw_source", layer.uvwSource,
              "Channel0 Channel1 Channel2 Channel3 Channel4 Channel5 Channel6 Channel7 65536=Normal 131072=Position "
              "196608=Reflection");
    ar.field("opacity", layer.values.opacity);
    ar.field("lod_bias", layer.lodBias);
    ar.field("specular_power", layer.specularPower);
    ar.field("texture", layer.texture);
    ar.field("vertex_shader", layer.vertexShader);
    ar.field("pixel_shader", layer.pixelShader);
    ar.field("bump_env_transform", layer.bumpEnvTransform);
}

/// plShader: picks a program that is built into the engine.
struct Shader {
    std::vector<vec4> constants;
    std::uint32_t id = 0;
    std::uint8_t input = 0;
    std::uint8_t output = 0;
};

void layout(auto& ar, Shader& shader) {
    ar.list("constants", shader.constants);
    ar.field("id", shader.id);
    ar.field("input", shader.input);
    ar.field("output", shader.output);
}

} // namespace ageview::format
