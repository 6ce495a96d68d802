#pragma once

#include "render/camera.h"
#include "scene/collision/walker.h"
#include "ui/host.h"

namespace ageview::ui {

/// What the user asks of the camera in one frame, whichever device it came from.
struct Steering {
    vec3 move{0}; ///< Right, forward, up; at most of unit length.
    bool fast = false;
    bool jump = false;
    vec2 turnRadians{0}; ///< Right, down.
    vec2 pan{0};         ///< Right, down, in heights of the picture.
    float wheel = 0;
    float seconds = 0;
};

/// From the keys and the gamepad; the mouse is the viewport's to add.
Steering steeringFrom(const Input& input, bool useKeys);

/// Turns on the spot.
void turn(render::Camera& camera, vec2 radians);

void fly(render::Camera& camera, const Steering& steering, float feetPerSecond);

void walk(render::Camera& camera, const Steering& steering, scene::Walker& walker, const scene::Pose& pose);

/// Turns about the point in focus; the wheel and moving forward close in on it.
void orbit(render::Camera& camera, const Steering& steering);

/// For an orthographic view from above: dragging and moving slide the map, and the wheel scales it.
void slide(render::Camera& camera, const Steering& steering);

} // namespace ageview::ui
