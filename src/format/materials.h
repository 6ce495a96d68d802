#pragma once

#include "format/animations.h"
#include "format/layer_flags.h"
#include "format/reader.h"

namespace ageview::format {

/// hsGMaterial
struct Material {
    Keys layers;     ///< The base first.
    Keys piggybacks; ///< Applied on top of every pass: lightmaps.
};

/// The values of a layer that an animation can replace. The engine's colour names mislead.
struct LayerValues {
    vec3 preshade{1};         ///< The ambient light that the vertex colour reflects.
    vec3 runtime{1};          ///< Diffuse reflectance under run-time lights.
    vec4 ambient{0, 0, 0, 1}; ///< Emission. Its alpha takes part in splitting passes.
    vec3 specular{0};
    float opacity = 1;
    mat4 transform{1}; ///< Applied to (u, v, w, 1).

    bool operator==(const LayerValues&) const = default;
};

/// plLayer
struct Layer {
    Key texture;
    LayerFlags flags;
    LayerValues values;
    std::uint32_t uvwSource = 0;
    float lodBias = 0;
    float specularPower = 0;
};

/// Any layer that takes its values from another: an animation, a movie, or a class with no known layout.
struct LayerWrapper {
    Key underlay;
    std::shared_ptr<const LayerAnimation> animation; ///< Null if it is none, or cannot be read.
};

Material readMaterial(Reader& in);
Layer readLayer(Reader& in);
LayerWrapper readLayerWrapper(Reader& in, Class type);

} // namespace ageview::format
