#pragma once

#include "scene/avatar.h"
#include "world/animation/animator.h"
#include "world/overrides.h"
#include "world/span_index.h"

namespace ageview::world {

/// Where the scene is seen from. Billboards face it and skies follow it.
struct Viewpoint {
    vec3 eye{0};
    vec3 forward{0, 1, 0};
    vec3 up = kUp;
    bool allRound = false; ///< What lies behind it is seen too.

    [[nodiscard]] vec3 right() const { return glm::cross(forward, up); }
    bool operator==(const Viewpoint&) const = default;
};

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
    /// At time 0, with nothing that depends on a viewpoint. The scene must outlive the pose.
    Pose(const Scene& scene, Appearance appearance);
    /// The same for a first visit.
    explicit Pose(const Scene& scene);

    void update(const Appearance& appearance, const Overrides& overrides, double seconds, const Viewpoint& viewpoint);

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Appearance& appearance() const { return appearance_; }
    [[nodiscard]] const Overrides& overrides() const { return overrides_; }
    [[nodiscard]] Animator animator() const { return {*scene_, appearance_}; }
    /// Whether a later time would look different.
    [[nodiscard]] bool changesWithTime() const;
    /// In the space that the span's `localToWorld` starts from.
    [[nodiscard]] const Mesh& meshOf(SpanId span) const;
    /// Whether a few spans are shown alone, in which case the age's LOD and vis rules do not hide them.
    [[nodiscard]] bool isolating() const { return !overrides_.isolated.empty(); }
    /// Changes whenever the appearance or the overrides do.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    /// Whether the engine leaves out this pass of the span, because it is wholly transparent.
    [[nodiscard]] bool skips(SpanId span, const Pass& pass) const {
        return pass.skipWhenClear && layers[pass.base()].opacity * (pass.fades ? spans[span].fade : 1) <= 0 &&
               scene_->spans[span].lighting() != Lighting::VertexPreshaded;
    }

    [[nodiscard]] const SpanIndex& index() const { return *index_; }
    [[nodiscard]] const std::vector<SpanId>& skies() const { return skies_; }

    /// The bounds of everything that is shown, apart from the sky unless there is nothing else.
    [[nodiscard]] Box sceneryBounds() const;

    Table<mat4, Object> objects; ///< Local to world.
    Table<SpanPose, Span> spans;
    Table<format::LayerValues, Layer> layers;
    Table<LightPose, Light> lights;
    format::Environment environment;

private:
    void indexSpans();
    void applySwitches();
    void applyFogScripts(const Viewpoint& viewpoint);
    void applyFades(const Viewpoint& viewpoint);
    void animateValues();
    void deform(const Viewpoint& viewpoint);
    void setMesh(SpanId id, Mesh mesh);
    void place(ObjectId id, const Viewpoint* viewpoint);
    void placeSpan(SpanId id, const mat4& localToWorld);

    const Scene* scene_;
    Appearance appearance_;
    std::map<SpanId, Mesh> deformed_;
    std::vector<SpanId> floating_;
    std::vector<SpanId> skies_;
    std::vector<ObjectId> moving_;   ///< Parents first.
    std::vector<ObjectId> trailing_; ///< Those of them that go by the viewpoint or another object, and their children.
    std::vector<LayerId> animatedLayers_;
    std::vector<LightId> animatedLights_;
    std::shared_ptr<const SpanIndex> index_;
    Overrides overrides_;
    std::uint64_t version_ = 0;
    double seconds_ = 0;
};

} // namespace ageview::world
