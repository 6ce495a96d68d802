#pragma once

#include "plan/camera.h"
#include "plan/settings.h"

namespace ageview::plan {

/// The engine's near plane, in feet.
constexpr float kHither = 0.3F;

/// The engine pulls decals forward by 2e-5 of the depth range, which is twice that in clip space.
constexpr float kDecalBias = 4e-5F;

struct Shadow;

/// Everything that differs between the views of a frame.
struct View {
    enum class Kind {
        Main,
        Shadow,
        CubeFace,
        Mirror,
        Camera,
        Dialog,
        Outline,
        DepthSurvey, ///< The whole picture of which the main view is a tile, so that all tiles shade depth alike.
    };

    Kind kind = Kind::Main;
    mat4 worldToEye{1}; ///< GL's eye space: -Z is forward.
    mat4 projection{1}; ///< With no far plane, so that the sky shares the depth buffer; `yon` clips all else.
    mat4 crop{1};       ///< Enlarges one part of the picture to fill the target, or turns a map upside down.
    bool orthographic = false;
    bool allRound = false; ///< See Settings.
    float hither = kHither;
    float yon = 500;
    vec3 clearColor{0};
    format::Fog fog;              ///< For spans that have none of their own.
    float pixelsHigh = kInfinity; ///< Of the whole of it, as it is drawn.

    // What it is drawn into, unless that is the picture.
    Extent size{0};
    scene::TextureId target;
    int face = 0; ///< Of a cube, in stored order.
    const Shadow* shadow = nullptr;

    Id<scene::Dialog> dialog; ///< It is drawn over the picture, with only the depth cleared.

    [[nodiscard]] mat4 eyeToWorld() const { return inverseOrIdentity(worldToEye); }
    [[nodiscard]] vec3 eye() const { return translationOf(eyeToWorld()); }
    [[nodiscard]] vec3 forward() const { return -unitOr(eyeToWorld()[2], kUp); }

    /// The engine's camera space, in which +Z is forward. Views all round share the one that looks along +Y.
    [[nodiscard]] mat4 worldToCamera() const;

    [[nodiscard]] mat4 worldToClip() const { return crop * projection * worldToEye; }
    /// Whether front faces come out clockwise.
    [[nodiscard]] bool flipsWinding() const { return isMirrored(worldToEye) != (crop[1][1] < 0); }

    /// The eye, or in an orthographic view the direction to it, with a w of 0.
    [[nodiscard]] vec4 viewpoint() const { return orthographic ? vec4(-forward(), 0) : vec4(eye(), 1); }

    /// The distance along the line of sight that a value of the depth buffer stands for.
    [[nodiscard]] float feetAtDepth(float depth) const;
};

/// What tells a view from the others, and stays the same from frame to frame.
struct ViewName {
    View::Kind kind = View::Kind::Main;
    scene::TextureId target;
    int face = 0;
    Id<scene::ShadowCaster> caster;
    scene::LightId light;

    bool operator==(const ViewName&) const = default;
};

View mainView(const world::Pose& pose, const Camera& camera, const Settings& settings, float aspect);

/// The view of a mirror or a camera map, given the view that shows it.
View flatMapView(const world::Pose& pose, scene::TextureId map, const View& outer);

/// It keeps the vertical angle of its camera, and square pixels.
View dialogView(const world::Pose& pose, Id<scene::Dialog> dialog, float aspect);

View cubeFaceView(const world::Pose& pose, scene::TextureId map, int face, const Settings& settings);

/// World to GL's eye space.
mat4 lookingAlong(const vec3& eye, const vec3& forward, const vec3& up);

/// The part of clip space, from its least corner to its greatest, that holds all that is seen of a box.
Box clipBoundsOf(const Box& bounds, const mat4& worldToClip);

/// The crop that keeps `part` pixels from `corner`, counted from the top left of a picture of `whole` pixels.
mat4 cropTo(Extent corner, Extent part, Extent whole);

/// The planes that bound a view, apart from the far one.
class Frustum {
public:
    explicit Frustum(const mat4& worldToClip);

    [[nodiscard]] bool touches(const Box& bounds) const { return isInside(bounds, 0.5F); }
    [[nodiscard]] bool holds(const Box& bounds) const { return isInside(bounds, -0.5F); }

private:
    /// Whether the centre is inside each plane, or less than that share of the size beyond it.
    [[nodiscard]] bool isInside(const Box& bounds, float share) const;

    // The planes side by side, so that the compiler tests several at once. Those beyond the fifth hold everything.
    static constexpr std::size_t kLanes = 8;
    std::array<float, kLanes> x_{}, y_{}, z_{}, w_{};
};

} // namespace ageview::plan
