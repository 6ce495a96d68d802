#include "support/folders.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/wired_age.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

namespace ageview::test {
namespace {

using namespace author;

constexpr vec3 kOnButton{5, 11, 5};

struct Operating : testing::Test {
    TempFolder folder;
    WiredAge age = playgroundAge();
    InterfaceDriver ui{folder / "settings"};

    void explore() {
        ui.drop(age.write(folder / "dat"));
        ui.press(GLFW_KEY_TAB);
    }

    float heightOf(const char* name) { return ui.document().pose.objects[ui.document().scene.findObject(name)][3].z; }
};

TEST_F(Operating, AHandShowsWhatAClickWillOperateAndUndoTakesItBack) {
    explore();
    ui.pointAtWorld({0, 13.5F, 4});
    EXPECT_EQ(ImGui::GetMouseCursor(), ImGuiMouseCursor_Arrow);
    ui.pointAtWorld(kOnButton);
    EXPECT_EQ(ImGui::GetMouseCursor(), ImGuiMouseCursor_Hand);
    ui.clickWorld(kOnButton);
    ui.wait(2.2F);
    EXPECT_EQ(heightOf("Door"), 12);
    EXPECT_TRUE(inspect::isNothing(ui.document().selection.current()));
    ui.press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(heightOf("Door"), 4);
    ui.press(GLFW_KEY_Y, GLFW_MOD_CONTROL);
    EXPECT_EQ(heightOf("Door"), 12);
}

TEST_F(Operating, TheLogSaysWhyAClickDidNothingAndItsNamesAreLinks) {
    ui.drop(age.write(folder / "dat"));
    ui.press(GLFW_KEY_G);
    ui.click("State tab");
    ui.clickWorld(kOnButton, 0, GLFW_KEY_LEFT_SHIFT);
    EXPECT_TRUE(ui.shows("Button did not fire: outside its region NearButton"));
    ui.click("NearButton");
    EXPECT_EQ(ui.document().selection.current(), ui::Subject(ui.document().scene.findObject("NearButton")));
    ui.press(GLFW_KEY_TAB);
    ui.pointAtWorld(kOnButton);
    EXPECT_TRUE(ui.shows("Come closer"));
}

TEST_F(Operating, TheLogicSectionShowsWhatAClickSetsOffAndOperatesIt) {
    ui.workspace().preferences.outlinerShare = 0.15F;
    ui.drop(age.write(folder / "dat"));
    ui.clickWorld(kOnButton);
    EXPECT_EQ(ui.selected(), "Button");
    EXPECT_TRUE(ui.shows("Only from inside") && ui.shows("xAgeSDLBoolToggle") && ui.shows("= 1"));
    ui.click("Operate");
    ui.wait(2.2F);
    EXPECT_EQ(heightOf("Door"), 12);
    EXPECT_TRUE(ui.shows("= 0"));
}

TEST_F(Operating, ABookAsksBeforeItLinksAndThereIsAWayBack) {
    WiredAge(Game::Moul, "Other", 101).write(folder / "dat");
    explore();
    ui.clickWorld({-4, 8, 5});
    EXPECT_TRUE(ui.shows("Link to Other?"));
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_FALSE(ui.shows("Link to Other?"));
    ui.clickWorld({-4, 8, 5});
    ui.press(GLFW_KEY_ENTER);
    ui.wait(1.2F);
    EXPECT_EQ(ui.title, "Other - ageview");
    ui.press(GLFW_KEY_B, GLFW_MOD_SHIFT);
    ui.click("Back to Playground");
    ui.wait(0.5F);
    EXPECT_EQ(ui.title, "Playground - ageview");
    ui.press(GLFW_KEY_B, GLFW_MOD_SHIFT);
    ui.click("Absent");
    EXPECT_TRUE(ui.shows("not installed"));
}

TEST_F(Operating, APuzzleOffersItsRespondersToTheVisitor) {
    age.script("agePuzzle", {keyParameter(1, addClickable(age.main, age.block("Dial", {0, 6, 5}), {})),
                             keyParameter(2, age.player("Left")), keyParameter(3, age.player("Right"))});
    explore();
    ui.clickWorld({0, 5, 5});
    EXPECT_TRUE(ui.shows("agePuzzle, a script that only the game can run"));
    ui.click("States of PlayRight");
    ui.click("Fast-forward state 0");
    EXPECT_EQ(heightOf("Right"), 2);
    ui.click("Walk through exclude regions");
    EXPECT_TRUE(ui.document().state().liberties.passesExcludeRegions);
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_FALSE(ui.shows("agePuzzle"));
}

TEST_F(Operating, TimeGoesOnWhileATextureIsOpen) {
    age.main.texture("Flat", Image({4, 4}, Rgba(255)));
    ui.drop(age.write(folder / "dat"));
    ui.click("Thumbnail of Flat");
    ui.wait(1);
    EXPECT_NEAR(ui.document().story.seconds, 1, 1e-3);
}

} // namespace
} // namespace ageview::test
