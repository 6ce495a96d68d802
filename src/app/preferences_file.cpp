#include "app/preferences_file.h"

#include "base/output_file.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ageview::app {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;
constexpr std::uint64_t kMaxBytes = 16 << 20;

/// Visits each stored setting with its name and, for a number, its range. Reading and writing share this list.
template <class Preferences, class Visitor>
void visitSettings(Preferences& p, Visitor&& visit) {
    visit("mode", p.settings.mode);
    visit("far_plane", p.settings.farPlane, 1.0F, render::kMaxFeet);
    visit("background", p.settings.background);
    visit("fog", p.settings.fog);
    visit("cull", p.settings.cull);
    visit("cull_distance", p.settings.distanceLimit, 1.0F, render::kMaxFeet);
    visit("msaa", p.settings.msaa, 0, render::kMaxMsaa);
    visit("anisotropy", p.settings.anisotropy, 0, render::kMaxAnisotropy);
    visit("scale", p.settings.scale, render::kMinScale, render::kMaxScale);
    visit("fov", p.fovDegrees, render::kMinFovDegrees, render::kMaxFovDegrees);
    visit("fly_speed", p.flySpeed, ui::kMinFlySpeed, ui::kMaxFlySpeed);
    visit("show_lights", p.showLights);
    visit("show_spawn_points", p.showSpawnPoints);
    visit("show_bounds", p.showBounds);
    visit("show_colliders", p.showColliders);
    visit("show_statistics", p.showStatistics);
    visit("show_hint", p.showHint);
    visit("volume", p.volume, 0.0F, 1.0F);
    visit("muted", p.muted);
    visit("screenshot_width", p.screenshotWidth, 16, 32768);
    visit("interface_scale", p.interfaceScale, 0.5F, 4.0F);
    visit("left_panel_width", p.leftPanelWidth, 100.0F, 4000.0F);
    visit("right_panel_width", p.rightPanelWidth, 100.0F, 4000.0F);
}

template <class Bookmark, class Visitor>
void visitBookmark(Bookmark& b, Visitor&& visit) {
    visit("age", b.age);
    visit("name", b.name);
    visit("eye", b.camera.eye);
    visit("yaw", b.camera.yawRadians, -1e6F, 1e6F);
    visit("pitch", b.camera.pitchRadians, -kPi / 2, kPi / 2);
    visit("focus_distance", b.camera.focusDistance, 0.01F, 1e9F);
    visit("fov", b.camera.fovDegrees, render::kMinFovDegrees, render::kMaxFovDegrees);
    visit("orthographic", b.camera.orthographic);
}

struct FieldWriter {
    Json json = Json::object();

    static Json encode(float value) { return shortest(value); }
    static Json encode(const vec3& v) { return {encode(v.x), encode(v.y), encode(v.z)}; }
    static Json encode(render::ViewMode mode) { return infoOf(mode).name; }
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

/// A field that is absent or null keeps its default; one of the wrong type throws.
struct FieldReader {
    const Json& json;

    static void decode(const Json& from, vec3& v) {
        v = glm::clamp(vec3(from.at(0).get<float>(), from.at(1).get<float>(), from.at(2).get<float>()), -1e9F, 1e9F);
    }
    static void decode(const Json& from, render::ViewMode& mode) {
        mode = render::viewModeNamed(from.get<std::string>()).value_or(mode);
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
    void operator()(const char* name, std::optional<T>& value, Range... range) const {
        if (json.contains(name) && !json[name].is_null()) {
            decode(json[name], value.emplace(), range...);
        }
    }
    template <class T, class... Range>
    void operator()(const char* name, T& value, Range... range) const {
        if (json.contains(name) && !json[name].is_null()) {
            decode(json[name], value, range...);
        }
    }
};

Json toJson(const ui::Preferences& preferences) {
    FieldWriter settings;
    visitSettings(preferences, settings);
    Json bookmarks = Json::array();
    for (const ui::Bookmark& bookmark : preferences.bookmarks) {
        FieldWriter fields;
        visitBookmark(bookmark, fields);
        bookmarks.push_back(fields.json);
    }
    return {{"version", kVersion},
            {"settings", settings.json},
            {"recent", preferences.recentFiles},
            {"bookmarks", bookmarks}};
}

ui::Preferences fromJson(const Json& json) {
    ui::Preferences preferences;
    visitSettings(preferences, FieldReader{json.value("settings", Json::object())});
    preferences.recentFiles = json.value("recent", std::vector<std::string>());
    for (const Json& entry : json.value("bookmarks", std::vector<Json>())) {
        visitBookmark(preferences.bookmarks.emplace_back(), FieldReader{entry});
    }
    return preferences;
}

Json readJson(const fs::path& path) {
    const Bytes bytes = readFile(path, kMaxBytes);
    return Json::parse(bytes.begin(), bytes.end());
}

/// Makes in `stored` the changes that lead from `before` to `after`.
void applyChanges(Json& stored, const Json& before, const Json& after) {
    for (const auto& [name, value] : after["settings"].items()) {
        if (value != before["settings"][name]) {
            stored["settings"][name] = value;
        }
    }
    if (after["recent"] != before["recent"]) {
        stored["recent"] = after["recent"];
    }
    if (after["bookmarks"] != before["bookmarks"]) {
        const Json& known = before["bookmarks"];
        Json merged = after["bookmarks"];
        for (const Json& bookmark : toJson(fromJson(stored))["bookmarks"].get<std::vector<Json>>()) {
            if (std::find(known.begin(), known.end(), bookmark) == known.end()) {
                merged.push_back(bookmark);
            }
        }
        stored["bookmarks"] = merged;
    }
}

} // namespace

PreferencesFile::PreferencesFile(const fs::path& folder) : path_(folder / "settings.json") {
    if (std::error_code ignored; !fs::exists(path_, ignored)) {
        return;
    }
    try {
        const Json json = readJson(path_);
        if (json.at("version").get<int>() > kVersion) {
            writable_ = false;
            notices_.push_back(fmt::format(
                "{} is from a newer ageview. It is left as it is, and changes will not be saved.", utf8(path_)));
        } else {
            saved_ = fromJson(json);
        }
    } catch (const Json::exception& error) {
        setAside(error.what());
    } catch (const Error& error) {
        notices_.push_back(fmt::format("The default settings apply for now. {}: {}", utf8(path_), error.what()));
    }
}

void PreferencesFile::setAside(const std::string& cause) {
    std::error_code error;
    fs::path aside = path_.parent_path() / "settings.damaged.json";
    for (int number = 2; fs::exists(aside, error); ++number) {
        aside.replace_filename(fmt::format("settings.damaged-{}.json", number));
    }
    fs::rename(path_, aside, error);
    writable_ = !error;
    notices_.push_back(fmt::format("The settings file is damaged, so the defaults apply. It is kept as {}. ({})",
                                   utf8(error ? path_ : aside), cause));
}

void PreferencesFile::save(const ui::Preferences& preferences) {
    if (preferences == saved_ || !writable_) {
        return;
    }
    const Json before = toJson(saved_);
    try {
        Json stored = fs::exists(path_) ? readJson(path_) : before;
        applyChanges(stored, before, toJson(preferences));
        fs::create_directories(path_.parent_path());
        writeFile(path_, asBytes(stored.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"));
        saved_ = preferences;
        failing_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true)) {
            notices_.push_back(fmt::format("Settings cannot be saved: {}", error.what()));
        }
    }
}

} // namespace ageview::app
