#include "plan/culling.h"

#include <algorithm>
#include <bit>

namespace ageview::plan {

using scene::Absence;
using scene::SpanId;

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

Culler::Culler(const ViewPlan& ofView)
    : plan(ofView), visSet(visSetFor(*plan.pose, plan.view)), frustum(plan.view.worldToClip()), pose_(*plan.pose),
      eye_(plan.view.eye()), forward_(plan.view.forward()), showsUnruled_(visSet.shows({})) {
    if (plan.settings.occluders && (plan.view.kind == View::Kind::Main || plan.view.kind == View::Kind::CubeFace)) {
        occluders_ = Occluders(pose_, visSet, plan.view);
    }
}

Absence Culler::absenceOf(SpanId id) const {
    const world::SpanPose& placed = pose_.spans[id];
    // What is shown alone still reflects its surroundings.
    const bool reflected = placed.absence == Absence::NotIsolated && plan.view.target;
    if (placed.absence != Absence::None && !reflected && (placed.absence != Absence::InDialog || !plan.view.dialog)) {
        return placed.absence;
    }
    if (placed.bounds.empty()) {
        return Absence::NoGeometry;
    }
    if (const Absence byRule = pose_.isolating() && !plan.view.target ? Absence::None : byRules(id);
        byRule != Absence::None) {
        return byRule;
    }
    if (plan.settings.cull && !frustum.touches(placed.bounds)) {
        return Absence::OutOfView;
    }
    if (plan.settings.cull && !placed.sky && isTooFar(placed.bounds)) {
        return Absence::TooFar;
    }
    return occluders_.hide(placed.bounds) ? Absence::BehindOccluder : Absence::None;
}

std::vector<SpanId> Culler::shown() const {
    return shown({}, {});
}

std::vector<SpanId> Culler::shown(const std::function<bool(const Box&)>& isHidden,
                                  std::span<const SpanId> exempt) const {
    // A bit for each span puts them in order, in which memory is read fastest.
    std::vector<std::uint64_t> marks(pose_.spans.size() / 64 + 1);
    const auto mark = [&](std::uint32_t index) { marks[index / 64] |= std::uint64_t{1} << index % 64; };
    const auto enters = [&](const Box& bounds) { return mayShow(bounds) && !(isHidden && isHidden(bounds)); };
    const auto takesWhole = [&](const Box& bounds) {
        return !isHidden && frustum.holds(bounds) && depthsOf(bounds).second < plan.view.yon;
    };
    pose_.index().still.search(enters, takesWhole, mark);
    for (const SpanId id : pose_.index().loose) {
        if (enters(pose_.spans[id].bounds)) {
            mark(id.index);
        }
    }
    std::ranges::for_each(pose_.skies(), mark, &SpanId::index);
    std::ranges::for_each(exempt, mark, &SpanId::index);

    std::vector<SpanId> spans;
    for (std::uint32_t word = 0; word < marks.size(); ++word) {
        for (std::uint64_t bits = marks[word]; bits != 0; bits &= bits - 1) {
            if (const SpanId id{64 * word + std::countr_zero(bits)}; absenceOf(id) == Absence::None) {
                spans.push_back(id);
            }
        }
    }
    return spans;
}

std::pair<float, float> Culler::depthsOf(const Box& bounds) const {
    if (plan.view.allRound) {
        return {bounds.distanceTo(eye_), glm::distance(bounds.center(), eye_) + bounds.radius()};
    }
    const float middle = glm::dot(bounds.center() - eye_, forward_);
    const float reach = bounds.reachAlong(forward_);
    return {middle - reach, middle + reach};
}

bool Culler::isTooFar(const Box& bounds) const {
    const std::optional<float>& limit = plan.settings.distanceLimit;
    return depthsOf(bounds).first > plan.view.yon || (limit && bounds.distanceTo(eye_) > *limit);
}

Absence Culler::byRules(SpanId id) const {
    if (!(*plan.traits)[id].ruled) {
        return showsUnruled_ ? Absence::None : Absence::VisRegion;
    }
    const scene::Span& span = pose_.scene().spans[id];
    if (!span.mainView && !plan.view.target) {
        return Absence::SubType;
    }
    if (span.minDistance < span.maxDistance) {
        if (const auto [nearest, farthest] = depthsOf(pose_.spans[id].bounds);
            farthest < span.minDistance || nearest > span.maxDistance) {
            return Absence::Lod;
        }
    }
    if (!visSet.shows(span.visRegions, span.drawableHas(format::drawable_prop::kCharacter))) {
        return Absence::VisRegion;
    }
    const auto skipped = [&](const scene::Pass& pass) { return pose_.skips(id, pass); };
    return std::ranges::all_of(pose_.scene().materials[span.material].passes, skipped) ? Absence::Faded : Absence::None;
}

Absence Absences::operator[](SpanId id) const {
    if (std::ranges::binary_search(culler_.plan.items, id, {}, &Item::span)) {
        return Absence::None;
    }
    const Absence absence = culler_.absenceOf(id);
    return absence == Absence::None ? Absence::Occluded : absence;
}

} // namespace ageview::plan
