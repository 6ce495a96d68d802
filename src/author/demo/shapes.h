// Models that are finely divided, to take baked light, and have their texture coordinates in feet.
#pragma once

#include "author/model.h"
#include "base/random.h"

namespace ageview::author::demo {

using Profile = std::vector<vec2>; ///< (radius, height) points, from the top down.

/// Like `surface`, for a flat or gently bent sheet of about this size. Upright ones get level courses.
Model sheet(vec2 feet, const std::function<vec3(vec2)>& pointAt);

/// A box that stands on the origin.
Model slab(const vec3& size);

/// A profile turned about Z, with a crease at each of its points, from one angle to another in turns.
Model turned(const Profile& profile, int sides, vec2 turns = {0, 1});

/// The same with flat sides, one of which faces -Y. Radii are to the middle of a side.
Model faceted(const Profile& profile, int sides);

/// Follows a line that is given over 0..1, as (x, y, z, radius).
Model tube(Extent cells, const std::function<vec4(float)>& lineAt);
Model rod(const vec3& from, const vec3& to, float radius);
Model hoop(float radius, float thickness);

/// A weathered stone of about this radius.
Model boulder(float radius, Random& random);

/// `count` copies at even angles about Z.
Model around(int count, const Model& model, float firstRadians = 0);

/// Calls `act` with `count` even steps from 0 up to 1.
void forSteps(int count, const std::function<void(float)>& act);

} // namespace ageview::author::demo
