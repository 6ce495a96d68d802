#include "support/inspector.h"
#include "support/wired_age.h"

#include <fmt/format.h>

// Finding things, selecting them, and what Properties then says.
namespace ageview::test {
namespace {

using testing::HasSubstr;

TEST_F(Inspector, ThePaletteIsFinishedFromTheKeyboardAndStartsAfresh) {
    ui->press(GLFW_KEY_F, GLFW_MOD_CONTROL);
    ui->type("crate");
    ui->press(GLFW_KEY_DOWN);
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(ui->document().selection.current(), ui::Subject(ui->document().scene.findObject("Crate")));
    EXPECT_LT(glm::distance(ui->document().camera.focus(), kOnCrate), 4);

    ui->press(GLFW_KEY_F, GLFW_MOD_CONTROL);
    EXPECT_TRUE(ui->shows("Recent"));
    ui->type("ball");
    ui->press(GLFW_KEY_ENTER, GLFW_MOD_SHIFT);
    EXPECT_EQ(drawn(), std::set<std::string>{"Ball, part 1"});

    ui->search("> bakd");
    EXPECT_EQ(ui->document().settings.mode, plan::ViewMode::Baked);
    ui->search("tex:dis");
    EXPECT_TRUE(ui->shows("Texture canvas"));

    ui->press(GLFW_KEY_K, GLFW_MOD_CONTROL);
    ui->type("zzz");
    EXPECT_TRUE(ui->shows("Nothing here matches “zzz”."));
    ui->press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    EXPECT_TRUE(ui->shows("Open an age"));
}

TEST_F(Inspector, OneFilterListsAllKindsWithTheExactMatchFirstAndKeysDoNotActMeanwhile) {
    TestAge other;
    const Key material = other.main.material("Oak", {{.texture = other.main.texture("oak", Image({4, 4}, Rgba(255)))}});
    other.card("AnOak", {}, material);
    other.card("OakNear", {}, material);
    other.card("Elm", {}, other.paint(vec3(1)));
    open(other);
    ui->click("Filter");
    ui->type("OAK");
    ui->press(GLFW_KEY_5);
    EXPECT_EQ(ui->document().settings.mode, plan::ViewMode::Shaded);
    EXPECT_FALSE(ui->shows("Elm"));
    EXPECT_LT(ui->placeOf("Oak").y, ui->placeOf("OakNear").y);
    EXPECT_LT(ui->placeOf("OakNear").y, ui->placeOf("AnOak").y);
    EXPECT_TRUE(ui->shows("Thumbnail of oak"));

    ui->click("Kinds to list");
    ui->click("Hide all that is listed");
    EXPECT_EQ(drawn(), std::set<std::string>{"Elm, part 1"});
    ui->click("Reset: 2 hidden");
    EXPECT_EQ(drawn().size(), 3U);
}

TEST_F(Inspector, TheOutlinerIsInNaturalOrderAndStartsAtTheTopInEachAge) {
    const auto rocks = [&](const char* name) {
        author::AgeBuilder other(name, Game::Moul);
        for (int i = 40; i > 0; --i) {
            other.page("Main").object(fmt::format("Rock{}", i));
        }
        open(other);
    };
    rocks("One");
    EXPECT_LT(ui->placeOf("Rock1").y, ui->placeOf("Rock2").y);
    EXPECT_FALSE(ui->shows("Rock10"));
    ui->scroll("Rock2", -50);
    EXPECT_TRUE(ui->shows("Rock40"));
    ui->press(GLFW_KEY_F5);
    EXPECT_TRUE(ui->shows("Rock40")) << "a reload keeps the place";
    rocks("Two");
    EXPECT_TRUE(ui->shows("Rock2"));
    EXPECT_FALSE(ui->shows("Rock40"));
}

TEST_F(Inspector, PickingOutlinesAndSeesThroughCutOutHoles) {
    const Image before = picture();
    ui->clickWorld(kOnCrate);
    EXPECT_EQ(ui->selected(), "Crate");
    EXPECT_GT(shareDiffering(picture(), before, 40), 0.001);
    ui->clickWorld({3, -8, 1});
    EXPECT_THAT(ui->selected(), HasSubstr("Tufts"));
    ui->clickWorld({3.9F, -8, 1.9F});
    EXPECT_EQ(ui->selected(), "Floor");
}

TEST_F(Inspector, AnOutlineIsFaintWhereItsObjectIsHidden) {
    TestAge other;
    other.card("Seen", {-8, 0, 0}, other.paint(vec3(0)));
    other.card("Hidden", {8, 10, 0}, other.paint(vec3(0)));
    other.card("Wall", {8, 0, 0}, other.paint(vec3(0)), 14);
    open(other);
    ui->workspace().run(ui::command::MoveCamera{{.eye = {0, -40, 0}}});
    for (const auto& [name, red] : {std::pair("Seen", 255), {"Hidden", 64}}) {
        ui->click(name);
        const Image outlined = picture();
        const auto amber = [](Rgba pixel) { return pixel.r > 2 * pixel.b ? pixel.r : 0; };
        EXPECT_NEAR(amber(std::ranges::max(outlined.pixels, {}, amber)), red, 2) << name;
    }
}

TEST_F(Inspector, ARowKeepsTheSelectionsColourUnderThePointer) {
    ui->click("Ball");
    const Extent place(ui->placeOf("Hide Ball") - vec2(40, 0));
    const glm::ivec3 color = ui->screenshot().at(place.x, place.y);
    EXPECT_GT(color.r, color.b + 20);
}

TEST_F(Inspector, CtrlAddsAltListsAndAMenuActsOnItsOwnThing) {
    ui->clickWorld(kOnCrate);
    ui->clickWorld({0, -3, 3}, 0, GLFW_KEY_LEFT_CONTROL);
    EXPECT_TRUE(ui->shows("and 1 more"));
    ui->press(GLFW_KEY_H);
    EXPECT_FALSE(drawn().contains("Ball, part 1") || drawn().contains("Crate, part 1"));
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_TRUE(ui->shows("Undone: Hide 2 things"));

    ui->clickWorld({9, -3, 2}, 0, GLFW_KEY_LEFT_ALT);
    EXPECT_LT(ui->placeOf("Pane, part 1").y, ui->placeOf("Floor, part 1").y);
    ui->click("Floor, part 1");
    EXPECT_EQ(ui->selected(), "Floor");

    ui->click("Crate", vec2(0.5F), GLFW_MOUSE_BUTTON_RIGHT);
    ui->click("Hide");
    EXPECT_EQ(ui->selected(), "Floor");
    EXPECT_FALSE(drawn().contains("Crate, part 1"));
}

TEST_F(Inspector, BackGoesThroughSelectionsAndJumpsOfTheCamera) {
    const plan::Camera start = ui->document().camera;
    ui->click("Ball");
    ui->doubleClick("Crate");
    const plan::Camera framed = ui->document().camera;
    EXPECT_NE(framed, start);
    ui->press(GLFW_KEY_LEFT, GLFW_MOD_ALT);
    EXPECT_EQ(ui->document().camera, start);
    ui->press(GLFW_KEY_LEFT, GLFW_MOD_ALT);
    EXPECT_EQ(ui->selected(), "Ball");
    ui->click("Forward");
    ui->click("Forward");
    EXPECT_EQ(ui->document().camera, framed);
}

TEST_F(Inspector, SaysWhySomethingIsNotDrawn) {
    ui->clickWorld(kOnCrate);
    ui->press(GLFW_KEY_H);
    EXPECT_TRUE(ui->shows("You have hidden it."));
    ui->click("Ball");
    ui->workspace().run(ui::command::MoveCamera{{.eye = {0, -100, 5}}});
    ui->settle();
    EXPECT_TRUE(ui->shows("want the camera inside Room"));
    ui->pointAt("Crate");
    ui->wait(0.6F);
    EXPECT_TRUE(ui->shows("You have hidden it.")) << "in the row's tooltip";
}

TEST_F(Inspector, TwoClicksLeadFromAPixelToItsLayerAndLinksLeadOnAndBack) {
    ui->clickWorld(kOnCrate);
    ui->click("Crate_Layer0");
    EXPECT_EQ(ui->selected(), "Crate_Layer0");
    ui->click("Checker");
    ui->press(GLFW_KEY_U);
    EXPECT_TRUE(ui->shows("Floor_Layer0")) << "it is used by that too";
    EXPECT_TRUE(ui->shows("plLayer · Yard"));
    ui->click("Back");
    ui->click("Menu of the selection");
    ui->click("Copy properties");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("Texture: Checker (plMipmap)"));
}

TEST_F(Inspector, FollowsLinksThroughSoftVolumesAndKeepsOneSelectedOverAReload) {
    enlargeProperties();
    ui->search("light:Lamp");
    ui->click("Room");
    const auto type = [&] { return inspect::originOf(ui->document().scene, ui->document().selection.current()).type; };
    EXPECT_EQ(type(), Class::plSoftVolumeUnion);
    EXPECT_TRUE(ui->shows("At the camera"));
    ui->press(GLFW_KEY_F5);
    EXPECT_EQ(ui->workspace().viewer.documentCount(), 2U);
    EXPECT_EQ(type(), Class::plSoftVolumeUnion);
    ui->search("rec:plVisRegion");
    EXPECT_TRUE(ui->shows("shows its members only to a camera inside it"));
    ui->click("Isolate");
    EXPECT_EQ(drawn(), std::set<std::string>{"Ball, part 1"});
}

TEST_F(Inspector, FindsAnyRecordShowsItsStoredFieldsAndFollowsItsKeys) {
    enlargeProperties();
    ui->search("rec:CamMap");
    EXPECT_TRUE(ui->shows("Depth bits"));
    ui->scroll("Depth bits", -30);
    ui->click("Pane");
    EXPECT_EQ(ui->document().selection.current(), inspect::Subject(ui->document().scene.findObject("Pane")));
}

TEST_F(Inspector, ALightIsSwitchedOffOrShownAlone) {
    const auto lightsOnBall = [&] {
        const plan::ViewPlan& plan = ui->picture().plan();
        std::set<std::string> names;
        for (const world::LightUse& use :
             std::ranges::find(plan.items, spanNamed(*ui->picture().scene, "Ball"), &plan::Item::span)
                 ->lights.ordinary) {
            names.insert(ui->document().scene.lights[use.light].origin.name);
        }
        return names;
    };
    ui->search("light:Lamp");
    ui->press(GLFW_KEY_HOME);
    ui->press(GLFW_KEY_H);
    EXPECT_EQ(lightsOnBall(), std::set<std::string>{"Spot"});
    EXPECT_TRUE(ui->shows("1 light off") && ui->shows("You have switched it off."));
    ui->press(GLFW_KEY_I);
    EXPECT_EQ(lightsOnBall(), std::set<std::string>{"Lamp"});
    ui->press(GLFW_KEY_H, GLFW_MOD_SHIFT);
    EXPECT_EQ(lightsOnBall().size(), 2U);
}

TEST_F(Inspector, ARegionIsFramedWhereItsColliderIsAndMarked) {
    WiredAge other;
    const Key region = other.main.object("Far", std::nullopt);
    author::addCollider(other.main, region,
                        {.shape = author::Solid::Shape::Box, .center = {90, 40, 3}, .halfSize = vec3(3)});
    open(other);
    ui->click("Far");
    ui->press(GLFW_KEY_F);
    EXPECT_THAT(ui->document().camera.focus(), isNear(vec3(90, 40, 3), 0.01));
    EXPECT_EQ(std::ranges::count(ui->sightings(), "Far", &ui::Sighting::name), 4)
        << "its row, twice; the title; the marker";
}

TEST_F(Inspector, NamesAreTextAndProblemsAreGroupedAndLeadToTheirObject) {
    TestAge other;
    other.card("100%s##%n caf\xE9", {},
               other.main.material("%s%s", {{.texture = {{999}, Class::plMipmap, 1, 0xFF, {}, "Gone"}}}));
    open(other);
    ui->click("100%s##%n café");
    EXPECT_EQ(ui->selected(), "100%s##%n café");
    ui->press(GLFW_KEY_ESCAPE);
    ui->click("Problems tab");
    EXPECT_TRUE(ui->shows("No link-in point"));
    ui->click("Missing textures");
    EXPECT_TRUE(ui->shows("its layer \"%s%s_Layer0\""));
    ui->click("100%s##%n café");
    EXPECT_EQ(ui->selected(), "100%s##%n café");
}

TEST_F(Inspector, ListsDrawOnlyTheRowsInView) {
    TestAge other;
    const Key material = other.paint(vec3(1));
    for (int i = 0; i < 20'000; ++i) {
        i % 10 == 0 ? other.card(fmt::format("Thing{}", i), {}, material, 1)
                    : other.main.object(fmt::format("Thing{}", i), std::nullopt);
    }
    open(other);
    const auto expectLittleDrawn = [&] { EXPECT_LT(ui->sightings().size(), 300U); };
    ui->search("Thing19990");
    EXPECT_TRUE(ui->shows("Thing19989"));
    expectLittleDrawn();
    ui->click("Sizes tab");
    ui->click("Objects");
    ui->search("mat:");
    ui->press(GLFW_KEY_U);
    expectLittleDrawn();
    ui->click("Frame tab");
    ui->press(GLFW_KEY_K, GLFW_MOD_CONTROL);
    ui->type("obj:t");
    expectLittleDrawn();
}

} // namespace
} // namespace ageview::test
