#pragma once

#include "base/files.h"
#include "ui/preferences.h"

#include <utility>

namespace ageview::app {

/// The user's settings, games, bookmarks and last views on disk, as versioned JSON. Nothing in it is ever lost: damage
/// costs only what it touches, a file from a newer release is left alone, and fields that we do not know are kept.
class PreferencesFile {
public:
    /// Reads the file in this folder, if there is one.
    explicit PreferencesFile(const fs::path& folder);

    [[nodiscard]] const ui::Preferences& preferences() const { return saved_; }

    /// Writes them if they have changed. What another window has saved meanwhile stays, unless both changed it.
    void save(const ui::Preferences& preferences);

    /// What the user should be told about the file.
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
    void write(const ui::Preferences& preferences);
    void mergeIntoFile(const ui::Preferences& preferences);
    void keepDamagedCopy();
    void reportFailure(std::string_view what, const std::exception& error);

    fs::path path_;
    ui::Preferences saved_;
    bool failing_ = false; ///< Each save tries again, but the user is told once.
    std::vector<std::string> notices_;
};

} // namespace ageview::app
