#pragma once

#include "world/state.h"

namespace ageview::world {

/// A sound that is playing.
struct Sounding {
    SoundId sound;
    double since = 0;    ///< Tells one playing of it from the next.
    double position = 0; ///< Seconds into it, counting each time round.
    bool loops = false;
    float volume = 1;
    float fade = 1;
};

/// Whether it has been started and has neither ended nor been stopped.
bool playsAt(const Sound& sound, const SoundState& state, double seconds);

/// All that can be heard somewhere, random ones included.
std::vector<Sounding> soundingsAt(const Scene& scene, const State& state, double seconds);

/// Whether a later time would have others, or other fades.
bool soundingsChange(const Scene& scene, const State& state, double seconds);

} // namespace ageview::world
