#pragma once

#include "plan/planner.h"

namespace ageview::plan {

ViewName nameOf(const View& view);

/// All the views that make one picture, each after those that it samples. They point into it, so it cannot be copied.
struct Frame {
    std::vector<ViewPlan> views;
    std::size_t mainIndex = 0;
    std::vector<Shadow> shadows;
    std::vector<std::unique_ptr<const world::Pose>> earlierPoses; ///< Those that environment maps show.

    Frame() = default;
    Frame(Frame&&) = default;
    Frame& operator=(Frame&&) = default;

    [[nodiscard]] const ViewPlan& main() const { return views[mainIndex]; }
    /// The sum of a figure over all views, such as `&ViewPlan::drawCalls`.
    [[nodiscard]] std::size_t total(std::size_t ViewPlan::*figure) const;
    /// The view of that name, made to stand upright in a picture of this size. Nothing for the main one.
    [[nodiscard]] std::optional<ViewPlan> fittedTo(Extent size, const ViewName& name) const;
};

struct FrameRequest {
    Camera camera;
    Settings settings;
    Extent size{1}; ///< Of the whole picture.
    mat4 crop{1};
    std::vector<scene::SpanId> outlined;

    bool operator==(const FrameRequest&) const = default;
};

/// What the faces of an environment map were last drawn from.
struct KeptMap {
    world::Appearance appearance;
    world::Overrides overrides;
    Settings settings;
    std::array<std::optional<double>, 6> seconds;

    /// Whether all but the time is the same.
    [[nodiscard]] bool madeFrom(const world::Pose& pose, const Settings& wanted) const {
        return settings == wanted && overrides == pose.overrides() && appearance == pose.appearance();
    }
};
using KeptMaps = std::map<scene::TextureId, KeptMap>;

/// Leaves out the faces of environment maps that are in `kept` as they should be. The pose and the planner must
/// outlive the frame.
///
/// A mirror can show environment maps, but no map shows one of its own kind; there its clear colour stands in.
Frame planFrame(Planner& planner, const world::Pose& pose, const FrameRequest& request, const KeptMaps& kept = {});

} // namespace ageview::plan
