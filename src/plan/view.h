#pragma once

#include "plan/camera.h"
#include "plan/settings.h"

namespace ageview::plan {

/// The engine's near plane, in feet.
constexpr float kHither = 0.3F;

/// The engine pulls decals forward by 2e-5 of the depth range, which is twice that in clip space.
constexpr float kDecalBias = 4e-5F;

/// Everything that differs between the main picture, a mirror and a face of an environment map.
struct View {
    mat4 worldToEye{1}; ///< GL's eye space: -Z is forward.
    mat4 projection{1}; ///< With no far plane, so that the sky shares the depth buffer; `yon` clips all else.
    mat4 crop{1};       ///< Enlarges one part of the picture to fill the target.
    bool orthographic = false;
    float hither = kHither;
    float yon = 500;
    vec3 clearColor{0};
    format::Fog fog; ///< For spans that have none of their own.

    scene::TextureId target; ///< The map being rendered; none for the main picture.
    int face = 0;            ///< Of a cube, in stored order.

    [[nodiscard]] mat4 eyeToWorld() const { return inverseOrIdentity(worldToEye); }
    [[nodiscard]] vec3 eye() const { return translationOf(eyeToWorld()); }
    [[nodiscard]] vec3 forward() const { return -unitOr(eyeToWorld()[2], kUp); }

    /// The engine's camera space, in which +Z is forward.
    [[nodiscard]] mat4 worldToCamera() const;

    /// Maps are drawn upside down, so that their first row is the top, like that of any other texture.
    [[nodiscard]] mat4 worldToClip() const;

    /// Whether front faces come out clockwise.
    [[nodiscard]] bool flipsWinding() const { return isMirrored(worldToEye) != static_cast<bool>(target); }

    /// The distance along the line of sight that a value of the depth buffer stands for.
    [[nodiscard]] float feetAtDepth(float depth) const;
};

View mainView(const world::Pose& pose, const Camera& camera, const Settings& settings, float aspect);

/// The view that fills one face of a rendered map, given the view that shows the map.
View mapView(const world::Pose& pose, scene::TextureId map, int face, const View& outer);

/// The crop that keeps `part` pixels from `corner`, counted from the top left of a picture of `whole` pixels.
mat4 cropTo(Extent corner, Extent part, Extent whole);

/// The planes that bound a view, apart from the far one.
class Frustum {
public:
    explicit Frustum(const mat4& worldToClip);
    [[nodiscard]] bool touches(const Box& bounds) const;

private:
    std::array<vec4, 5> planes_;
};

} // namespace ageview::plan
