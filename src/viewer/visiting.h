// Between the user and the visitor: what the user does becomes events, and the camera goes where the visitor does.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// Adds an event at the next step, in place of all later ones, and moves the time on to it.
void act(Document& document, world::Action action);

/// Has the visitor move as the user wishes, if that is a change. `velocity` is level and in the world.
void steerVisitor(Document& document, vec2 velocity, bool jumps);

/// Puts the visitor where the camera is.
void standAtCamera(Document& document);

/// While walking, puts the camera at the visitor's eye, or at the camera that a responder has cut to.
void followVisitor(Document& document);

/// Something that the game lets players click.
struct Pointed {
    scene::ObjectId object;
    std::optional<world::LogEntry> obstacle;
    bool withinReach = true; ///< A camera that flies has no region to stand in, and must be close instead.

    [[nodiscard]] bool operable() const { return !obstacle && withinReach; }
};

constexpr float kReachInFlight = 15;

/// What is at a point of the picture, which runs from -1 to 1, rightwards and upwards.
std::optional<Pointed> pointedAt(const Document& document, vec2 point);

/// The event for a click on it.
world::action::Click clickOn(const Document& document, const Pointed& pointed, float heldSeconds);

} // namespace ageview::viewer
