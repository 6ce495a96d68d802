#pragma once

#include "plan/view_plan.h"

namespace ageview::plan {

/// Takes out the spans that lie wholly behind one polygon of the age's occluders, and notes why in the plan. The engine
/// also lets neighbouring polygons hide a span together.
void dropBehindOccluders(std::vector<scene::SpanId>& spans, const world::VisSet& visSet, ViewPlan& plan);

} // namespace ageview::plan
