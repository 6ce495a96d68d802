#pragma once

#include "plan/occluders.h"

#include <functional>

namespace ageview::plan {

/// The vis regions in force for a view.
world::VisSet visSetFor(const world::Pose& pose, const View& view);

/// Says which spans a view shows if nothing solid is in front of them: first by the age's own rules, and then by what
/// merely saves time. The plan must outlive it.
class Culler {
public:
    explicit Culler(const ViewPlan& ofView);

    [[nodiscard]] scene::Absence absenceOf(scene::SpanId id) const;
    /// False if nothing within the bounds can be shown, the sky apart.
    [[nodiscard]] bool mayShow(const Box& bounds) const {
        return !plan.settings.cull || (frustum.touches(bounds) && !isTooFar(bounds));
    }

    /// In the order of their ids.
    [[nodiscard]] std::vector<scene::SpanId> shown() const;
    /// The same, less those for which `isHidden` holds of a box around them, unless they are sky or `exempt`.
    [[nodiscard]] std::vector<scene::SpanId> shown(const std::function<bool(const Box&)>& isHidden,
                                                   std::span<const scene::SpanId> exempt) const;

    const ViewPlan& plan;
    const world::VisSet visSet;
    const Frustum frustum;

private:
    [[nodiscard]] std::pair<float, float> depthsOf(const Box& bounds) const;
    [[nodiscard]] bool isTooFar(const Box& bounds) const;
    [[nodiscard]] scene::Absence byRules(scene::SpanId id) const;

    const world::Pose& pose_;
    vec3 eye_;
    vec3 forward_;
    bool showsUnruled_;
    Occluders occluders_;
};

/// Why each span is not among a plan's items. It is worked out when asked, since a plan never looks at most spans.
class Absences {
public:
    explicit Absences(const ViewPlan& plan) : culler_(plan) {}

    [[nodiscard]] scene::Absence operator[](scene::SpanId id) const;

private:
    Culler culler_;
};

} // namespace ageview::plan
