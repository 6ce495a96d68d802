#include "app/preferences_json.h"

#include "base/text.h"
#include "viewer/setting_options.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace ageview::app {
namespace {

constexpr int kVersion = 1;

/// Visits each stored setting with its name and, for a number, its range. Reading and writing share this list.
template <class Preferences, class Visitor>
void visitSettings(Preferences& p, Visitor&& visit) {
    viewer::forEachSetting([&]<class Value>(const viewer::SettingOption& setting, Value plan::Settings::*member) {
        if (!setting.key) {
            return;
        }
        if constexpr (std::is_same_v<Value, std::optional<int>>) {
            visit(setting.key, p.settings.*member, static_cast<int>(setting.least), static_cast<int>(setting.most));
        } else if constexpr (std::is_same_v<Value, float>) {
            visit(setting.key, p.settings.*member, setting.least, setting.most);
        } else if constexpr (std::is_same_v<Value, bool>) {
            visit(setting.key, p.settings.*member);
        }
    });
    visit("fov", p.fovDegrees, plan::kMinFovDegrees, plan::kMaxFovDegrees);
    visit("fly_speed", p.flySpeed, ui::kMinFlySpeed, ui::kMaxFlySpeed);
    visit("show_lights", p.showLights);
    visit("show_spawn_points", p.showSpawnPoints);
    visit("show_bounds", p.showBounds);
    visit("show_colliders", p.showColliders);
    visit("show_statistics", p.showStatistics);
    visit("show_grid", p.showGrid);
    visit("show_hint", p.showHint);
    visit("volume", p.volume, 0.0F, 1.0F);
    visit("muted", p.muted);
    visit("screenshot_width", p.screenshotWidth, 16, 32768);
    visit("interface_scale", p.interfaceScale, 0.5F, 4.0F);
    visit("left_panel_width", p.leftPanelWidth, 100.0F, 4000.0F);
    visit("right_panel_width", p.rightPanelWidth, 100.0F, 4000.0F);
    visit("inspecting", p.inspecting);
    visit("outliner_share", p.outlinerShare, 0.15F, 0.8F);
    visit("drawer_open", p.drawerOpen);
    visit("drawer_height", p.drawerHeight, 100.0F, 4000.0F);
    visit("export_folder", p.exportFolder);
}

template <class Bookmark, class Visitor>
void visitBookmark(Bookmark& b, Visitor&& visit) {
    visit("age", b.age);
    visit("name", b.name);
    visit("eye", b.camera.eye);
    visit("yaw", b.camera.yawRadians, -1e6F, 1e6F);
    visit("pitch", b.camera.pitchRadians, -kPi / 2, kPi / 2);
    visit("focus_distance", b.camera.focusDistance, 0.01F, 1e9F);
    visit("fov", b.camera.fovDegrees, plan::kMinFovDegrees, plan::kMaxFovDegrees);
    visit("orthographic", b.camera.orthographic);
}

struct FieldWriter {
    Json json = Json::object();

    static Json encode(float value) { return shortest(value); }
    static Json encode(const vec3& v) { return {encode(v.x), encode(v.y), encode(v.z)}; }
    template <class T>
    static Json encode(const std::optional<T>& value) {
        return value ? encode(*value) : Json();
    }
    template <class T>
    static Json encode(const T& value) {
        return value;
    }
    template <class T, class... Range>
    void operator()(const char* name, const T& value, Range... /*range*/) {
        json[name] = encode(value);
    }
};

/// A field that is absent or null keeps its default. So does a damaged one, which is noted.
struct FieldReader {
    const Json& json;
    std::vector<std::string> damaged;

    static void decode(const Json& from, vec3& v) {
        const auto parts = from.get<std::array<double, 3>>();
        v = glm::clamp(glm::dvec3(parts[0], parts[1], parts[2]), -1e9, 1e9);
    }
    template <class T>
    static void decode(const Json& from, T& value) {
        value = from.get<T>();
    }
    template <class T>
    static void decode(const Json& from, T& value, T least, T most) {
        value = static_cast<T>(std::clamp<double>(from.get<double>(), least, most));
    }
    template <class T, class... Range>
    static void decode(const Json& from, std::optional<T>& value, Range... range) {
        T decoded{};
        decode(from, decoded, range...);
        value = decoded;
    }
    template <class T, class... Range>
    void operator()(const char* name, T& value, Range... range) {
        try {
            if (json.contains(name) && !json[name].is_null()) {
                decode(json[name], value, range...);
            }
        } catch (const Json::exception&) {
            damaged.emplace_back(name);
        }
    }
};

/// What a document has besides its version.
Json emptySections() {
    return {{"settings", Json::object()}, {"recent", Json::array()}, {"bookmarks", Json::array()}};
}

/// Empty if it is absent or damaged.
Json sectionOf(const Json& document, const std::string& name) {
    const Json empty = emptySections()[name];
    return document.contains(name) && document[name].type() == empty.type() ? document[name] : empty;
}

Json settingsJson(const ui::Preferences& preferences) {
    FieldWriter fields;
    visitSettings(preferences, fields);
    return fields.json;
}

Json bookmarkJson(const ui::Bookmark& bookmark) {
    FieldWriter fields;
    visitBookmark(bookmark, fields);
    return fields.json;
}

struct StoredBookmark {
    std::optional<ui::Bookmark> bookmark; ///< Nothing without its age and its place.
    bool whole = false;
};

StoredBookmark readBookmark(const Json& entry) {
    ui::Bookmark bookmark;
    FieldReader fields{entry};
    visitBookmark(bookmark, fields);
    const auto has = [&](const char* name) {
        return entry.contains(name) && std::ranges::count(fields.damaged, name) == 0;
    };
    return has("age") && has("eye") ? StoredBookmark{bookmark, fields.damaged.empty()} : StoredBookmark();
}

std::vector<ui::Bookmark> without(std::vector<ui::Bookmark> bookmarks, const std::vector<ui::Bookmark>& others) {
    for (const ui::Bookmark& other : others) {
        if (const auto found = std::ranges::find(bookmarks, other); found != bookmarks.end()) {
            bookmarks.erase(found);
        }
    }
    return bookmarks;
}

Json mergedBookmarks(Json stored, const std::vector<ui::Bookmark>& before, const std::vector<ui::Bookmark>& after) {
    std::vector<ui::Bookmark> added = without(after, before);
    for (const ui::Bookmark& gone : without(before, after)) {
        // Reading brings numbers into range, so it is compared as it would be read.
        const std::optional<ui::Bookmark> asRead = readBookmark(bookmarkJson(gone)).bookmark;
        const auto entry = std::find_if(stored.begin(), stored.end(),
                                        [&](const Json& each) { return readBookmark(each).bookmark == asRead; });
        if (!asRead || entry == stored.end()) {
            continue;
        }
        const auto renamed = std::ranges::find_if(
            added, [&](const ui::Bookmark& each) { return each.age == gone.age && each.camera == gone.camera; });
        if (renamed == added.end()) {
            stored.erase(entry);
        } else {
            (*entry)["name"] = renamed->name;
            added.erase(renamed);
        }
    }
    // One that undo has brought back goes before those that followed it.
    for (const ui::Bookmark& bookmark : added) {
        const auto later = std::ranges::find(after, bookmark) + 1;
        stored.insert(std::find_if(stored.begin(), stored.end(),
                                   [&](const Json& each) {
                                       return std::find(later, after.end(), readBookmark(each).bookmark) != after.end();
                                   }),
                      bookmarkJson(bookmark));
    }
    return stored;
}

Json mergedRecentFiles(const Json& stored, std::vector<std::string> before, const std::vector<std::string>& after) {
    // Opening a file moves it to the front, so what was opened ends where the earlier order resumes.
    Json merged = Json::array();
    for (auto file = after.begin(); file != after.end(); ++file) {
        if (std::mismatch(file, after.end(), before.begin(), before.end()).first == after.end()) {
            break;
        }
        merged.push_back(*file);
        std::erase(before, *file);
    }
    for (const Json& file : stored) {
        if (merged.size() < ui::kMaxRecentFiles && std::find(merged.begin(), merged.end(), file) == merged.end()) {
            merged.push_back(file);
        }
    }
    return merged;
}

/// Null if the text is not JSON, or is nested so deeply that copying or printing it could overflow the stack.
Json shallowValue(std::string_view text) {
    constexpr int kDeepest = 64;
    bool tooDeep = false;
    const auto shallow = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        tooDeep = tooDeep || depth > kDeepest;
        return !tooDeep;
    };
    Json value = Json::parse(text, shallow, false);
    return tooDeep || value.is_discarded() ? Json() : std::move(value);
}

/// The value that a text starts with, whatever follows it; null if there is none.
Json leadingValue(std::string_view text) {
    constexpr std::size_t kLongest = 8192;
    try {
        Json value;
        std::istringstream stream(std::string(text.substr(0, kLongest)));
        stream >> value;
        return value.is_structured() ? shallowValue(text.substr(0, stream.tellg())) : value;
    } catch (const Json::exception&) {
        return {};
    }
}

/// What follows the first `"name":`.
std::string_view textAfter(std::string_view text, std::string_view name) {
    const std::size_t colon = text.find(':', text.find(fmt::format("\"{}\"", name)));
    return colon == std::string_view::npos ? "" : text.substr(colon + 1);
}

} // namespace

std::optional<Json> parsePreferences(std::string_view text) {
    Json document = shallowValue(text);
    return document.is_object() ? std::optional(std::move(document)) : std::nullopt;
}

Json salvagePreferences(std::string_view text) {
    Json document = defaultPreferences();
    document["version"] = leadingValue(textAfter(text, "version"));
    // Release 0.1.0 kept these for all ages. They are no longer read, but they are the user's.
    for (const char* name : {"mode", "far_plane", "background", "fog", "cull_distance"}) {
        document["settings"][name] = nullptr;
    }
    const std::string_view settings = textAfter(text, "settings");
    for (const auto& [name, value] : document["settings"].items()) {
        const Json found = leadingValue(textAfter(settings.substr(0, settings.find("\"bookmarks\"")), name));
        value = found.is_null() ? value : found;
    }
    if (const Json recent = leadingValue(textAfter(text, "recent")); recent.is_array()) {
        document["recent"] = recent;
    }
    const std::string_view bookmarks = textAfter(text, "bookmarks");
    for (std::size_t at = bookmarks.find('{'); at != std::string_view::npos; at = bookmarks.find('{', at + 1)) {
        if (const Json entry = leadingValue(bookmarks.substr(at)); readBookmark(entry).bookmark) {
            document["bookmarks"].push_back(entry);
        }
    }
    return document;
}

Json defaultPreferences() {
    Json document{{"version", kVersion}};
    document.update(emptySections());
    document["settings"] = settingsJson({});
    return document;
}

bool isFromNewerRelease(const Json& document) {
    return document.contains("version") && document["version"].is_number() && document["version"] > kVersion;
}

bool hasSoundSections(const Json& document) {
    return std::ranges::all_of(std::array{"settings", "recent", "bookmarks"}, [&](const char* name) {
        return !document.contains(name) || document[name].is_null() ||
               document[name].type() == emptySections()[name].type();
    });
}

ui::Preferences readPreferences(const Json& document, std::vector<std::string>& damaged) {
    ui::Preferences preferences;
    const Json settings = sectionOf(document, "settings");
    FieldReader fields{settings};
    visitSettings(preferences, fields);
    std::ranges::move(fields.damaged, std::back_inserter(damaged));
    for (const Json& file : sectionOf(document, "recent")) {
        if (file.is_string()) {
            preferences.recentFiles.push_back(file.get<std::string>());
        }
    }
    const Json bookmarks = sectionOf(document, "bookmarks");
    for (std::size_t i = 0; i < bookmarks.size(); ++i) {
        const StoredBookmark stored = readBookmark(bookmarks[i]);
        if (stored.bookmark) {
            preferences.bookmarks.push_back(*stored.bookmark);
        }
        if (!stored.whole) {
            damaged.push_back(fmt::format("{}bookmark {}", stored.bookmark ? "part of " : "", i + 1));
        }
    }
    return preferences;
}

void applyChanges(Json& document, const ui::Preferences& before, const ui::Preferences& after) {
    Json settings = sectionOf(document, "settings");
    const Json settingsBefore = settingsJson(before);
    const Json settingsAfter = settingsJson(after);
    for (const auto& [name, value] : settingsAfter.items()) {
        if (value != settingsBefore[name]) {
            settings[name] = value;
        }
    }
    document.update(
        Json{{"version", kVersion},
             {"settings", settings},
             {"recent", mergedRecentFiles(sectionOf(document, "recent"), before.recentFiles, after.recentFiles)},
             {"bookmarks", mergedBookmarks(sectionOf(document, "bookmarks"), before.bookmarks, after.bookmarks)}});
}

} // namespace ageview::app
