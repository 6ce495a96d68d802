#include "app/preferences_file.h"

#include "app/preferences_json.h"
#include "base/error.h"
#include "base/interruption.h"
#include "base/platform.h"
#include "export/output.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ageview::app {
namespace {

constexpr std::uint64_t kMaxSettingsBytes = 64 << 20;

/// The file as it is at one moment. Throws Error if it cannot be read, or is not ours to change.
struct Stored {
    enum class State { Absent, Sound, Damaged };

    explicit Stored(const fs::path& path) {
        if (std::error_code ignored; fs::exists(path, ignored)) {
            const Bytes bytes = readFile(path, kMaxSettingsBytes);
            const std::optional<Json> parsed = parsePreferences(asText(bytes));
            document = parsed ? *parsed : salvagePreferences(asText(bytes));
            state = parsed && hasSoundSections(document) ? State::Sound : State::Damaged;
        }
        if (isFromNewerRelease(document)) {
            throw Error("it is from a newer ageview, and is left as it is");
        }
        preferences = readPreferences(document, damagedFields);
    }

    State state = State::Absent;
    Json document = defaultPreferences();
    std::vector<std::string> damagedFields;
    ui::Preferences preferences;
};

} // namespace

PreferencesFile::PreferencesFile(const fs::path& folder) : path_(folder / "settings.json") {
    try {
        const Stored stored(path_);
        saved_ = stored.preferences;
        if (!stored.damagedFields.empty()) {
            notices_.push_back(
                fmt::format("Ignored in {}, as damaged: {}", utf8(path_), fmt::join(stored.damagedFields, ", ")));
        }
        if (stored.state == Stored::State::Damaged) {
            write(saved_);
        }
    } catch (const Error& error) {
        reportFailure("read or saved", error);
    }
}

void PreferencesFile::save(const ui::Preferences& preferences) {
    if (preferences != saved_) {
        write(preferences);
    }
}

void PreferencesFile::write(const ui::Preferences& preferences) {
    try {
        fs::create_directories(path_.parent_path());
        platform::whileLocked(path_.parent_path(), [&] { mergeIntoFile(preferences); });
        saved_ = preferences;
        failing_ = false;
    } catch (const std::exception& error) {
        reportFailure("saved", error);
    }
}

void PreferencesFile::mergeIntoFile(const ui::Preferences& preferences) {
    Stored stored(path_);
    ui::Preferences before = saved_;
    if (stored.state != Stored::State::Sound) {
        // What the file has lost counts as new, and so is written again.
        before = stored.preferences;
        before.recentFiles = before.games = before.photos = {};
        before.visits.clear();
        std::erase_if(before.bookmarks, [&](const ui::Bookmark& bookmark) {
            return std::ranges::count(saved_.bookmarks, bookmark) == 0;
        });
    }
    if (stored.state == Stored::State::Damaged) {
        exports::checkOutput(path_);
        keepDamagedCopy();
    }
    applyChanges(stored.document, before, preferences);
    const std::string text = stored.document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    if (text.size() > kMaxSettingsBytes) {
        throw Error("it would be too long to read again; remove some bookmarks");
    }
    exports::writeOutput(path_, asBytes(text));
}

void PreferencesFile::keepDamagedCopy() {
    fs::path copy = path_.parent_path() / "settings.damaged.json";
    for (int number = 2; fs::exists(fs::symlink_status(copy)); ++number) {
        if (fs::is_regular_file(copy) && readFile(copy, kMaxSettingsBytes) == readFile(path_, kMaxSettingsBytes)) {
            return; // From a save that then failed.
        }
        copy.replace_filename(fmt::format("settings.damaged-{}.json", number));
    }
    const platform::Uninterrupted whole;
    fs::copy_file(path_, copy);
    notices_.push_back(fmt::format(
        "The settings file was damaged. All that could be read is still in use, and the file as it was is kept as {}.",
        utf8(copy)));
}

void PreferencesFile::reportFailure(std::string_view what, const std::exception& error) {
    if (!std::exchange(failing_, true)) {
        notices_.push_back(fmt::format("Settings cannot be {} in {}: {}", what, utf8(path_), error.what()));
    }
}

} // namespace ageview::app
