#pragma once

#include "scene/scene.h"

namespace ageview::scene {

/// Adds a warning for each thing that can be read and drawn, but is unlikely to be what the age's builder meant.
void noteMistakes(Scene& scene);

/// What loading leaves until it is needed: reads every texture, on all cores, and looks for each ambient sound's file.
Problems examineStoredData(const Scene& scene);

} // namespace ageview::scene
