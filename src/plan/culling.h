#pragma once

#include "plan/view_plan.h"

namespace ageview::plan {

/// The vis regions in force for a view.
world::VisSet visSetFor(const world::Pose& pose, const View& view);

/// Fills in `plan.absences`, first by the age's own rules and then by what merely saves time, and returns the spans
/// that are left.
std::vector<scene::SpanId> cullSpans(const world::Pose& pose, const world::VisSet& visSet, ViewPlan& plan);

/// Those of `spans` that the view shows if nothing is in front of them.
std::vector<scene::SpanId> shownAmong(std::vector<scene::SpanId> spans, const world::Pose& pose,
                                      const world::VisSet& visSet, const ViewPlan& plan);

} // namespace ageview::plan
