#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// What the user asks of the camera in one frame, whichever device it came from.
struct Steering {
    vec3 move{0}; ///< Right, forward, up; at most of unit length.
    bool fast = false;
    bool jump = false;
    vec2 turnRadians{0}; ///< Right, down.
    vec2 pan{0};         ///< Right, down, in heights of the picture.
    float wheel = 0;
    float seconds = 0;
    float flyingSpeed = 20; ///< Feet a second.
};

/// Whether the view is an orthographic one that slides like a map.
bool isMapView(const plan::Camera& camera, Movement movement);

/// A camera that walks only turns here. It is the visitor who moves.
void moveCamera(plan::Camera& camera, Movement movement, const Steering& steering);

vec2 walkingVelocity(const plan::Camera& camera, const Steering& steering);

} // namespace ageview::viewer
