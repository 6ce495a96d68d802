#pragma once

#include "audio/soundscape.h"

namespace ageview::ui {

/// Plays the open age's sounds, and tells of each kind of trouble only once.
class Ambience {
public:
    /// Returns what the user should be told, if anything.
    std::optional<std::string> update(const scene::Pose& pose, const scene::Viewer& listener, float volume);

    /// Must be called before the scene goes.
    void stop();

private:
    std::optional<audio::Soundscape> soundscape_; ///< Made once there is something to play.
    bool noDevice_ = false;
    bool toldOfSilence_ = false;
};

} // namespace ageview::ui
