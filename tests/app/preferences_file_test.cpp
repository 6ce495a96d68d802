#include "app/preferences_file.h"
#include "base/output_file.h"
#include "support/folders.h"

#include <gmock/gmock.h>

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
};

TEST_F(Preferences, Version1OpensWholeAndIsWrittenWhole) {
    writeFile(path, asBytes(kVersion1));
    const ui::Preferences expected{.settings = {.mode = render::ViewMode::Baked,
                                                .farPlane = 900,
                                                .background = vec3(0.1F, 0.2F, 0.3F),
                                                .fog = false,
                                                .cull = false,
                                                .distanceLimit = 400,
                                                .msaa = 2,
                                                .anisotropy = 16,
                                                .scale = 0.5F},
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

TEST_F(Preferences, ADamagedFileIsSetAsideWithANotice) {
    for (const char* damaged : {R"({"version": 1, "sett)", R"({"version": 1, "settings": {"fov": "wide"}})"}) {
        writeFile(path, asBytes(damaged));
        PreferencesFile file(folder.path());
        EXPECT_EQ(file.preferences(), ui::Preferences());
        EXPECT_THAT(file.takeNotices(), ElementsAre(HasSubstr("settings.damaged")));
    }
    EXPECT_THAT(listFolder(folder.path()),
                ElementsAre(folder / "settings.damaged-2.json", folder / "settings.damaged.json"));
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

} // namespace
} // namespace ageview::test
