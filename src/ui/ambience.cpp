#include "ui/ambience.h"

#include <fmt/format.h>

namespace ageview::ui {

std::optional<std::string> Ambience::update(const viewer::Viewer& viewer, float volume) {
    if (std::exchange(documentCount_, viewer.documentCount()) != viewer.documentCount()) {
        soundscape_.reset();
        toldOfSilence_ = false;
    }
    if (!viewer.hasDocument() || noDevice_) {
        return std::nullopt;
    }
    const viewer::Document& document = viewer.document();
    // Sounds keep in step with the time, so they are heard only while it passes as it does in the game.
    volume *= document.playback == viewer::Playback() ? 1 - viewer.darkness() : 0;
    const std::vector<world::Sounding> soundings =
        soundingsAt(document.scene, document.state(), document.story.seconds);
    if (!soundscape_ && (soundings.empty() || volume == 0)) {
        return std::nullopt;
    }
    try {
        if (!soundscape_) {
            soundscape_.emplace(audio::Mixer::Output::Speakers);
        }
        if (std::exchange(jumpCount_, viewer.jumpCount()) != viewer.jumpCount()) {
            soundscape_->stopAll();
        }
        const std::vector<std::string> faults =
            soundscape_->update(document.pose, soundings, document.camera.viewpoint(), volume);
        // Without its sfx folder an age has dozens of these, and the first says it all.
        return faults.empty() || std::exchange(toldOfSilence_, true) ? std::nullopt : std::optional(faults.front());
    } catch (const Error& error) {
        noDevice_ = true;
        return fmt::format("Ages will be silent: {}.", error.what());
    }
}

} // namespace ageview::ui
