#pragma once

#include "export/bake/picture.h"
#include "export/bake/subdivision.h"

namespace ageview::exports {

/// A material in glTF's terms, but for its texture. Colours are linear.
struct Finish {
    enum class Alpha { Opaque, Mask, Blend };

    scene::LayerId overlay; ///< If it lies over the rest of its material, the layer that it shows.
    bool lit = false;
    vec4 color{1};
    vec3 emission{0}; ///< It is multiplied by the texture too.
    float metallic = 0;
    float roughness = 1;
    Alpha alpha = Alpha::Opaque;
    float cutoff = 0;
    bool twoSided = false;

    bool operator==(const Finish&) const = default;
};

/// Triangles of a span that one glTF material shows.
struct Part {
    Finish finish;
    std::optional<Picture> picture;
    Tessellation tessellation;
    std::vector<vec4> colors; ///< For each point; linear.
    float lift = 0; ///< Off what lies in the same place: 1 for a decal, and less for the overlays of one surface.

    /// The same with only some of its triangles.
    [[nodiscard]] Part keeping(const std::vector<glm::uvec3>& triangles) const {
        std::vector<std::uint32_t> kept;
        Part part{finish, picture, tessellation.keeping(triangles, kept), {}, lift};
        for (const std::uint32_t point : kept) {
            part.colors.push_back(colors[point]);
        }
        return part;
    }
};

} // namespace ageview::exports
