#include "ui/ambience.h"

#include <fmt/format.h>

namespace ageview::ui {

std::optional<std::string> Ambience::update(const scene::Pose& pose, const scene::Viewer& listener, float volume) {
    if (pose.scene().sounds.empty() || noDevice_ || (volume == 0 && !soundscape_)) {
        return std::nullopt;
    }
    try {
        if (!soundscape_) {
            soundscape_.emplace(audio::Mixer::Output::Speakers);
        }
        const std::vector<std::string> faults = soundscape_->update(pose, listener, volume);
        // Without its sfx folder an age has dozens of these, and the first says it all.
        return faults.empty() || std::exchange(toldOfSilence_, true) ? std::nullopt : std::optional(faults.front());
    } catch (const Error& error) {
        noDevice_ = true;
        return fmt::format("Ages will be silent: {}.", error.what());
    }
}

void Ambience::stop() {
    soundscape_.reset();
    toldOfSilence_ = false;
}

} // namespace ageview::ui
