#include "ui/playback.h"

namespace ageview::ui {

bool Timeline::advance(render::Shot& shot, const scene::Pose& pose, float elapsedSeconds) const {
    const bool runs = !paused && !scrubbing && pose.lively();
    shot.seconds += runs ? elapsedSeconds * speed : 0;
    return runs;
}

void Timeline::play(render::Shot& shot, const scene::Pose& pose, scene::AnimationId id, bool backwards) {
    const scene::Clock& clock = pose.scene().animations[id].clock;
    const float now = pose.animator().timeOf(id, shot.seconds);
    const bool arrived = backwards ? now <= clock.begin : now >= clock.end;
    shot.staging.played[id] = {shot.seconds,
                               !arrived    ? now
                               : backwards ? clock.end
                                           : clock.begin,
                               backwards ? -1.0F : 1.0F};
    paused = false;
}

void hold(render::Shot& shot, scene::AnimationId id, float time) {
    shot.staging.played[id] = {shot.seconds, time, 0};
}

void restart(render::Shot& shot) {
    shot.seconds = 0;
    shot.staging.played.clear();
}

} // namespace ageview::ui
