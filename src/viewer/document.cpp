#include "viewer/document.h"

#include "world/soundings.h"

namespace ageview::viewer {

Document::Document(std::shared_ptr<const scene::Scene> loaded, scene::LoadOptions options, world::Arrival start)
    : sharedScene(std::move(loaded)), scene(*sharedScene), loadOptions(std::move(options)), arrival(std::move(start)),
      timeline(scene, arrival), pose(scene, timeline.state().appearance) {}

Document::Document(std::shared_ptr<const scene::Scene> loaded, scene::LoadOptions options, const ViewRequest& request)
    : Document(std::move(loaded), std::move(options), world::Arrival{request.spawn, request.variables}) {
    applyRequest(request, *this);
    turnedRadians = state().visitor.walker.turnedRadians();
}

void Document::update() {
    const std::optional<Isolation>& isolation = visibility.isolation;
    visibility.overrides.isolated = isolation ? isolation->shown() : std::set<scene::SpanId>();
    if (!camera.orthographic && !isolation) {
        beforeMap.reset();
    }

    const world::Appearance& appearance = timeline.stateAt(story.history, story.seconds).appearance;
    const bool timeShows = story.seconds < pose.seconds() || (story.seconds > pose.seconds() && pose.changesWithTime());
    if (poseCount == 0 || timeShows || camera.viewpoint() != posedFrom_ || appearance != pose.appearance() ||
        visibility.overrides != pose.overrides()) {
        posedFrom_ = camera.viewpoint();
        pose.update(appearance, visibility.overrides, story.seconds, posedFrom_);
        ++poseCount;
    }
}

plan::Settings Document::drawnWith() const {
    constexpr vec3 kStudioGrey{0.149F, 0.165F, 0.2F};
    const std::optional<Isolation>& isolation = visibility.isolation;
    plan::Settings drawn = settings;
    drawn.onlyLayer = isolation ? isolation->layer : scene::LayerId();
    drawn.occluders = movement == Movement::Walk && !isolation && !camera.orthographic;
    if (hasClearView()) {
        drawn.fog = false;
        drawn.farPlane = plan::kMaxFeet;
        drawn.distanceLimit.reset();
        drawn.background =
            settings.background || settings.mode == plan::ViewMode::Depth ? settings.background : kStudioGrey;
    }
    return drawn;
}

bool Document::changesWithTime() const {
    return pose.changesWithTime() || timeline.awaitsAnything() || soundingsChange(scene, state(), story.seconds);
}

Problems Document::problems() const {
    Problems all = scene.problems;
    std::ranges::move(problemsOf(scene, state()), std::back_inserter(all));
    return all;
}

} // namespace ageview::viewer
