#pragma once

#include "scene/scene.h"

namespace ageview::world {

// The world is made of the scene's things, and calls them by the same names.
using namespace scene;

} // namespace ageview::world
