#pragma once

#include "scene/scene.h"

namespace ageview::scene {

/// Guesses which objects are sky, and labels their spans.
///
/// The engine has no such notion: a sky is ordinary geometry. The label frees it from the far plane and leaves it out
/// of framing and walking, and never changes the order of drawing.
void labelSky(Scene& scene, const Table<mat4, Object>& places);

} // namespace ageview::scene
