#include "app/preferences_file.h"
#include "base/output_file.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using app::PreferencesFile;
using testing::ElementsAre;
using testing::HasSubstr;

// What the first release writes. Every later one must read it whole.
constexpr std::string_view kVersion1 = R"({"version": 1,
  "settings": {"mode": "baked", "far_plane": 900, "background": [0.1, 0.2, 0.3], "fog": false, "cull": false,
    "cull_distance": 400, "msaa": 2, "anisotropy": 16, "scale": 0.5, "fov": 50, "fly_speed": 7, "show_lights": true,
    "show_spawn_points": true, "show_bounds": true, "show_statistics": true, "interface_scale": 1.5,
    "left_panel_width": 200, "right_panel_width": 400, "from_the_future": 5},
  "recent": ["/games/dat/Ä.age"],
  "bookmarks": [{"age": "A", "name": "Pier", "eye": [1, 2, 3], "yaw": 0.5, "pitch": -0.25, "focus_distance": 12,
    "fov": 40, "orthographic": true}]})";

struct Preferences : testing::Test {
    TempFolder folder;
    fs::path path = folder / "settings.json";

    /// Writes the file that release 0.1.0 wrote, with one piece of it replaced.
    void writeReleased(std::string_view piece = "", std::string_view replacement = "") const {
        std::string text = textOf(sourceFolder() / "tests/app/settings-0.1.0.json");
        writeFile(path, asBytes(text.replace(text.find(piece), piece.size(), replacement)));
    }

    [[nodiscard]] ui::Preferences stored() const { return PreferencesFile(folder.path()).preferences(); }

    [[nodiscard]] std::vector<std::string> storedBookmarks() const {
        std::vector<std::string> names;
        std::ranges::transform(stored().bookmarks, std::back_inserter(names), &ui::Bookmark::name);
        return names;
    }

    static void change(PreferencesFile& file, const std::function<void(ui::Preferences&)>& edit) {
        ui::Preferences preferences = file.preferences();
        edit(preferences);
        file.save(preferences);
    }

    static void addBookmark(PreferencesFile& file) {
        change(file, [](ui::Preferences& p) { p.bookmarks.push_back({"Demo", "New"}); });
    }
};

TEST_F(Preferences, Version1OpensWholeAndIsWrittenWhole) {
    writeFile(path, asBytes(kVersion1));
    const ui::Preferences expected{.settings = {.cull = false, .msaa = 2, .anisotropy = 16, .scale = 0.5F},
                                   .fovDegrees = 50,
                                   .flySpeed = 7,
                                   .showLights = true,
                                   .showSpawnPoints = true,
                                   .showBounds = true,
                                   .showStatistics = true,
                                   .interfaceScale = 1.5F,
                                   .leftPanelWidth = 200,
                                   .rightPanelWidth = 400,
                                   .recentFiles = {"/games/dat/Ä.age"},
                                   .bookmarks = {{"A", "Pier", {{1, 2, 3}, 0.5F, -0.25F, 12, 40, true}}}};
    EXPECT_EQ(PreferencesFile(folder.path()).preferences(), expected);
    PreferencesFile(folder / "new").save(expected);
    EXPECT_EQ(PreferencesFile(folder / "new").preferences(), expected);
}

TEST_F(Preferences, FieldsThatNowBelongToAnAgeAreKeptUnchangedEvenThroughDamage) {
    for (const std::string_view text : {kVersion1, kVersion1.substr(0, kVersion1.size() - 2)}) {
        writeFile(path, asBytes(text));
        PreferencesFile file(folder.path());
        change(file, [](ui::Preferences& p) { p.settings.msaa = 8; });
        const auto before = nlohmann::json::parse(kVersion1)["settings"];
        const auto after = nlohmann::json::parse(textOf(path))["settings"];
        for (const char* name : {"mode", "far_plane", "background", "fog", "cull_distance"}) {
            EXPECT_EQ(after.at(name), before.at(name)) << name;
        }
        EXPECT_EQ(after.at("msaa"), 8);
    }
}

TEST_F(Preferences, TwoWindowsKeepEachOthersBookmarksAndUnknownFields) {
    writeFile(path, asBytes(kVersion1));
    PreferencesFile first(folder.path());
    PreferencesFile second(folder.path());
    for (PreferencesFile* file : {&first, &second}) {
        ui::Preferences changed = file->preferences();
        changed.bookmarks.push_back({"A", file == &first ? "One" : "Two"});
        file->save(changed);
    }
    EXPECT_EQ(PreferencesFile(folder.path()).preferences().bookmarks.size(), 3U);
    EXPECT_THAT(textOf(path), HasSubstr("from_the_future"));
}

TEST_F(Preferences, TheFileOfTheFirstReleaseOpensWithAllItsBookmarks) {
    writeReleased();
    PreferencesFile file(folder.path());
    EXPECT_THAT(file.takeNotices(), ElementsAre());
    EXPECT_THAT(
        file.preferences().bookmarks,
        ElementsAre(
            ui::Bookmark{"Demo", "View 1", {{-16.6F, -94, 8.5F}, 0.104719974F, 0, 10, 66.7F, false}},
            ui::Bookmark{"Demo", "View 2", {{-17.645287F, -84.05478F, 8.5F}, 0.104719974F, 0, 10, 66.7F, true}}));
}

TEST_F(Preferences, DamageCostsOnlyTheDamagedField) {
    for (const auto& [piece, damaged] : std::vector<std::pair<std::string, std::string>>{
             {R"("muted": false)", R"("muted": "yes")"},
             {R"("muted": false)", R"("muted": yes)"},
             {R"("muted": false)", R"("muted": )" + std::string(100000, '[') + std::string(100000, ']')},
             {R"("muted": false)", R"("muted": )" + std::string(4000, '[') + std::string(4000, ']')},
             {R"("msaa": null)", R"("msaa": [])"},
             {R"("volume": 0.7)", R"("volume": 1e999)"},
             {R"("version": 1)", R"("version": "one")"},
             {R"("recent": [)", R"("recent": [7,)"},
             {R"("bookmarks": [)", R"("bookmarks": [7, {"age": "A", "eye": [1]},)"},
             {R"("pitch": 0.0)", R"("pitch": "level")"},
             {"  ]\n}", "  "}}) {
        writeReleased();
        const ui::Preferences whole = stored();
        writeReleased(piece, damaged);
        PreferencesFile file(folder.path());
        EXPECT_EQ(file.preferences(), whole) << damaged.substr(0, 40);
        addBookmark(file);
        EXPECT_THAT(storedBookmarks(), ElementsAre("View 1", "View 2", "New"));
    }
}

TEST_F(Preferences, DamageIsToldOfAndKept) {
    writeReleased(R"("age": "Demo")", R"("age": 5)");
    PreferencesFile file(folder.path());
    addBookmark(file);
    EXPECT_THAT(file.takeNotices(), ElementsAre(HasSubstr("bookmark 1")));
    EXPECT_THAT(textOf(path), HasSubstr("View 1"));

    for (const char* damaged : {R"({"version": 1, "sett)", R"({"version": 1, "bookmarks": "gone"})"}) {
        writeFile(path, asBytes(damaged));
        EXPECT_THAT(PreferencesFile(folder.path()).takeNotices(), ElementsAre(HasSubstr("settings.damaged")));
    }
    EXPECT_THAT(textOf(folder / "settings.damaged.json"), testing::EndsWith("sett"));
    EXPECT_THAT(textOf(folder / "settings.damaged-2.json"), HasSubstr("gone"));
}

TEST_F(Preferences, TwoWindowsMergeRecentFilesRemovalsAndNewNames) {
    writeReleased();
    PreferencesFile first(folder.path());
    PreferencesFile second(folder.path());
    const auto open = [](PreferencesFile& file, const char* age) {
        change(file, [&](ui::Preferences& p) { p.recentFiles.insert(p.recentFiles.begin(), age); });
    };
    open(first, "A");
    open(second, "B");
    open(first, "C");
    EXPECT_THAT(stored().recentFiles, ElementsAre("C", "B", "A", HasSubstr("Demo.age")));

    change(first, [](ui::Preferences& p) { p.bookmarks.pop_back(); });
    addBookmark(second);
    change(first, [](ui::Preferences& p) { p.bookmarks.front().name = "Pier"; });
    EXPECT_THAT(storedBookmarks(), ElementsAre("Pier", "New"));
}

TEST_F(Preferences, AFileThatIsDamagedOrRemovedWhileOpenIsWrittenAgainWhole) {
    for (const int mishap : {0, 1, 2}) {
        writeReleased();
        PreferencesFile file(folder.path());
        writeFile(path, asBytes(mishap == 0 ? textOf(path) + "x" : "x"));
        if (mishap == 2) {
            fs::remove(path);
        }
        addBookmark(file);
        EXPECT_THAT(storedBookmarks(), ElementsAre("View 1", "View 2", "New"));
        EXPECT_EQ(stored(), file.preferences());
    }
}

TEST_F(Preferences, AFileThatBecomesNewerWhileOpenIsLeftAlone) {
    writeReleased();
    PreferencesFile file(folder.path());
    writeReleased(R"("version": 1)", R"("version": 2)");
    const std::string newer = textOf(path);
    addBookmark(file);
    EXPECT_THAT(file.takeNotices(), ElementsAre(HasSubstr("newer")));
    EXPECT_EQ(textOf(path), newer);
}

TEST_F(Preferences, ANullSettingIsItsDefaultAndAFailedSaveIsTriedAgain) {
    writeFile(path, asBytes(R"({"version": 1, "settings": {"fog": null}})"));
    PreferencesFile file(folder.path());
    EXPECT_EQ(file.preferences(), ui::Preferences());
    fs::remove(path);
    fs::create_directories(path / "obstacle");
    file.save({.flySpeed = 3});
    file.save({.flySpeed = 3});
    EXPECT_THAT(file.takeNotices(), ElementsAre(HasSubstr("cannot be saved")));
    fs::remove_all(path);
    file.save({.flySpeed = 3});
    EXPECT_EQ(PreferencesFile(folder.path()).preferences().flySpeed, 3);
}

TEST_F(Preferences, ANewerReleasesFileIsLeftAlone) {
    writeFile(path, asBytes(R"({"version": 99})"));
    PreferencesFile file(folder.path());
    file.save({.flySpeed = 3});
    EXPECT_THAT(file.takeNotices(), ElementsAre(HasSubstr("newer")));
    EXPECT_EQ(textOf(path), R"({"version": 99})");
}

TEST_F(Preferences, TheLibraryIsAddedToAReleasedFileWithoutTouchingWhatItHeld) {
    writeReleased();
    const auto released = nlohmann::json::parse(textOf(path));
    const viewer::Moment moment{
        world::History({{1.5, world::action::Click{{"Lever"}, true}}, {2, world::action::Answer()}}),
        7.25,
        {{"lit", 1}},
        {{"Cellar", true}},
        true,
        viewer::Movement::Walk};
    PreferencesFile file(folder.path());
    change(file, [&](ui::Preferences& p) {
        p.games = {"/games/Uru"};
        p.photos = {"/pictures/a.png"};
        p.bookmarks.push_back({"A", "Lever", {.eye = {1, 2, 3}, .rollRadians = 0.25F}, "/games/Uru/dat/A.age", moment});
        p.visits = {{{"A", "", {{4, 5, 6}}, "/games/Uru/dat/A.age", moment}, 1000}};
    });
    EXPECT_EQ(stored(), file.preferences());
    for (const nlohmann::json& step : nlohmann::json::diff(released, nlohmann::json::parse(textOf(path)))) {
        EXPECT_EQ(step["op"], "add") << step;
    }

    const std::string text = textOf(path);
    writeFile(path, asBytes(text.substr(0, text.size() - 3)));
    EXPECT_EQ(stored(), file.preferences()) << "all of it is salvaged";
}

TEST_F(Preferences, TwoWindowsKeepEachOthersGamesAndVisitsAndTheLaterIsContinued) {
    const auto visit = [](const char* age, std::int64_t time) {
        return ui::LastView{{age, "", {}, fs::path("/dat") / (std::string(age) + ".age"), viewer::Moment()}, time};
    };
    PreferencesFile first(folder.path());
    change(first, [](ui::Preferences& p) { p.games = {"/old"}; });
    PreferencesFile second(folder.path());
    change(first, [&](ui::Preferences& p) { p = {.games = {"/one"}, .visits = {visit("Later", 20)}}; });
    change(second, [&](ui::Preferences& p) { p = {.games = {"/two", "/old"}, .visits = {visit("Earlier", 10)}}; });
    EXPECT_THAT(stored().games, ElementsAre("/two", "/one"));
    ASSERT_EQ(stored().visits.size(), 2U);
    EXPECT_EQ(stored().visits.front(), visit("Later", 20));
}

TEST_F(Preferences, ABookmarkThatComesBackTakesItsOldPlace) {
    writeReleased();
    PreferencesFile file(folder.path());
    const std::vector<std::string> before = storedBookmarks();
    const ui::Bookmark first = stored().bookmarks.front();
    change(file, [](ui::Preferences& p) { p.bookmarks.erase(p.bookmarks.begin()); });
    change(file, [&](ui::Preferences& p) { p.bookmarks.insert(p.bookmarks.begin(), first); });
    EXPECT_EQ(storedBookmarks(), before);
}

} // namespace
} // namespace ageview::test
