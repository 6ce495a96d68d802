#include "base/output_file.h"
#include "base/platform.h"
#include "support/animated_age.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "ui/actions.h"
#include "viewer/view_options.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

namespace ageview::test {
namespace {

using testing::HasSubstr;

constexpr vec3 kOnCrate{-9, -2.5F, 2.5F};

struct Inspector : testing::Test {
    TempFolder folder;
    fs::path age = samplerAge(Game::Moul).write(folder / "game/dat");
    std::optional<InterfaceDriver> ui{std::in_place, folder / "settings"};

    void SetUp() override { ui->drop(age); }

    std::string selected() { return inspect::originOf(ui->document().scene, ui->document().selection.current()).name; }
    Image picture() { return ui->picture().renderer.picture().read(); }

    std::set<std::string> drawn() {
        std::set<std::string> names;
        for (const plan::Item& item : ui->picture().plan().items) {
            names.insert(inspect::originOf(ui->document().scene, item.span).name);
        }
        return names;
    }

    void open(const TestAge& other) { ui->drop(other.write(folder / "other")); }
};

TEST_F(Inspector, OpensAnAgeThroughTheBrowserAndItsSearch) {
    TestAge other;
    other.card("Card", {}, other.paint(vec3(1)));
    other.write(folder / "game/dat");
    ui->click("File menu");
    ui->click("Open…");
    ui->click("↑");
    EXPECT_TRUE(ui->shows("dat"));
    ui->type("tes");
    ui->click("Test");
    EXPECT_EQ(ui->title, "Test - ageview");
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

TEST_F(Inspector, SearchFiltersAsOneTypesAndKeysDoNotActMeanwhile) {
    ui->press(GLFW_KEY_F, GLFW_MOD_CONTROL);
    ui->type("LI");
    ui->press(GLFW_KEY_5);
    EXPECT_TRUE(ui->shows("Lid"));
    EXPECT_FALSE(ui->shows("Ball"));
    EXPECT_EQ(ui->document().settings.mode, plan::ViewMode::Shaded);
    ui->click("None");
    EXPECT_FALSE(drawn().contains("Lid, part 1"));
    ui->click("All");
    EXPECT_TRUE(drawn().contains("Lid, part 1"));
}

TEST_F(Inspector, PickingOutlinesAndSeesThroughCutOutHoles) {
    const Image before = picture();
    ui->clickWorld(kOnCrate);
    EXPECT_EQ(selected(), "Crate");
    EXPECT_GT(shareDiffering(picture(), before, 40), 0.001);
    ui->clickWorld({3, -8, 1});
    EXPECT_THAT(selected(), HasSubstr("Tufts"));
    ui->clickWorld({3.9F, -8, 1.9F});
    EXPECT_EQ(selected(), "Floor");
}

TEST_F(Inspector, SaysWhySomethingIsNotDrawn) {
    ui->clickWorld(kOnCrate);
    ui->press(GLFW_KEY_H);
    EXPECT_TRUE(ui->shows("You have hidden it."));
    ui->click("Ball");
    ui->workspace().run(ui::command::MoveCamera{{.eye = {0, -100, 5}}});
    ui->settle();
    EXPECT_TRUE(ui->shows("want the camera inside Room"));
}

TEST_F(Inspector, IsolatesAnObjectThenAPartThenALayer) {
    const plan::Camera before = ui->document().camera;
    ui->clickWorld(kOnCrate);
    ui->click("Isolate");
    EXPECT_EQ(drawn(), (std::set<std::string>{"Crate, part 1", "Lid, part 1"}));
    const vec3 focus = ui->document().camera.focus();
    ui->drag("Scene", {60, 10});
    EXPECT_THAT(ui->document().camera.focus(), isNear(focus, 1e-3)) << "the camera orbits";

    ui->click("Frame tab"); // The properties have links of the same names.
    ui->click("Isolated part");
    ui->click("Lid, part 1");
    EXPECT_EQ(drawn(), std::set<std::string>{"Lid, part 1"});
    ui->click("Isolated layer");
    ui->click("Crate_Layer1");
    ASSERT_EQ(ui->picture().plan().textures.size(), 1U);
    EXPECT_EQ(ui->document().scene.textures[ui->picture().plan().textures[0]].origin.name, "Disc");

    ui->click("← Whole age");
    EXPECT_EQ(ui->document().camera, before);
    EXPECT_TRUE(drawn().contains("Floor, part 1"));
}

TEST_F(Inspector, FollowsLinksToATextureViewsItAndFindsTheWayBack) {
    ui->clickWorld(kOnCrate);
    ui->click("Crate_Layer0");
    ui->click("Checker");
    EXPECT_EQ(selected(), "Checker");
    EXPECT_TRUE(ui->shows("Floor_Layer0")) << "it is used by that too";
    ui->click("Thumbnail of Checker");
    EXPECT_FALSE(ui->shows("Outliner")) << "the texture has the whole window";
    ui->click("Texture canvas", {0.46F, 0.41F});
    const Rgba texel =
        ui->document().scene.textures[ui->workspace().screen.viewedTexture].readFaces()[0].image(0).at(6, 6);
    EXPECT_NEAR(texel.r, 0.9 * 255, 8) << "a light square";
    EXPECT_TRUE(ui->shows(fmt::format("Texel 6, 6: R {}  G {}  B {}  A 255", texel.r, texel.g, texel.b)));
    ui->click("G");
    EXPECT_THAT(ui->screenshot().at(560, 290), isColor(204, 204, 204, 4));
    ui->click("Level");
    ui->click("Level 2: 4 × 4");
    ui->click("Texture canvas", {0.45F, 0.4F});
    EXPECT_TRUE(ui->shows("Texel 1, 1"));

    ui->press(GLFW_KEY_ESCAPE);
    ui->click("←");
    ui->click("←");
    EXPECT_EQ(selected(), "Crate");
    ui->click("→");
    EXPECT_EQ(selected(), "Crate_Layer0");
    ui->click("Copy");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("Texture: Checker (plMipmap)"));
}

TEST_F(Inspector, FollowsLinksThroughSoftVolumesAndKeepsOneSelectedOverAReload) {
    ui->workspace().reveal(inspect::findSubject(ui->document().scene, "Lamp"));
    ui->settle();
    ui->click("Room");
    const auto type = [&] { return inspect::originOf(ui->document().scene, ui->document().selection.current()).type; };
    EXPECT_EQ(type(), Class::plSoftVolumeUnion);
    EXPECT_TRUE(ui->shows("At the camera"));
    EXPECT_TRUE(ui->shows("plOmniLightInfo")) << "the way back";

    ui->workspace().run(ui::command::Reload());
    ui->settle();
    EXPECT_EQ(ui->workspace().viewer.documentCount(), 2U);
    EXPECT_EQ(type(), Class::plSoftVolumeUnion);
    ui->click("plVisRegion", {1.3F, 0.5F}); // The link beside it.
    EXPECT_EQ(type(), Class::plVisRegion);
    EXPECT_TRUE(ui->shows("shows its members only to a camera inside it"));
    ui->click("Isolate");
    EXPECT_EQ(drawn(), std::set<std::string>{"Ball, part 1"});
}

TEST_F(Inspector, FindsAnyRecordShowsItsStoredFieldsAndFollowsItsKeys) {
    ui->click("Kind");
    ui->click("Records");
    ui->click("Search");
    ui->type("CamMap");
    ui->click("Mirror");
    EXPECT_TRUE(ui->shows("Depth bits"));
    ui->scroll("Depth bits", -30);
    ui->click("Pane");
    EXPECT_EQ(ui->document().selection.current(), inspect::Subject(ui->document().scene.findObject("Pane")));
}

TEST_F(Inspector, PausesScrubsAndPlaysAnimationsAndChangesVariables) {
    ui->drop(animatedAge(Game::Moul).write(folder / "animated/dat"));
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_EQ(ui->document().story.seconds, 0.5);
    ui->click("Pause");
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_EQ(ui->document().story.seconds, 0.5);
    ui->click("Time");
    EXPECT_NEAR(ui->document().story.seconds, 30, 1);

    ui->click("State tab");
    ui->click("Play Door: open");
    ui->click("Speed of time");
    ui->click("2×");
    ui->frame({.elapsedSeconds = 0.5F});
    EXPECT_NEAR(ui->document().pose.objects[ui->document().scene.findObject("Door")][3].z, 8.5, 1e-3);

    ui->click("Value of gateShown");
    ui->workspace().reveal(ui->document().scene.findObject("Gate"));
    ui->settle();
    EXPECT_TRUE(ui->shows("The age variable gateShown is 0"));
    EXPECT_THAT(viewOptions(ui->document()).options, HasSubstr(":set=gateShown=0'"));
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

TEST_F(Inspector, SwitchesToEachMode) {
    ui->click("View tab");
    for (const plan::ViewModeInfo& info : std::span(plan::kViewModes).subspan(1)) {
        const Image before = picture();
        ui->click("Mode");
        ui->click(info.label);
        EXPECT_EQ(ui->picture().plan().settings.mode, info.mode);
        EXPECT_GT(shareDiffering(picture(), before, 8), 0.01) << info.name;
    }
}

TEST_F(Inspector, StepsThroughTheFrameAndTellsAPixelsHistory) {
    const Image whole = picture();
    ui->click("Frame tab");
    ui->click("−");
    EXPECT_GT(shareDiffering(picture(), whole, 8), 0.005) << "the pane, which is last, has gone";
    ui->click("Draws", {0, 0.5F});
    EXPECT_THAT(centerOf(picture()), isColor(26, 26, 51)) << "only the background is left";
    ui->click("+");
    ui->click("Depth");
    EXPECT_LT(centerOf(picture()).b, 30) << "the dome is far away";
    ui->click("Colour");
    ui->click("Draws", {0.99F, 0.5F});

    ui->clickWorld({9, -3, 2});
    std::vector<std::string> events;
    for (const render::PixelEvent& event : ui->picture().pixelHistory) {
        const plan::ViewPlan& plan = ui->picture().plan();
        events.push_back(fmt::format("{} {} {}", ui->document().scene.nameOf(plan.spanOf(plan.draws[event.draw])),
                                     event.passedDepthTest, event.wroteDepth));
    }
    ASSERT_THAT(events, testing::IsSupersetOf({"Floor true true", "Pane true false"}));
    EXPECT_TRUE(ui->shows("passed, kept depth"));
    const Extent pixel = *ui->picture().tracedPixel;
    EXPECT_THAT(whole.at(pixel.x, pixel.y), isNear(ui->picture().pixelHistory.back().color * 255.0F, 2));
}

TEST_F(Inspector, APixelsHistoryHasTheDrawsThatFailedTheDepthTest) {
    TestAge other;
    other.main.spawnPoint("LinkInPointDefault", {0, -30, -5.5F});
    other.card("Wall", {}, other.paint(vec3(1)));
    other.card("Behind", {0, 9, 0}, other.paint(vec3(1, 0, 0)), 10, author::kCutOut);
    open(other);
    ui->click("Frame tab");
    ui->click("Scene");
    ASSERT_EQ(ui->picture().pixelHistory.size(), 2U);
    EXPECT_FALSE(ui->picture().pixelHistory[1].passedDepthTest);
    EXPECT_NEAR(ui->picture().pixelHistory[1].feet, 39, 0.01);
    EXPECT_EQ(selected(), "Wall");
}

TEST_F(Inspector, ABookmarkAndASettingAreThereAfterARestart) {
    ui->drag("Scene", {80, 20});
    const plan::Camera saved = ui->document().camera;
    ui->press(GLFW_KEY_B);
    ui->click("View tab");
    ui->click("Fog");
    ui.reset();

    ui.emplace(folder / "settings");
    ui->click(utf8(age));
    EXPECT_NE(ui->document().camera, saved);
    ui->click("Age tab");
    ui->click("Go");
    EXPECT_EQ(ui->document().camera, saved);
    EXPECT_FALSE(ui->document().settings.fog);
    EXPECT_EQ(listFolder(age.parent_path()).size(), 4U) << "nothing is written into the game";
}

TEST_F(Inspector, LoadsAndUnloadsPagesKeepingTheView) {
    TestAge other;
    other.main.spawnPoint("LinkInPointDefault", {0, -30, 0});
    other.card("Card", {}, other.paint(vec3(1)));
    author::PageBuilder& later = other.page("Later", format::ListedPage::kLoadedByScript);
    later.addMesh(later.object("Extra"), author::card(vec2(1)), other.paint(vec3(1)));
    open(other);
    ui->click("Card");
    ui->drag("Scene", {30, 0});
    const plan::Camera camera = ui->document().camera;
    ui->click("Age tab");
    ui->click("Load Later");
    EXPECT_TRUE(drawn().contains("Extra, part 1"));
    EXPECT_EQ(ui->document().camera, camera);
    EXPECT_EQ(selected(), "Card");
    ui->click("Load Later");
    EXPECT_FALSE(drawn().contains("Extra, part 1"));
}

TEST_F(Inspector, NamesAreTextAndProblemsLeadToTheirObject) {
    TestAge other;
    other.card("100%s##%n caf\xE9", {},
               other.main.material("%s%s", {{.texture = {{999}, Class::plMipmap, 1, 0xFF, {}, "Gone"}}}));
    open(other);
    ui->click("100%s##%n café");
    EXPECT_EQ(selected(), "100%s##%n café");
    ui->workspace().run(ui::command::Select{});
    ui->click("2 problems");
    EXPECT_TRUE(ui->shows("its layer \"%s%s_Layer0\""));
    ui->click("100%s##%n café");
    EXPECT_EQ(selected(), "100%s##%n café");
}

TEST_F(Inspector, ACopiedViewRendersTheSamePicture) {
    ui->drag("Scene", {-40, 25});
    ui->press(GLFW_KEY_2);
    ui->press(GLFW_KEY_C, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    const std::string command = fmt::format("'{}/ageview' render -o '{}' {}", utf8(platform::programFolder()),
                                            utf8(folder / "view.png"), ImGui::GetClipboardText());
    ASSERT_EQ(run({"sh", "-c", command}).status, 0) << command;
    EXPECT_LT(shareDiffering(decodeImageFile(contentOf(folder / "view.png"), 1U << 30), picture(), 2), 0.001);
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

TEST_F(Inspector, AStillSceneDrawsNoNewFrames) {
    const std::uint64_t frames = ui->picture().frameCount();
    ui->click("Textures tab");
    ui->settle();
    EXPECT_EQ(ui->picture().frameCount(), frames);
    EXPECT_EQ(ui->secondsToNextFrame(), std::nullopt);
}

TEST_F(Inspector, TheOutlinerDrawsOnlyTheRowsInView) {
    TestAge other;
    for (int i = 0; i < 50'000; ++i) {
        other.main.object(fmt::format("Thing{}", i), std::nullopt);
    }
    open(other);
    ui->workspace().run(ui::command::Select{ui->document().scene.findObject("Thing49990")});
    ui->settle();
    EXPECT_TRUE(ui->shows("Thing49989"));
    EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 10'000);
}

TEST(Manual, ItsTableOfKeysIsTheKeySheet) {
    std::string table = "| Group | Key | Does |\n|---|---|---|\n";
    for (const ui::KeyHelp& help : ui::keyHelp()) {
        table += fmt::format("| {} | {} | {} |\n", help.group, help.keys, help.effect);
    }
    const fs::path path = sourceFolder() / "docs/keys.md";
    const std::string page = "# Keys\n\nF1 shows the same list in the window.\n\n" + table;
    if (platform::environment("AGEVIEW_UPDATE_DOCS")) {
        writeFile(path, asBytes(page));
    }
    EXPECT_EQ(textOf(path), page) << "scripts/update-docs rewrites it";
}

} // namespace
} // namespace ageview::test
