#pragma once

#include "scene/animation/animator.h"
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

constexpr float kAvatarFovDegrees = 66.7F; ///< Vertical.
constexpr float kEyeHeight = 5.5F;

struct SpanPose {
    Box bounds; ///< In the world.
    Absence absence = Absence::None;
    bool sky = false;
    bool mirrored = false; ///< Its front faces are clockwise.
    float fade = 1;
    mat4 localToWorld{1};
};

/// A scene at one moment. The result of `update` depends on its arguments alone, not on earlier calls.
class Pose {
public:
    /// The scene at load, with nothing that depends on a viewer. The scene must outlive the pose.
    explicit Pose(const Scene& scene);

    void update(const Staging& staging, double seconds, const Viewer& viewer);

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Animator& animator() const { return animator_; }
    /// Whether a later time would look different.
    [[nodiscard]] bool lively() const;
    /// In the space that the span's `localToWorld` starts from.
    [[nodiscard]] const Mesh& meshOf(SpanId span) const;
    /// Whether a few spans are shown alone, in which case the age's LOD and vis rules do not hide them.
    [[nodiscard]] bool isolating() const { return !staging_.isolated.empty(); }
    /// Changes whenever the staging does.
    [[nodiscard]] std::uint64_t stagingVersion() const { return stagingVersion_; }

    /// Whether the engine leaves out this pass of the span, because it is wholly transparent.
    [[nodiscard]] bool skips(SpanId span, const Pass& pass) const {
        return pass.skipWhenClear && layers[pass.base()].opacity * (pass.fades ? spans[span].fade : 1) <= 0 &&
               scene_->spans[span].lighting() != Lighting::VertexPreshaded;
    }

    /// The bounds of everything that is shown, apart from the sky unless there is nothing else.
    [[nodiscard]] Box sceneryBounds() const;

    Table<mat4, Object> objects; ///< Local to world.
    Table<SpanPose, Span> spans;
    Table<format::LayerValues, Layer> layers;
    Table<LightPose, Light> lights;
    Table<std::optional<bool>, Object> switched; ///< On or off, by an age variable.

private:
    void applyStaging();
    void applyRules(Table<std::optional<bool>, Span>& spanSwitches);
    void animateValues();
    void deform(const Viewer& viewer);
    void setMesh(SpanId id, Mesh mesh);
    void place(ObjectId id, const Viewer* viewer);
    void placeSpan(SpanId id, const mat4& localToWorld);

    const Scene* scene_;
    Animator animator_;
    std::map<SpanId, Mesh> deformed_;
    std::vector<SpanId> floating_;
    std::vector<ObjectId> moving_; ///< Parents first.
    Staging staging_;
    std::uint64_t stagingVersion_ = 0;
    double seconds_ = 0;
};

} // namespace ageview::scene
