#include "app/preferences_json.h"

#include "base/error.h"
#include "base/text.h"
#include "format/game_files.h"
#include "viewer/moment_json.h"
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
    visit("adapt_resolution", p.adaptResolution);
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
    visit("screenshot_width", p.photoWidth, ui::kMinPhotoSide, 32768);
    visit("screenshot_height", p.photoHeight, ui::kMinPhotoSide, 32768);
    visit("supersample", p.supersample);
    visit("show_thirds", p.showThirds);
    visit("film_height", p.filmHeight, 90, 4320);
    visit("sort_by_name", p.sortByName);
    visit("show_non_places", p.showNonPlaces);
    visit("interface_scale", p.interfaceScale, 0.5F, 4.0F);
    visit("left_panel_width", p.leftPanelWidth, 100.0F, 4000.0F);
    visit("right_panel_width", p.rightPanelWidth, 100.0F, 4000.0F);
    visit("inspecting", p.inspecting);
    visit("outliner_share", p.outlinerShare, 0.15F, 0.8F);
    visit("drawer_open", p.drawerOpen);
    visit("drawer_height", p.drawerHeight, 100.0F, 4000.0F);
    visit("window_x", p.window.x, -100'000, 100'000);
    visit("window_y", p.window.y, -100'000, 100'000);
    visit("window_width", p.window.width, 320, 32768);
    visit("window_height", p.window.height, 200, 32768);
    visit("window_maximised", p.window.maximised);
    visit("export_folder", p.exportFolder);
}

template <class Bookmark, class Visitor>
void visitView(Bookmark& b, Visitor&& visit) {
    visit("eye", b.camera.eye);
    visit("yaw", b.camera.yawRadians, -1e6F, 1e6F);
    visit("pitch", b.camera.pitchRadians, -kPi / 2, kPi / 2);
    visit("focus_distance", b.camera.focusDistance, 0.01F, 1e9F);
    visit("fov", b.camera.fovDegrees, plan::kMinFovDegrees, plan::kMaxFovDegrees);
    visit("orthographic", b.camera.orthographic);
    visit("roll", b.camera.rollRadians, -kPi, kPi);
    visit("path", b.path);
    visit("moment", b.moment);
}

template <class Bookmark, class Visitor>
void visitBookmark(Bookmark& b, Visitor&& visit) {
    visit("age", b.age);
    visit("name", b.name);
    visitView(b, visit);
}

/// It has no `age`, and so is never salvaged as a bookmark.
template <class LastView, class Visitor>
void visitLastView(LastView& v, Visitor&& visit) {
    visit("left_at", v.leftAt, std::int64_t{0}, std::int64_t{1} << 35);
    visitView(v.view, visit);
}

struct PathList {
    const char* name;
    std::vector<std::string> ui::Preferences::*member;
    std::size_t most;
};

constexpr std::array kPathLists{PathList{"recent", &ui::Preferences::recentFiles, ui::kMaxRecentFiles},
                                PathList{"games", &ui::Preferences::games, ui::kMaxGames},
                                PathList{"photos", &ui::Preferences::photos, ui::kMaxPhotos}};

struct FieldWriter {
    Json json = Json::object();

    static Json encode(float value) { return shortest(value); }
    static Json encode(const vec3& v) { return {encode(v.x), encode(v.y), encode(v.z)}; }
    static Json encode(const fs::path& path) { return utf8(path); }
    static Json encode(const viewer::Moment& moment) { return toJson(moment); }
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
    static void decode(const Json& from, fs::path& path) { path = pathFromUtf8(from.get<std::string>()); }
    static void decode(const Json& from, viewer::Moment& moment) { moment = viewer::momentInJson(from); }
    template <class T>
    static void decode(const Json& from, T& value) {
        value = from.get<T>();
    }
    template <class T>
    static void decode(const Json& from, T& value, T least, T most) {
        value = static_cast<T>(std::clamp(from.get<double>(), static_cast<double>(least), static_cast<double>(most)));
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
        } catch (const Error&) {
            damaged.emplace_back(name);
        }
    }
};

/// What a document has besides its version.
Json emptySections() {
    return {{"settings", Json::object()}, {"recent", Json::array()},    {"games", Json::array()},
            {"photos", Json::array()},    {"bookmarks", Json::array()}, {"visits", Json::array()}};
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
        const auto renamed = std::ranges::find_if(added, [&](const ui::Bookmark& each) {
            return each.age == gone.age && each.camera == gone.camera && each.moment == gone.moment;
        });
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

std::optional<ui::LastView> readLastView(const Json& entry) {
    ui::LastView visit;
    visitLastView(visit, FieldReader{entry});
    visit.view.age = format::stemOf(visit.view.path);
    return visit.view.path.empty() || !entry.contains("eye") ? std::nullopt : std::optional(visit);
}

Json mergedVisits(const Json& stored, const std::vector<ui::LastView>& before, const std::vector<ui::LastView>& after) {
    std::vector<std::pair<std::int64_t, Json>> merged;
    std::set<fs::path> changed;
    for (const ui::LastView& visit : after) {
        // One that has only lost its moment is older than what another window may have stored.
        const auto same = [&](const ui::LastView& old) {
            return old == visit ||
                   (!visit.view.moment && old.leftAt == visit.leftAt && old.view.path == visit.view.path);
        };
        if (std::ranges::none_of(before, same)) {
            FieldWriter fields;
            visitLastView(visit, fields);
            merged.emplace_back(visit.leftAt, fields.json);
            changed.insert(visit.view.path);
        }
    }
    for (const ui::LastView& old : before) {
        if (std::ranges::none_of(after, [&](const ui::LastView& visit) { return visit.view.path == old.view.path; })) {
            changed.insert(old.view.path);
        }
    }
    for (const Json& entry : stored) {
        if (const std::optional<ui::LastView> visit = readLastView(entry);
            visit && !changed.contains(visit->view.path)) {
            merged.emplace_back(visit->leftAt, entry);
        }
    }
    std::ranges::stable_sort(merged, std::greater(), &std::pair<std::int64_t, Json>::first);
    Json visits = Json::array();
    for (auto& [time, entry] : std::span(merged).first(std::min(merged.size(), ui::kMaxVisits))) {
        if (!visits.empty()) {
            entry.erase("moment");
        }
        visits.push_back(std::move(entry));
    }
    return visits;
}

Json mergedPaths(const Json& stored, std::vector<std::string> before, const std::vector<std::string>& after,
                 std::size_t most) {
    const auto removed = [had = Json(before), has = Json(after)](const Json& file) {
        return std::count(had.begin(), had.end(), file) > std::count(has.begin(), has.end(), file);
    };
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
        if (merged.size() < most && !removed(file) && std::find(merged.begin(), merged.end(), file) == merged.end()) {
            merged.push_back(file);
        }
    }
    return merged;
}

/// The value that a text starts with, whatever follows it; null if there is none.
Json leadingValue(std::string_view text, std::size_t longest = 1 << 20) {
    try {
        Json value;
        std::istringstream stream(std::string(text.substr(0, longest)));
        stream >> value;
        return value.is_structured() ? viewer::parseShallowJson(text.substr(0, stream.tellg())) : value;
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
    Json document = viewer::parseShallowJson(text);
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
    for (const char* name : {"recent", "games", "photos", "visits"}) {
        if (const Json list = leadingValue(textAfter(text, name)); list.is_array()) {
            document[name] = list;
        }
    }
    const std::string_view bookmarks = textAfter(text, "bookmarks");
    for (std::size_t at = bookmarks.find('{'); at != std::string_view::npos; at = bookmarks.find('{', at + 1)) {
        // Only what starts as we write a bookmark can be long.
        const bool ours = trim(bookmarks.substr(at + 1, 32)).starts_with("\"age\"");
        if (const Json entry = leadingValue(bookmarks.substr(at), ours ? 1 << 20 : 8192);
            readBookmark(entry).bookmark) {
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
    return std::ranges::all_of(std::array{"settings", "recent", "games", "photos", "bookmarks", "visits"},
                               [&](const char* name) {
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
    for (const PathList& list : kPathLists) {
        for (const Json& file : sectionOf(document, list.name)) {
            if (file.is_string()) {
                (preferences.*list.member).push_back(file.get<std::string>());
            }
        }
    }
    for (const Json& entry : sectionOf(document, "visits")) {
        if (const std::optional<ui::LastView> visit = readLastView(entry)) {
            preferences.visits.push_back(*visit);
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
    document.update(Json{{"version", kVersion}, {"settings", settings}});
    for (const auto& [name, member, most] : kPathLists) {
        document[name] = mergedPaths(sectionOf(document, name), before.*member, after.*member, most);
    }
    document["bookmarks"] = mergedBookmarks(sectionOf(document, "bookmarks"), before.bookmarks, after.bookmarks);
    document["visits"] = mergedVisits(sectionOf(document, "visits"), before.visits, after.visits);
}

} // namespace ageview::app
