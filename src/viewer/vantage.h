#pragma once

#include "plan/camera.h"

namespace ageview::viewer {

enum class Movement { Fly, Orbit, Walk };

/// Where the user looks from, and how they move.
struct Vantage {
    plan::Camera camera;
    Movement movement = Movement::Fly;
    bool onMap = false;
};

} // namespace ageview::viewer
