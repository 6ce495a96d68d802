#pragma once

#include "audio/mixer.h"
#include "scene/pose.h"

namespace ageview::audio {

/// The ambient sounds of one scene. Only those within earshot are opened and played.
class Soundscape {
public:
    /// Throws Error as Mixer does.
    explicit Soundscape(Mixer::Output output) : mixer_(output) {}

    /// Returns a sentence for each sound that turned out not to be playable. It is not tried again.
    std::vector<std::string> update(const scene::Pose& pose, const scene::Viewer& listener, float volume);

    Mixer& mixer() { return mixer_; }

private:
    Mixer mixer_;
    std::set<scene::SoundId> playing_;
    std::set<scene::SoundId> unplayable_;
};

} // namespace ageview::audio
