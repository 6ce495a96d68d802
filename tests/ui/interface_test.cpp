#include "base/output_file.h"
#include "base/platform.h"
#include "support/animated_age.h"
#include "support/inspector.h"
#include "support/process.h"
#include "ui/actions.h"

#include <fmt/format.h>

// Opening, moving, and what belongs to an age or to the user.
namespace ageview::test {
namespace {

using testing::HasSubstr;

TEST_F(Inspector, OpensAnAgeThroughTheBrowserAndItsSearch) {
    TestAge other;
    other.card("Card", {}, other.paint(vec3(1)));
    other.write(folder / "game/dat");
    ui->click("Menu");
    ui->click("Open…");
    ui->click("The folder above");
    EXPECT_TRUE(ui->shows("dat"));
    ui->type("tes");
    ui->click("Test");
    EXPECT_EQ(ui->title, "Test - ageview");
    EXPECT_FALSE(ui->workspace().screen.dialog);
    EXPECT_EQ(ui->workspace().preferences.recentFiles.size(), 2U);
}

TEST_F(Inspector, AFailedOrCancelledOpenLeavesThePresentAge) {
    writeFile(folder / "Broken.prp", Bytes(99, 1));
    ui->drop(folder / "Broken.prp");
    EXPECT_TRUE(ui->shows("not a Plasma page"));
    ui->frame({.pressed = {{GLFW_KEY_ESCAPE}}, .dropped = {age}});
    ui->settle();
    EXPECT_EQ(ui->workspace().viewer.documentCount(), 1U);
    EXPECT_EQ(ui->document().scene.name, "Sampler");
}

TEST_F(Inspector, AMistypedPathIsToldInTheDialogAndLeftToMend) {
    ui->press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    ui->type(utf8(age) + "x");
    ui->press(GLFW_KEY_ENTER);
    EXPECT_TRUE(ui->shows("Cannot open"));
    EXPECT_TRUE(ui->workspace().screen.toasts.empty());
    ui->press(GLFW_KEY_BACKSPACE);
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(ui->workspace().viewer.documentCount(), 2U);
    EXPECT_FALSE(ui->workspace().screen.dialog);
}

TEST_F(Inspector, NothingBehindADialogReacts) {
    ui->press(GLFW_KEY_COMMA, GLFW_MOD_CONTROL);
    ui->click("Scene", {0.05F, 0.5F});
    ui->press(GLFW_KEY_5);
    ui->press(GLFW_KEY_ESCAPE);
    EXPECT_EQ(ui->selected(), "");
    EXPECT_EQ(ui->document().settings.mode, plan::ViewMode::Shaded);
    EXPECT_FALSE(ui->workspace().screen.dialog);
}

TEST_F(Inspector, TheOpenDialogDoesNotStartInTheDemo) {
    ui->workspace().installation.demo = age;
    ui->press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_FALSE(ui->shows("Sampler_District_Yard.prp"));
    ui->workspace().installation.demo.clear();
    ui->press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_TRUE(ui->shows("Sampler_District_Yard.prp"));
}

TEST_F(Inspector, EscapeClosesOneThingAtATimeAndNeverChangesPlace) {
    ui->clickWorld(kOnCrate);
    ui->press(GLFW_KEY_I);
    ui->click("Thumbnail of Disc");
    ui->click("Menu");
    const auto open = [&] {
        return std::tuple(ui->workspace().screen.menu != nullptr, static_cast<bool>(ui->document().viewedTexture),
                          ui->document().visibility.isolation.has_value(), ui->selected());
    };
    for (const auto& expected : {std::tuple(false, true, true, "Crate"),
                                 {false, false, true, "Crate"},
                                 {false, false, false, "Crate"},
                                 {false, false, false, ""},
                                 {false, false, false, ""}}) {
        ui->press(GLFW_KEY_ESCAPE);
        EXPECT_EQ(open(), expected);
    }
    EXPECT_TRUE(ui->workspace().preferences.inspecting);
}

TEST_F(Inspector, WhatChangesThePictureIsAChipAndBelongsToItsAge) {
    ui->click("Fog, far plane and background");
    ui->click("Fog");
    ui->click("Far plane", {0.3F, 0.5F});
    ui->press(GLFW_KEY_ESCAPE);
    ui->press(GLFW_KEY_5);
    EXPECT_TRUE(ui->shows("Fog off"));
    const plan::Settings changed = ui->document().settings;
    ASSERT_TRUE(changed.farPlane);

    open(TestAge());
    EXPECT_EQ(ui->document().settings, plan::Settings());
    EXPECT_FALSE(ui->shows("Fog off"));
    ui->drop(age);
    EXPECT_EQ(ui->document().settings, changed);
    ui->click("Reset: Fog off");
    EXPECT_TRUE(ui->document().settings.fog);

    ui.reset();
    ui.emplace(folder / "settings");
    ui->drop(age);
    EXPECT_EQ(ui->document().settings, plan::Settings());
}

TEST_F(Inspector, ABookmarkAndTheQualityAreThereAfterARestart) {
    ui->drag("Scene", {80, 20});
    const plan::Camera saved = ui->document().camera;
    ui->press(GLFW_KEY_B);
    ui->search("settings");
    ui->click("Smooth edges: 2×");
    ui.reset();
    ui.emplace(folder / "settings");
    ui->drop(age);
    EXPECT_NE(ui->document().camera, saved);
    ui->click("Places");
    ui->click("View 1");
    EXPECT_EQ(ui->document().camera, saved);
    EXPECT_EQ(ui->document().settings.msaa, 2);
    EXPECT_EQ(listFolder(age.parent_path()).size(), 4U) << "nothing is written into the game";
}

TEST_F(Inspector, BookmarksGetNamesOfTheirOwnAndRemovingOneCanBeUndone) {
    const auto names = [&] {
        std::vector<std::string> all;
        std::ranges::transform(ui->workspace().preferences.bookmarks, std::back_inserter(all), &ui::Bookmark::name);
        return all;
    };
    ui->press(GLFW_KEY_B);
    ui->press(GLFW_KEY_B);
    ui->click("Places");
    ui->click("Remove View 1");
    ui->click("Add a bookmark");
    EXPECT_THAT(names(), testing::ElementsAre("View 2", "View 3"));
    ui->click("Rename View 3");
    ui->type("Pier");
    ui->press(GLFW_KEY_ENTER);
    EXPECT_THAT(names(), testing::ElementsAre("View 2", "Pier"));
    ui->press(GLFW_KEY_ESCAPE);
    for (int step = 0; step < 3; ++step) {
        ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    }
    EXPECT_THAT(names(), testing::ElementsAre("View 1", "View 2"));
    EXPECT_TRUE(ui->shows("Undone: Remove the bookmark View 1"));
}

TEST_F(Inspector, LoadsAPageKeepingTheViewAndUndoUnloadsIt) {
    TestAge other;
    other.main.spawnPoint("LinkInPointDefault", {0, -30, 0});
    other.card("Card", {}, other.paint(vec3(1)));
    author::PageBuilder& later = other.page("Later", format::ListedPage::kLoadedByScript);
    later.addMesh(later.object("Extra"), author::card(vec2(1)), other.paint(vec3(1)));
    open(other);
    ui->click("Card");
    ui->drag("Scene", {30, 0});
    const plan::Camera camera = ui->document().camera;
    ui->click("Load Later");
    EXPECT_TRUE(drawn().contains("Extra, part 1"));
    EXPECT_TRUE(ui->shows("1 page switched"));
    EXPECT_EQ(ui->document().camera, camera);
    EXPECT_EQ(ui->selected(), "Card");
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_FALSE(drawn().contains("Extra, part 1"));
    EXPECT_FALSE(ui->shows("page switched"));
}

TEST_F(Inspector, InExploreAClickNeverSelectsAndARightClickLeadsToInspect) {
    ui->clickWorld(kOnFloor);
    ui->press(GLFW_KEY_TAB);
    EXPECT_EQ(ui->document().size, Extent(1280, 720));
    EXPECT_EQ(ui->picture().frame.views.back().view.kind, plan::View::Kind::Main) << "no outline";
    ui->clickWorld(kOnCrate);
    EXPECT_EQ(ui->selected(), "Floor");
    ui->clickWorld(kOnCrate, GLFW_MOUSE_BUTTON_RIGHT);
    ui->click("Inspect this");
    EXPECT_EQ(ui->selected(), "Crate");
    EXPECT_TRUE(ui->shows("Crate_Layer0"));
}

TEST_F(Inspector, TheToolbarFadesWhileThePointerRestsOrTheCameraMoves) {
    ui->press(GLFW_KEY_TAB);
    ui->wait(2);
    EXPECT_TRUE(ui->shows("Toolbar"));
    ui->wait(1);
    EXPECT_FALSE(ui->shows("Toolbar"));
    EXPECT_EQ(ui->secondsToNextFrame(), std::nullopt);
    ui->pointAt("Scene", vec2(0.4F));
    ui->pointAt("Scene", vec2(0.45F));
    ui->wait(0.3F);
    EXPECT_TRUE(ui->shows("Toolbar"));
    ui->wait(0.4F, {GLFW_KEY_W});
    EXPECT_FALSE(ui->shows("Toolbar"));
}

TEST_F(Inspector, TheMapShowsTheMainPartWithoutFogAndLeavesNothingChanged) {
    author::AgeBuilder island = samplerAge(Game::Moul);
    author::PageBuilder& page = island.page("Yard");
    page.addMesh(page.object("Plain", author::translation({0, 0, -1})), author::ground(vec2(9000), {1, 1}),
                 page.material("Plain", {{}}));
    open(island);
    const plan::Camera before = ui->document().camera;
    for (const int leave : {GLFW_KEY_HOME, GLFW_KEY_T, GLFW_KEY_ESCAPE}) {
        ui->press(GLFW_KEY_T);
        const vec4 corner = ui->picture().plan().view.worldToClip() * vec4(kOnCrate, 1);
        EXPECT_THAT(std::abs(corner.x), testing::AllOf(testing::Gt(0.1), testing::Lt(1)));
        EXPECT_FALSE(ui->picture().plan().settings.fog);
        ui->press(leave);
        EXPECT_EQ(ui->document().camera, before);
        EXPECT_EQ(ui->document().drawnWith(), plan::Settings());
    }
}

TEST_F(Inspector, AnUnfinishedFrameSaysSo) {
    TestAge other;
    for (int i = 0; i < 6; ++i) {
        const Key texture = other.main.texture(fmt::format("Big{}", i), Image({2048, 2048}, Rgba(255)));
        other.card(fmt::format("Card{}", i), {i * 11, 0, 0},
                   other.main.material(fmt::format("Big{}", i), {{.texture = texture}}));
    }
    ui->workspace().open(ui::command::Open{other.write(folder / "other")});
    ui->workspace().viewer.finishLoading();
    ui->frame();
    ui->frame();
    EXPECT_EQ(ui->shows("Loading textures, ") || ui->shows("Preparing shaders"), ui->picture().backlog().any);
    ui->settle();
    EXPECT_FALSE(ui->shows("Loading textures"));
    EXPECT_EQ(ui->picture().backlog().texturesLoaded, 6U);
}

TEST_F(Inspector, PausesScrubsAndPlaysAnimationsAndChangesVariables) {
    ui->drop(animatedAge(Game::Moul).write(folder / "animated/dat"));
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_EQ(ui->document().story.seconds, 0.5);
    ui->click("Pause");
    EXPECT_FALSE(ui->shows("Pause"));
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_EQ(ui->document().story.seconds, 0.5);
    ui->click("Time");
    EXPECT_NEAR(ui->document().story.seconds, 30, 1);

    ui->click("State tab");
    ui->drag("Top of the drawer", {0, -200});
    ui->click("Play Door: open");
    ui->click("Speed of time");
    ui->click("2×");
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_NEAR(ui->document().pose.objects[ui->document().scene.findObject("Door")][3].z, 8.5, 1e-3);

    ui->click("Value of gateShown");
    ui->search("obj:Gate");
    EXPECT_TRUE(ui->shows("The age variable gateShown is 0"));
    ui->press(GLFW_KEY_C, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr(":set=gateShown=0'"));
}

TEST_F(Inspector, WalksUpToADoorAndFliesThroughIt) {
    ui->drop(animatedAge(Game::Moul).write(folder / "animated/dat"));
    for (const float expected : {-1.5F, 98.5F}) {
        ui->press(GLFW_KEY_G);
        for (int frame = 0; frame < 10; ++frame) {
            ui->frame({.held = {GLFW_KEY_W}, .elapsedSeconds = 0.5F});
        }
        EXPECT_THAT(ui->document().camera.eye, isNear(vec3(0, expected, 5.5F), 0.05));
    }
}

TEST_F(Inspector, ACopiedViewRendersTheSamePictureWithFewDigits) {
    ui->drag("Scene", {-40, 25});
    ui->press(GLFW_KEY_2);
    ui->press(GLFW_KEY_X);
    ui->press(GLFW_KEY_C, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    const std::string options = ImGui::GetClipboardText();
    EXPECT_THAT(options.substr(options.find("--")), testing::Not(testing::ContainsRegex("\\.[0-9]{4}|[0-9]e-")));
    const std::string command =
        fmt::format("'{}/ageview' render -o '{}' {}", utf8(platform::programPath().parent_path()),
                    utf8(folder / "view.png"), options);
    ASSERT_EQ(run({"sh", "-c", command}).status, 0) << command;
    EXPECT_LT(shareDiffering(decodeImageFile(contentOf(folder / "view.png"), 1U << 30), picture(), 2), 0.002);
}

TEST_F(Inspector, FlyingCoversTheSameGroundAtAnyFrameRate) {
    for (const int rate : {4, 20}) {
        ui->press(GLFW_KEY_HOME);
        for (int frame = 0; frame < rate / 2; ++frame) {
            ui->frame({.held = {GLFW_KEY_W}, .elapsedSeconds = 1.0F / static_cast<float>(rate)});
        }
        EXPECT_THAT(ui->document().camera.eye, isNear(vec3(0, -10, 5.5F), 1e-3));
    }
    ui->frame({.padMove = {1, 0, 0}, .elapsedSeconds = 0.5F});
    EXPECT_NEAR(ui->document().camera.eye.x, 10, 1e-3);
}

TEST_F(Inspector, AnIdleWindowAsksForNoFrameWhateverIsOpen) {
    ui->click("Live reload");
    ui->clickWorld(kOnCrate);
    const std::uint64_t frames = ui->picture().frameCount();
    for (const char* control :
         {"Sizes tab", "State tab", "Problems tab", "Textures tab", "Filter", "Search everything"}) {
        ui->click(control);
        ui->wait(1);
        EXPECT_TRUE(eventually([&] {
            ui->frame();
            return !ui->secondsToNextFrame();
        })) << control;
    }
    EXPECT_EQ(ui->picture().frameCount(), frames);
}

} // namespace
} // namespace ageview::test
