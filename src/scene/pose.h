#pragma once

#include "scene/scene.h"
#include "scene/staging.h"

namespace ageview::scene {

/// Where the scene is seen from. Billboards face it and skies follow it.
struct Viewer {
    vec3 eye{0};
    vec3 forward{0, 1, 0};
    vec3 up = kUp;

    [[nodiscard]] vec3 right() const { return glm::cross(forward, up); }
    bool operator==(const Viewer&) const = default;
};

constexpr float kEyeHeight = 5.5F;

struct SpanPose {
    Box bounds; ///< In the world.
    Absence absence = Absence::None;
    bool sky = false;
    bool mirrored = false; ///< Its front faces are clockwise.
    mat4 localToWorld{1};
};

/// A scene at one moment. The result of `update` depends on its arguments alone, not on earlier calls.
class Pose {
public:
    /// The scene as stored. The scene must outlive the pose.
    explicit Pose(const Scene& scene);

    void update(const Staging& staging, double seconds, const Viewer& viewer);

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] double seconds() const { return seconds_; }
    /// Whether a few spans are shown alone, in which case the age's LOD and vis rules do not hide them.
    [[nodiscard]] bool isolating() const { return !staging_.isolated.empty(); }
    /// Changes whenever the staging does.
    [[nodiscard]] std::uint64_t stagingVersion() const { return stagingVersion_; }

    /// Whether the engine leaves out this pass of the span, because it is wholly transparent.
    [[nodiscard]] bool skips(SpanId span, const Pass& pass) const {
        return pass.skipWhenClear && layers[pass.base()].opacity <= 0 &&
               scene_->spans[span].lighting() != Lighting::VertexPreshaded;
    }

    /// The bounds of everything that is shown, apart from the sky unless there is nothing else.
    [[nodiscard]] Box sceneryBounds() const;

    Table<mat4, Object> objects; ///< Local to world.
    Table<SpanPose, Span> spans;
    Table<format::LayerValues, Layer> layers;
    Table<LightPose, Light> lights;

private:
    void applyStaging();
    void place(ObjectId id, const Viewer* viewer);
    void placeSpan(SpanId id, const mat4& localToWorld);

    const Scene* scene_;
    std::vector<ObjectId> moving_; ///< Parents first.
    Staging staging_;
    std::uint64_t stagingVersion_ = 0;
    double seconds_ = 0;
};

} // namespace ageview::scene
