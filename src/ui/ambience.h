#pragma once

#include "audio/soundscape.h"
#include "viewer/viewer.h"

namespace ageview::ui {

/// Plays the open age's sounds, and tells of each kind of trouble only once.
class Ambience {
public:
    /// Returns what the user should be told, if anything.
    std::optional<std::string> update(const viewer::Viewer& viewer, float volume);

private:
    std::optional<audio::Soundscape> soundscape_; ///< Made once there is something to play.
    std::uint64_t documentCount_ = 0;
    std::uint64_t jumpCount_ = 0;
    bool noDevice_ = false;
    bool toldOfSilence_ = false;
};

} // namespace ageview::ui
