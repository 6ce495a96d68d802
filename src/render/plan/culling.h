#pragma once

#include "render/plan/frame_plan.h"

namespace ageview::render {

/// The vis regions in force for a view.
scene::VisSet visSetFor(const scene::Pose& pose, const View& view);

/// Fills in `plan.absences`, first by the age's own rules and then by what merely saves time, and returns the spans
/// that are left.
std::vector<scene::SpanId> cullSpans(const scene::Pose& pose, const scene::VisSet& visSet, FramePlan& plan);

/// Those of `spans` that the view shows if nothing is in front of them.
std::vector<scene::SpanId> shownAmong(std::vector<scene::SpanId> spans, const scene::Pose& pose,
                                      const scene::VisSet& visSet, const FramePlan& plan);

} // namespace ageview::render
