#include "author/stress_age.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/animated_age.h"
#include "support/glb_file.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "viewer/library/installed_games.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <malloc.h>
#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

struct Desk : testing::Test {
    TempFolder folder;
    std::string home = utf8(platform::homeFolder());
    fs::path age = samplerAge(Game::Moul).write(folder / "game/dat");
    InterfaceDriver ui{folder / "settings"};

    void SetUp() override {
        device(); // The driver has found its cache by now.
        setenv("HOME", folder.path().c_str(), 1);
        ui.drop(age);
    }
    void TearDown() override { setenv("HOME", home.c_str(), 1); }

    void save(const char* command, const std::string& name = "") {
        ui.search(command);
        ui.type(name);
        ui.press(GLFW_KEY_ENTER);
        ui.finishWork();
    }

    void lookAtFiles() {
        for (int look = 0; look < 2; ++look) {
            ui.workspace().viewer.lookAtFiles();
            ui.settle();
        }
    }
};

TEST_F(Desk, APhotoIsSavedAtOnceInTheScreensShapeWhateverThePanelsLeave) {
    ui.workspace().preferences.photoWidth = 1200; // All that release 0.1.0 stored.
    ui.press(GLFW_KEY_F12);
    ui.finishWork();
    EXPECT_EQ(decodeImageFile(contentOf(folder / "Sampler.png"), 1U << 30).size, Extent(1200, 750));
    ui.click("Show in folder");
    EXPECT_EQ(ui.shownFile, folder / "Sampler.png");
}

TEST_F(Desk, SaveAsOffersANameThatReplacesNothingInTheLastFolder) {
    save("Export the age");
    save("Export the age");
    EXPECT_EQ(contentOf(folder / "Sampler.glb").size(), contentOf(folder / "Sampler-2.glb").size());
    fs::create_directory(folder / "out");
    ui.click("Crate");
    save("Export the selection", "out/Box");
    EXPECT_LT(contentOf(folder / "out/Box.glb").size(), contentOf(folder / "Sampler.glb").size() / 2);

    ui.click("Thumbnail of Disc");
    ui.click("Export the texture…");
    ui.click(".dds");
    ui.click("Save");
    ui.finishWork();
    EXPECT_TRUE(textOf(folder / "out/Disc.dds").starts_with("DDS "));
}

TEST_F(Desk, TheWholeSelectionIsExportedInTheChosenFlavourAndItsLossesCanBeRead) {
    const scene::Scene& scene = ui.workspace().scene();
    for (const char* name : {"Lid", "Ball", "Lamp"}) {
        ui.workspace().run(viewer::command::Select{scene.findObject(name), true});
    }
    ui.search("Export the selection");
    EXPECT_TRUE(ui.shows("Export 3 objects"));
    ui.click("For relighting");
    ui.click("Save");
    ui.finishWork();
    const GlbFile gltf(contentOf(folder / "Sampler.glb"));
    EXPECT_EQ(gltf.root["meshes"].size(), 2U);
    EXPECT_FALSE(gltf.named("materials", "Crate").contains("extensions"));
    ui.click("See what");
    EXPECT_TRUE(ui.shows("lights shine on every lit material"));
}

TEST_F(Desk, SaveAsSaysWhatItWouldReplaceAndStaysOpenOnAnError) {
    writeFile(folder / "Old.glb", asBytes("old"));
    ui.search("Export the age");
    ui.type("Old");
    EXPECT_TRUE(ui.shows("There is a file of that name.") && ui.shows("Replace"));
    ui.type("/Nowhere");
    ui.press(GLFW_KEY_ENTER);
    EXPECT_TRUE(ui.workspace().screen.dialog);
    EXPECT_TRUE(ui.shows("Nowhere.glb"));
    EXPECT_EQ(textOf(folder / "Old.glb"), "old");
}

TEST_F(Desk, ALiveReloadKeepsTheFilterAndTheTextureAndSaysWhatChanged) {
    ui.click("Live reload");
    ui.finishWork();
    ui.click("Filter");
    ui.type("disc");
    ui.click("Thumbnail of Disc");
    author::AgeBuilder changed = samplerAge(Game::Moul);
    changed.page("Textures").texture("Added", Image({4, 4}, Rgba(255)));
    changed.environment.yon = 400;
    changed.write(folder / "game/dat");
    lookAtFiles();
    ui.finishWork();
    EXPECT_EQ(ui.document().scene.textures[ui.document().viewedTexture].origin.name, "Disc");
    EXPECT_FALSE(ui.shows("Thumbnail of Checker"));
    EXPECT_TRUE(ui.shows("Reloaded: 1 record changed, 1 added"));
    ui.click("Show the changes");
    EXPECT_TRUE(ui.shows("300 -> 400"));
    ui.click("Added");
    EXPECT_EQ(ui.selected(), "Added");
}

TEST_F(Desk, WatchingRidesOutAHalfWrittenExportAndKeepsCameraAndSelection) {
    ui.click("Live reload");
    ui.click("Crate");
    ui.press(GLFW_KEY_F);
    const plan::Camera camera = ui.document().camera;
    lookAtFiles();
    EXPECT_EQ(ui.workspace().viewer.documentCount(), 1U);

    fs::resize_file(folder / "game/dat/Sampler_District_Yard.prp", 2000);
    lookAtFiles();
    EXPECT_EQ(ui.workspace().viewer.documentCount(), 1U);
    EXPECT_TRUE(ui.shows("Waiting") && ui.shows("Out of date"));

    author::AgeBuilder changed = samplerAge(Game::Moul);
    changed.page("Yard").object("Newcomer");
    changed.write(folder / "game/dat");
    lookAtFiles();
    EXPECT_TRUE(ui.document().scene.findObject("Newcomer"));
    EXPECT_FALSE(ui.shows("Out of date"));
    EXPECT_EQ(ui.document().camera, camera);
    EXPECT_EQ(ui.document().selection.current(), ui::Subject(ui.document().scene.findObject("Crate")));
}

TEST_F(Desk, AReloadKeepsWhatIsHiddenAndASelectedPartOrLight) {
    for (const bool light : {false, true}) {
        const scene::Scene& scene = ui.document().scene;
        const ui::Subject chosen = light ? ui::Subject(scene::LightId{0}) : scene.findObject("Ball");
        ui.workspace().run(ui::command::Hide{{scene.findObject("Crate")}});
        const scene::SpanId part = light ? scene::SpanId() : spanNamed(scene, "Ball");
        ui.workspace().run(ui::command::Select{light ? chosen : part});
        ui.press(GLFW_KEY_F5);
        EXPECT_EQ(ui.workspace().selected(), (viewer::Selected{{chosen}, part}));
        EXPECT_EQ(ui.document().visibility.overrides.hidden.size(), 2U) << "the crate and its lid";
    }
    EXPECT_EQ(ui.workspace().viewer.documentCount(), 3);
}

/// A software driver's textures and buffers are on this heap too. Now and then it is higher for an opening or two,
/// whereas a leak raises the least.
std::size_t leastHeapOverTenOpenings(InterfaceDriver& ui, const fs::path& age) {
    std::size_t least = SIZE_MAX;
    for (int i = 0; i < 10; ++i) {
        ui.drop(age);
        const struct mallinfo2 heap = mallinfo2();
        least = std::min(least, heap.uordblks + heap.hblkhd);
    }
    return least;
}

TEST(StressAge, OpenedTwentyTimesHoldsNoMoreMemoryThanAtFirst) {
    const TempFolder folder;
    const fs::path age = author::stressAge(1).write(folder / "dat");
    InterfaceDriver ui(folder / "settings", {800, 450});
    const std::size_t first = leastHeapOverTenOpenings(ui, age);
    EXPECT_LE(leastHeapOverTenOpenings(ui, age), first + 2'000'000);
    EXPECT_EQ(ui.workspace().viewer.documentCount(), 20);
}

TEST(StressAge, OpenedInTurnWithOtherAgesLeavesMemoryWhereItWas) {
    const TempFolder folder;
    const fs::path city = author::stressAge(1).write(folder / "city");
    InterfaceDriver ui(folder / "settings", {800, 450});
    const auto heldAfterTwentyAges = [&] {
        for (const Game game : format::kAllGames) {
            for (const auto makeAge : {samplerAge, animatedAge}) {
                ui.drop(makeAge(game).write(folder / std::to_string(ui.workspace().viewer.documentCount())));
                ui.drop(city);
            }
        }
        return leastHeapOverTenOpenings(ui, city);
    };
    // The first round compiles the shaders, which are kept for later ages.
    const std::size_t before = heldAfterTwentyAges();
    EXPECT_LE(heldAfterTwentyAges(), before + 6'000'000) << "more than the driver's own ups and downs";
    EXPECT_EQ(ui.workspace().viewer.documentCount(), 60);
}

TEST_F(Desk, TheCopiedReportHasVersionsAndClassesAndNoPaths) {
    ui.click("Problems tab");
    ui.search("Copy a report");
    const std::string report = ImGui::GetClipboardText();
    EXPECT_EQ(nlohmann::json::parse(report)["ages"][0]["pages"][0]["read"]["plSpawnModifier"], 1);
    EXPECT_THAT(report, testing::Not(testing::HasSubstr(utf8(folder.path()))));
}

TEST(InstalledGames, AreFoundInTheUsualFoldersAndInSteamsLibraries) {
    const TempFolder drive;
    const fs::path gog = drive / "GOG Games/Myst V End Of Ages";
    const fs::path steam = drive / "Library/steamapps/common/Some Name";
    TestAge().write(gog / "dat");
    TestAge().write(steam / "dat");
    fs::create_directories(drive / "Program Files/Uru Live");
    fs::create_directories(drive / "Program Files (x86)/Steam/steamapps");
    writeFile(drive / "Program Files (x86)/Steam/steamapps/libraryfolders.vdf",
              asBytes("\"0\"\n{\n\t\"path\"\t\t\"" + utf8(drive / "Library") + "\"\n}\n"));
    writeFile(drive / "Library/steamapps/appmanifest_63650.acf", asBytes("\t\"installdir\"\t\t\"Some Name\"\n"));
    EXPECT_THAT(viewer::findInstalledGames({drive.path()}, drive.path()), testing::ElementsAre(gog, steam));
}

} // namespace
} // namespace ageview::test
