// The values of curves at a time. Where a curve has no keys, `rest` is the answer.
#pragma once

#include "scene/animation/animation.h"

namespace ageview::scene {

float scalarAt(const Curve& curve, float seconds, float rest);
/// A position or a colour.
vec3 pointAt(const Curve& curve, float seconds, const vec3& rest);
glm::quat rotationAt(const Curve& curve, float seconds, const glm::quat& rest);
/// From a triple of position, rotation and scale.
mat4 transformAt(const Curve& curve, float seconds, format::AffineParts rest);
/// From matrix keys, which turn rather than shrink on the way from one to the next.
mat4 matrixAt(const Curve& curve, float seconds, const mat4& rest);

bool movesItsTarget(const Track& track);
/// An object's local-to-parent once a track has acted on it.
mat4 moved(mat4 localToParent, const Track& track, float seconds);

} // namespace ageview::scene
