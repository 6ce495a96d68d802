#pragma once

#include "audio/mixer.h"
#include "world/loudness.h"

namespace ageview::audio {

/// Plays what is sounding in one scene. Only sounds within earshot are opened, each at the place that it has reached.
class Soundscape {
public:
    /// Throws Error as Mixer does.
    explicit Soundscape(Mixer::Output output) : mixer_(output) {}

    /// Returns a sentence for each sound that turned out not to be playable. It is not tried again.
    std::vector<std::string> update(const world::Pose& pose, std::span<const world::Sounding> soundings,
                                    const world::Viewpoint& listener, float volume);

    /// For when the time has jumped. The next update starts each sound where it then belongs.
    void stopAll();

    Mixer& mixer() { return mixer_; }

private:
    Mixer mixer_;
    std::map<scene::SoundId, double> playing_; ///< With the time at which each was started.
    std::set<scene::SoundId> unplayable_;
};

} // namespace ageview::audio
