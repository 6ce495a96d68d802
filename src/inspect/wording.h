#pragma once

#include "inspect/property.h"
#include "plan/view_plan.h"
#include "world/pose.h"

// Flags, states and reasons in words.
namespace ageview::inspect {

/// Adds a line for each of the five words that has a flag set.
void addLayerFlags(Property& to, const format::LayerFlags& flags);

Names spanFlagNames(const scene::Span& span);
Names lightFlagNames(const scene::Light& light);

std::string blendText(const scene::Blend& blend);
/// "additive" and the like, or else the same.
std::string blendName(const scene::Blend& blend);
std::string depthText(const scene::Pass& pass);
std::string coordinatesText(const scene::Layer& layer);
std::string renderLevelText(std::uint32_t level);
std::string effectText(const scene::VisRegion& region);
std::string_view nameOf(format::Fog::Kind kind);
std::string_view nameOf(scene::Lighting lighting);
std::string_view nameOf(scene::Light::Kind kind);
std::string_view nameOf(scene::FogColor fog);

/// A sentence that says why a span is not drawn.
std::string whyAbsent(const world::Pose& pose, scene::SpanId id, scene::Absence absence);

/// "Picture", "Shadow of Statue from Sun" and so on.
std::string viewText(const plan::ViewPlan& plan);
/// The span's name, and what the draw adds to it unless that is its surface.
std::string drawText(const plan::ViewPlan& plan, const plan::Draw& draw);

/// A link-in point's name without the "LinkInPoint" that most begin with.
std::string placeText(std::string_view name);

} // namespace ageview::inspect
