// The passes that are drawn over one span, with all that they need at each of its vertices.
#pragma once

#include "base/image.h"
#include "export/bake/blending.h"
#include "export/bake/stages.h"

#include <functional>
#include <memory>

namespace ageview::exports {

/// A place within one triangle of a mesh.
struct SurfacePoint {
    glm::uvec3 corners{0}; ///< Counted from the mesh's first vertex.
    vec3 weights{1, 0, 0};

    /// Of values that are given for each vertex.
    template <class Values>
    [[nodiscard]] auto interpolate(const Values& values) const {
        return values[corners.x] * weights.x + values[corners.y] * weights.y + values[corners.z] * weights.z;
    }
};

/// One texture of a pass, and where it lies.
struct Lookup {
    /// Lookups with the same source differ by their matrices alone. Lower numbers are UV channels.
    static constexpr int kFromPosition = 100;
    static constexpr int kFromNormal = 101;
    static constexpr int kProjected = 102;
    static constexpr int kReflected = 103; ///< This and the next have no coordinates: `texel` stands for all.
    static constexpr int kEven = 104;

    scene::Stage stage;
    Extent size{1};
    int source = kEven;
    mat4 matrix{1};
    std::vector<vec3> coordinates;      ///< For each vertex: (u·w, v·w, w).
    vec4 texel{1};                      ///< A typical one.
    bool cutOut = false;                ///< See TextureCache.
    bool inTile = false;                ///< See tile.h.
    std::shared_ptr<const Image> image; ///< Set by whoever samples it.

    [[nodiscard]] bool varies() const { return source < kReflected; }
    [[nodiscard]] bool reflects() const { return source == kReflected; }
    /// Whether glTF can lay a texture in the same way.
    [[nodiscard]] bool isAffine() const { return source < kProjected; }
    [[nodiscard]] glm::bvec2 clamps() const { return {stage.clampU, stage.clampV}; }
    [[nodiscard]] vec2 uvAt(const SurfacePoint& point) const;
    /// Two edges of a triangle, in repeats of the texture. They are zero where it lies beyond a clamped edge.
    [[nodiscard]] glm::mat2 edgesOf(const std::array<SurfacePoint, 3>& corners) const;
    /// `texel` if there is no image.
    [[nodiscard]] vec4 texelAt(const SurfacePoint& point) const;
};

struct LitPass {
    scene::Pass state; ///< Its stages have become the lookups.
    std::vector<Lookup> lookups;
    std::vector<vec4> lit;   ///< The lit colour of each vertex.
    vec4 fullLight{1};       ///< That of a white vertex in full light.
    bool takesLight = false; ///< Its colours are the surface's own, to be lit anew.
};

/// Passes that end up as one colour and one alpha. The first alone says how they meet what is behind them.
struct Stack {
    std::vector<LitPass> passes;
    float backdrop = 0; ///< See `nearestLook`.

    [[nodiscard]] const scene::Pass& state() const { return passes.front().state; }
    /// Whether nothing ever shows through it.
    [[nodiscard]] bool isSolid() const { return state().blend.opaque() && state().alphaThreshold == 0; }

    /// As glTF would have it, in sRGB. The two functions give a pass's lit colour and a lookup's texel.
    template <class LitOf, class TexelOf>
    [[nodiscard]] vec4 look(const LitOf& litOf, const TexelOf& texelOf) const {
        vec4 result(0);
        for (const LitPass& pass : passes) {
            const vec4 lit = litOf(pass);
            vec4 fragment(vec3(lit), pass.state.invertVertexAlpha ? 1 - lit.a : lit.a);
            for (const Lookup& lookup : pass.lookups) {
                fragment = afterStage(lookup.stage.program, fragment, texelOf(lookup), lit);
            }
            fragment *= pass.state.closingMultiply ? vec4(vec3(lit), 1) : vec4(1);
            if (&pass == &passes.front()) {
                result = {vec3(fragment), isSolid() ? 1 : fragment.a};
            } else if (fragment.a >= pass.state.alphaThreshold) {
                result = {afterBlend(pass.state.blend, fragment, result), result.a};
            }
        }
        return state().blend.opaque() ? result : nearestLook(state().blend, result, backdrop);
    }

    template <class TexelOf>
    [[nodiscard]] vec4 lookInFullLight(const TexelOf& texelOf) const {
        return look([](const LitPass& pass) { return pass.fullLight; }, texelOf);
    }

    [[nodiscard]] vec4 lookAt(const SurfacePoint& point) const;
    /// In full light, with typical texels.
    [[nodiscard]] vec4 typicalLook() const;

    [[nodiscard]] std::vector<Lookup*> lookups();
    [[nodiscard]] std::vector<const Lookup*> lookups() const;

    /// Takes the effect of some lookups away. A later pass goes altogether if it is left with no other.
    void remove(const std::function<bool(const Lookup&)>& unwanted);
};

} // namespace ageview::exports
