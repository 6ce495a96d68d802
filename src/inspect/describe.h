#pragma once

#include "inspect/property.h"
#include "plan/view_plan.h"

namespace ageview::inspect {

/// What the scene has made of the subject, down to its textures, with what uses it. See records.h for what is stored.
/// Lights, animated values and reasons for not being drawn are those of the planned frame.
Property describe(const Subject& subject, const world::Pose& pose, const plan::ViewPlan& plan);

} // namespace ageview::inspect
