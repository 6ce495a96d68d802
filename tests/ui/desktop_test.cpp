// The window among other programs: keyboards, the system's dialogs, the user's folders and the screen.
#include "app/monitors.h"
#include "base/desktop.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/glb_file.h"
#include "support/interface_driver.h"
#include "support/process.h"
#include "support/sampler_age.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

namespace ageview::test {
namespace {

using platform::FileChoice;

TEST(Layouts, CommandsGoByLabelAndMovingByPlace) {
    constexpr int kControl = GLFW_MOD_CONTROL;
    // AZERTY
    EXPECT_EQ(ui::byLabel({GLFW_KEY_Q, kControl}, "a").key, GLFW_KEY_A);
    EXPECT_EQ(ui::byLabel({GLFW_KEY_SEMICOLON}, "m").key, GLFW_KEY_M);
    EXPECT_EQ(ui::byLabel({GLFW_KEY_M}, ",").key, GLFW_KEY_COMMA);
    EXPECT_EQ(ui::byLabel({GLFW_KEY_1}, "&").key, GLFW_KEY_1);
    // On Dvorak the key that moves back is labelled as the one that orbits.
    EXPECT_EQ(ui::byLabel({GLFW_KEY_S}, "o").key, GLFW_KEY_S);
    EXPECT_EQ(ui::byLabel({GLFW_KEY_S, kControl}, "o").key, GLFW_KEY_O);
    // Russian
    EXPECT_EQ(ui::byLabel({GLFW_KEY_O, kControl}, "щ").key, GLFW_KEY_O);
}

TEST(Screens, AWindowIsMadeToFitAndIsBroughtBackIn) {
    const app::Area room{{0, 30}, {1920, 1010}};
    EXPECT_EQ(app::fitted({{}, {1920, 1080}}, room, true), room);
    EXPECT_EQ(app::fitted({{}, {1000, 500}}, room, true), (app::Area{{460, 285}, {1000, 500}}));
    EXPECT_EQ(app::fitted({{3000, -50}, {1000, 500}}, room, false), (app::Area{{920, 30}, {1000, 500}}));
}

struct Desktop : testing::Test {
    TempFolder folder;
    fs::path age = samplerAge(Game::Moul).write(folder / "game/dat");
    InterfaceDriver ui{folder / "settings"};
};

TEST_F(Desktop, TheSuperKeyIsNotDropped) {
    ui.drop(age);
    ui.press(GLFW_KEY_C, GLFW_MOD_SUPER);
    EXPECT_FALSE(ui.workspace().preferences.showColliders);
    const vec3 eye = ui.document().camera.eye;
    ui.wait(0.3F, {GLFW_KEY_LEFT_SUPER, GLFW_KEY_W});
    EXPECT_EQ(ui.document().camera.eye, eye);
}

TEST_F(Desktop, HintsShowTheLettersThatAreOnTheKeys) {
    ui.labels = {"Z Q S D", "E, A"};
    ui.drop(age);
    EXPECT_TRUE(ui.shows("Z Q S D"));
    ui.press(GLFW_KEY_F1);
    EXPECT_TRUE(ui.shows("E, A"));
    EXPECT_FALSE(ui.shows("W A S D"));
}

TEST_F(Desktop, OpeningAndAddingAGameGoThroughTheSystemsDialog) {
    ui.systemAnswer = {age};
    ui.press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_EQ(ui.systemQuestion.kind, FileChoice::Kind::Open);
    EXPECT_EQ(ui.title, "Sampler - ageview");

    ui.systemAnswer = {folder / "game"};
    ui.search("Add a game");
    EXPECT_EQ(ui.systemQuestion.kind, FileChoice::Kind::Folder);
    EXPECT_THAT(ui.workspace().preferences.games, testing::ElementsAre(utf8(folder / "game")));
}

TEST_F(Desktop, CancellingClosesAndAFailureBringsOurOwnDialog) {
    ui.systemAnswer.emplace();
    ui.press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_FALSE(ui.workspace().screen.dialog);
    ui.systemAnswer->failed = true;
    ui.press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_TRUE(ui.shows("Filter"));
}

TEST_F(Desktop, AnExportAsksForItsOptionsFirstAndReplacesNothingUnasked) {
    ui.drop(age);
    ui.systemAnswer = {folder / "Yard"};
    ui.search("Export the age");
    ui.click("For relighting");
    ui.click("Save as…");
    ui.finishWork();
    EXPECT_EQ(ui.systemQuestion.start.extension(), ".glb");
    const Bytes first = contentOf(folder / "Yard.glb");
    EXPECT_FALSE(GlbFile(first).named("materials", "Crate").contains("extensions"));

    ui.search("Export the age");
    ui.click("Save as…");
    ui.finishWork();
    EXPECT_TRUE(ui.shows("Yard.glb is there already"));
    EXPECT_EQ(contentOf(folder / "Yard.glb"), first);
}

TEST_F(Desktop, TheGraphicsCheckIsInTheMenuAndItsReportCanBePasted) {
    ui.press(GLFW_KEY_F10);
    ui.click("Help");
    ui.click("Check the graphics…");
    EXPECT_TRUE(eventually([&] {
        ui.frame();
        return ui.shows("checks are right");
    }));
    ui.click("Copy the report");
    EXPECT_THAT(ImGui::GetClipboardText(), testing::HasSubstr(ui.workspace().device.rendererName()));
}

TEST(UserFolders, AreThoseOfTheUsersLanguage) {
    const TempFolder home;
    fs::create_directories(home / "Bilder");
    fs::create_directories(home / "Videos");
    fs::create_directories(home / "config");
    writeFile(home / "config/user-dirs.dirs",
              asBytes("# comment\r\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\r\nXDG_DESKTOP_DIR=\"/nowhere\"\n"));
    const auto foldersAtThatHome = [&] {
        setenv("HOME", home.path().c_str(), 1);
        setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
        using enum platform::UserFolder;
        return std::array{userFolder(Pictures), userFolder(Videos), userFolder(Desktop)};
    };
    const std::optional<std::string> realHome = platform::environment("HOME");
    const std::optional<std::string> realConfig = platform::environment("XDG_CONFIG_HOME");
    EXPECT_THAT(foldersAtThatHome(), testing::ElementsAre(home / "Bilder", home / "Videos", home.path()));
    setenv("HOME", realHome.value_or("").c_str(), 1);
    setenv("XDG_CONFIG_HOME", realConfig.value_or("").c_str(), 1);
}

TEST(WindowsPaths, AStrayQuotationMarkIsExplained) {
    const Outcome outcome = runAgeview({"info", R"(C:\My Game" --json)"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("leave out the backslash"));
}

} // namespace
} // namespace ageview::test
