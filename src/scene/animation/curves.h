// The values of controllers and clocks at a time. Where a controller has no keys, `rest` is the answer.
#pragma once

#include "format/animations.h"

namespace ageview::scene {

using format::Controller;

float scalarAt(const Controller& controller, float seconds, float rest);
/// A position or a colour.
vec3 pointAt(const Controller& controller, float seconds, const vec3& rest);
glm::quat rotationAt(const Controller& controller, float seconds, const glm::quat& rest);
/// From a triple of position, rotation and scale.
mat4 transformAt(const Controller& controller, float seconds, format::AffineParts rest);
/// From matrix keys, which turn rather than shrink on the way from one to the next.
mat4 matrixAt(const Controller& controller, float seconds, const mat4& rest);

bool movesItsTarget(const format::Track& track);
/// An object's local-to-parent once a track has acted on it.
mat4 moved(mat4 localToParent, const format::Track& track, float seconds);

/// The clock's own time, `elapsed` seconds after it was started.
float timeOn(const format::Clock& clock, double elapsed);
/// Whether the clock has yet to come to rest.
bool stillRuns(const format::Clock& clock, double elapsed);

} // namespace ageview::scene
