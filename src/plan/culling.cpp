#include "plan/culling.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::Absence;
using scene::SpanId;

class Culler {
public:
    Culler(const world::Pose& pose, const world::VisSet& visSet, const ViewPlan& plan)
        : pose_(pose), visSet_(visSet), view_(plan.view), settings_(plan.settings), frustum_(view_.worldToClip()),
          eye_(view_.eye()), forward_(view_.forward()) {}

    [[nodiscard]] Absence absenceOf(SpanId id) const {
        const world::SpanPose& placed = pose_.spans[id];
        // What is shown alone still reflects its surroundings.
        const bool reflected = placed.absence == Absence::NotIsolated && view_.target;
        if (placed.absence != Absence::None && !reflected && (placed.absence != Absence::InDialog || !view_.dialog)) {
            return placed.absence;
        }
        if (placed.bounds.empty()) {
            return Absence::NoGeometry;
        }
        const auto [nearest, farthest] = depthsOf(placed.bounds);
        const Absence byRule = pose_.isolating() && !view_.target ? Absence::None : byRules(id, nearest, farthest);
        if (byRule != Absence::None || !settings_.cull) {
            return byRule;
        }
        if (!frustum_.touches(placed.bounds)) {
            return Absence::OutOfView;
        }
        const bool beyondLimit = settings_.distanceLimit && placed.bounds.distanceTo(eye_) > *settings_.distanceLimit;
        return !placed.sky && (nearest > view_.yon || beyondLimit) ? Absence::TooFar : Absence::None;
    }

private:
    [[nodiscard]] std::pair<float, float> depthsOf(const Box& bounds) const {
        if (view_.allRound) {
            return {bounds.distanceTo(eye_), glm::distance(bounds.center(), eye_) + bounds.radius()};
        }
        const float middle = glm::dot(bounds.center() - eye_, forward_);
        const float reach = bounds.reachAlong(forward_);
        return {middle - reach, middle + reach};
    }

    [[nodiscard]] Absence byRules(SpanId id, float nearest, float farthest) const {
        const scene::Span& span = pose_.scene().spans[id];
        if (!span.mainView && !view_.target) {
            return Absence::SubType;
        }
        if (span.minDistance < span.maxDistance && (farthest < span.minDistance || nearest > span.maxDistance)) {
            return Absence::Lod;
        }
        const bool character = span.drawableHas(format::drawable_prop::kCharacter);
        if (!visSet_.shows(span.visRegions, character)) {
            return Absence::VisRegion;
        }
        const auto skipped = [&](const scene::Pass& pass) { return pose_.skips(id, pass); };
        return std::ranges::all_of(pose_.scene().materials[span.material].passes, skipped) ? Absence::Faded
                                                                                           : Absence::None;
    }

    const world::Pose& pose_;
    const world::VisSet& visSet_;
    const View& view_;
    const Settings& settings_;
    Frustum frustum_;
    vec3 eye_;
    vec3 forward_;
};

} // namespace

world::VisSet visSetFor(const world::Pose& pose, const View& view) {
    world::VisSet set(pose, view.eye());
    if (view.target) {
        const scene::RenderedMap& map = *pose.scene().textures[view.target].rendered();
        if (!map.visRegions.empty() || map.includeCharacters) {
            set.restrictTo(map.visRegions, map.includeCharacters);
        }
    }
    return set;
}

std::vector<SpanId> cullSpans(const world::Pose& pose, const world::VisSet& visSet, ViewPlan& plan) {
    const Culler culler(pose, visSet, plan);
    plan.absences = Table<Absence, scene::Span>(pose.spans.size());
    std::vector<SpanId> visible;
    for (const SpanId id : pose.spans.ids()) {
        plan.absences[id] = culler.absenceOf(id);
        if (plan.absences[id] == Absence::None) {
            visible.push_back(id);
        }
    }
    return visible;
}

std::vector<SpanId> shownAmong(std::vector<SpanId> spans, const world::Pose& pose, const world::VisSet& visSet,
                               const ViewPlan& plan) {
    const Culler culler(pose, visSet, plan);
    std::erase_if(spans, [&](SpanId id) { return culler.absenceOf(id) != Absence::None; });
    return spans;
}

} // namespace ageview::plan
