#include "support/inspector.h"

#include <fmt/format.h>

// One object, one texture, one frame.
namespace ageview::test {
namespace {

TEST_F(Inspector, IsolatesAnObjectThenAPartThenALayerAndPropertiesFollow) {
    const plan::Camera before = ui->document().camera;
    ui->clickWorld(kOnCrate);
    ui->click("Isolate");
    EXPECT_EQ(drawn(), (std::set<std::string>{"Crate, part 1", "Lid, part 1"}));
    const plan::Camera whole = ui->document().camera;
    ui->drag("Scene", {60, 10});
    EXPECT_THAT(ui->document().camera.focus(), isNear(whole.focus(), 1e-3)) << "the camera orbits";

    ui->click("Isolated part");
    ui->click("Lid, part 1");
    EXPECT_EQ(drawn(), std::set<std::string>{"Lid, part 1"});
    EXPECT_THAT(ui->document().camera.focus(), isNear(vec3(-9, 0, 6), 1e-3));
    EXPECT_LT(ui->document().camera.focusDistance, whole.focusDistance / 2);
    EXPECT_TRUE(ui->shows("1 part · 12 triangles"));

    ui->click("Isolated layer");
    ui->click("Crate_Layer1");
    ASSERT_EQ(ui->picture().plan().textures.size(), 1U);
    EXPECT_EQ(ui->document().scene.textures[ui->picture().plan().textures[0]].origin.name, "Disc");
    enlargeProperties();
    EXPECT_TRUE(ui->shows("Disc") && ui->shows("Alpha")) << "the second layer's texture and blend flag";

    ui->click("Back to the whole age");
    EXPECT_EQ(ui->document().camera, before);
    EXPECT_TRUE(drawn().contains("Floor, part 1"));
}

TEST_F(Inspector, InTheStudioSelectingSomethingElseIsolatesThatAndUndoGoesBack) {
    ui->click("Crate");
    ui->press(GLFW_KEY_I);
    ui->click("Ball");
    ui->press(GLFW_KEY_F);
    EXPECT_EQ(drawn(), std::set<std::string>{"Ball, part 1"});
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(ui->selected(), "Crate");
    EXPECT_TRUE(drawn().contains("Crate, part 1"));
}

TEST_F(Inspector, TheStudioSeesAFloorFromAboveOnNeutralGreyWithAGridAndNoFog) {
    ui->click("Floor");
    ui->press(GLFW_KEY_I);
    EXPECT_THAT(glm::degrees(-ui->document().camera.pitchRadians), testing::AllOf(testing::Gt(20), testing::Lt(50)));
    EXPECT_FALSE(ui->picture().plan().settings.fog);
    const Image studio = picture();
    EXPECT_THAT(glm::ivec3(studio.at(2, 2)), isColor(0x26, 0x2A, 0x33, 6));
    const auto lowestRow = std::span(studio.pixels).last(studio.size.x).first(100);
    EXPECT_TRUE(std::ranges::any_of(lowestRow, [](Rgba pixel) { return pixel.r > 0x26 + 10; })) << "a line of the grid";
    EXPECT_EQ(ui->document().settings, plan::Settings());
}

TEST_F(Inspector, ViewsATextureByChannelAndLevelBesideThePanelsAndStepsToTheNext) {
    ui->click("Thumbnail of Checker");
    EXPECT_TRUE(ui->shows("Crate")) << "the outliner stays";
    ui->pointAt("Texels", vec2(6.5F / 16));
    const Rgba texel = ui->document().scene.textures[ui->document().viewedTexture].readFaces()[0].image(0).at(6, 6);
    EXPECT_NEAR(texel.r, 0.9 * 255, 8) << "a light square";
    EXPECT_TRUE(ui->shows(fmt::format("Texel 6, 6: R {}  G {}  B {}  A 255", texel.r, texel.g, texel.b)));

    const ui::Rect canvas = ui->rectOf("Texture canvas");
    const Extent light(canvas.center() - 60.0F);
    ui->click("Channels");
    ui->click("G");
    EXPECT_THAT(glm::ivec3(ui->screenshot().at(light.x, light.y)), isColor(204, 204, 204, 4));
    ui->click("Mip level");
    ui->click("Level 2: 4 × 4");
    ui->queue.push(ui::InputQueue::Move{vec2(light)});
    ui->settle();
    EXPECT_TRUE(ui->shows("Texel 1, 1"));

    ui->press(GLFW_KEY_PERIOD);
    EXPECT_EQ(ui->selected(), "Cube");
    ui->click("Cube face");
    EXPECT_TRUE(ui->shows("Top (+Z)"));
}

TEST_F(Inspector, TheSelectionsUvLayoutLiesOverItsTextureAndItsLightmap) {
    ui->clickWorld(kOnFloor);
    for (const char* thumbnail : {"Thumbnail of Checker", "Thumbnail of Lightmap"}) {
        ui->click(thumbnail);
        EXPECT_EQ(ui->selected(), "Floor");
        EXPECT_TRUE(ui->shows("UVs of 1 part")) << thumbnail;
    }
    // The floor's second channel has two by two squares on the lightmap, so edges cross at its centre.
    const Extent middle(ui->rectOf("Texture canvas").center());
    const Image with = ui->screenshot();
    ui->click("UV layout");
    const Image without = ui->screenshot();
    EXPECT_NE(with.at(middle.x, middle.y - 50), without.at(middle.x, middle.y - 50));
    EXPECT_EQ(with.at(middle.x + 20, middle.y - 70), without.at(middle.x + 20, middle.y - 70));
}

TEST_F(Inspector, SwitchesToEachMode) {
    for (const plan::ViewModeInfo& info : std::span(plan::kViewModes).subspan(1)) {
        const Image before = picture();
        ui->click("View mode");
        ui->click(info.label);
        EXPECT_EQ(ui->picture().plan().settings.mode, info.mode);
        EXPECT_GT(shareDiffering(picture(), before, 8), 0.01) << info.name;
    }
}

TEST_F(Inspector, ASplitShowsTwoModesAndItsDividerDrags) {
    const auto floorAt = [&](float share) {
        const Extent place(ui->placeOf("Scene", {share, 0.97F}));
        return glm::ivec3(ui->screenshot().at(place.x, place.y));
    };
    const glm::ivec3 shaded = floorAt(0.3F);
    ui->click("Split compare");
    ui->click("Compared mode");
    ui->click("Normals");
    EXPECT_EQ(floorAt(0.3F), shaded);
    EXPECT_THAT(floorAt(0.7F), isColor(128, 128, 255));
    ui->drag("Split", {-300, 0});
    EXPECT_THAT(floorAt(0.3F), isColor(128, 128, 255));
}

TEST_F(Inspector, TheGizmoLooksAlongAnAxis) {
    ui->click("Look from the right");
    EXPECT_THAT(ui->document().camera.forward(), isNear(vec3(-1, 0, 0), 1e-4));
    EXPECT_TRUE(ui->document().camera.orthographic);
    EXPECT_FALSE(ui->picture().plan().settings.fog);
}

TEST_F(Inspector, StepsThroughTheFrameAndTellsAPixelsHistory) {
    const Image whole = picture();
    ui->click("Frame tab");
    ui->click("One draw fewer");
    EXPECT_GT(shareDiffering(picture(), whole, 8), 0.005) << "the pane, which is last, has gone";
    ui->click("Draws", {0.01F, 0.5F});
    EXPECT_THAT(centerOf(picture()), isColor(26, 26, 51)) << "only the background is left";
    ui->click("One draw more");
    ui->click("Depth buffer");
    EXPECT_LT(centerOf(picture()).b, 30) << "the dome is far away";
    ui->click("Reset: Stopped after draw 1");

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
    ui->click("Scene");
    ui->click("Frame tab");
    ASSERT_EQ(ui->picture().pixelHistory.size(), 2U);
    EXPECT_FALSE(ui->picture().pixelHistory[1].passedDepthTest);
    EXPECT_NEAR(ui->picture().pixelHistory[1].feet, 39, 0.01);
    EXPECT_EQ(ui->selected(), "Wall");
}

TEST_F(Inspector, SizesAreSortedByWeightAndByAnyOtherColumn) {
    ui->click("Sizes tab");
    ui->click("Objects");
    const float top = ui->placeOf("Ball").y;
    EXPECT_GT(top, ui->placeOf("Sort by Name").y);
    ui->click("Sort by Triangles");
    EXPECT_EQ(ui->placeOf("Pane").y, ui->placeOf("Sort by Name").y + 26) << "two triangles";
    ui->click("Sort by Name");
    EXPECT_LT(ui->placeOf("Crate").y, ui->placeOf("Dome").y);
    ui->click("Crate");
    EXPECT_EQ(ui->selected(), "Crate");
}

TEST_F(Inspector, ChoosingALayersCardInTheStudioChangesNeitherThePictureNorWhatIsSelected) {
    enlargeProperties();
    ui->search("obj:Crate", GLFW_MOD_SHIFT);
    ui->workspace().reveal(
        ui->document()
            .scene.spans[ui->document().scene.objects[ui->document().scene.findObject("Crate")].spans[0]]
            .material);
    ui->settle();
    const ui::Subject material = ui->document().selection.current();
    ui->click("Choose Crate_Layer1");
    EXPECT_EQ(ui->document().selection.current(), material);
    EXPECT_TRUE(ui->document().selection.selected().layer);
    EXPECT_FALSE(ui->picture().plan().settings.onlyLayer);
}

TEST_F(Inspector, TheMapShowsWhereOneIsAndLeadsToAnyGround) {
    ui->press(GLFW_KEY_T);
    EXPECT_TRUE(ui->shows("You are here"));
    ui->clickWorld(kOnFloor, GLFW_MOUSE_BUTTON_RIGHT);
    ui->click("Go here");
    EXPECT_THAT(ui->document().camera.eye, isNear(kOnFloor + scene::kEyeHeight * kUp, 0.3));
    EXPECT_FALSE(ui->document().hasClearView());
}

TEST_F(Inspector, WhatComesAfterTheStopOfAFrameIsNotCalledDrawn) {
    ui->click("Crate");
    ui->picture().inspection.drawCount = 0;
    ui->settle();
    EXPECT_TRUE(ui->shows("stopped before its first draw"));
}

} // namespace
} // namespace ageview::test
