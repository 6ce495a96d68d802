#pragma once

#include "render/shot.h"

namespace ageview::ui {

/// How time passes in a document.
struct Timeline {
    bool paused = false;
    bool scrubbing = false;
    float speed = 1;

    /// Moves the shot on if anything in the pose still moves, and returns whether it did.
    bool advance(render::Shot& shot, const scene::Pose& pose, float elapsedSeconds) const;

    /// Runs an animation from where it is, or from its other end if it has already arrived.
    void play(render::Shot& shot, const scene::Pose& pose, scene::AnimationId id, bool backwards);
};

/// Holds an animation at a time of its own.
void hold(render::Shot& shot, scene::AnimationId id, float time);

/// Back to the moment at which the age was loaded.
void restart(render::Shot& shot);

} // namespace ageview::ui
