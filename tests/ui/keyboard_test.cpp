#include "support/inspector.h"
#include "support/wired_age.h"
#include "ui/actions.h"

#include <fmt/format.h>

// The window without a mouse.
namespace ageview::test {
namespace {

TEST_F(Inspector, ArrowsMoveInTheListThatWasClickedAndNotTheCamera) {
    const plan::Camera camera = ui->document().camera;
    ui->click("Ball");
    ui->press(GLFW_KEY_DOWN);
    EXPECT_EQ(ui->selected(), "Crate");
    ui->press(GLFW_KEY_RIGHT);
    ui->press(GLFW_KEY_DOWN);
    EXPECT_EQ(ui->selected(), "Lid");
    ui->press(GLFW_KEY_LEFT);
    ui->press(GLFW_KEY_LEFT);
    EXPECT_FALSE(ui->document().selection.selected().has(ui->document().scene.findObject("Lid")));
    ui->press(GLFW_KEY_DOWN);
    EXPECT_EQ(ui->selected(), "Dome");
    ui->wait(0.3F, {GLFW_KEY_DOWN});
    EXPECT_EQ(ui->document().camera, camera);

    ui->clickWorld(kOnFloor);
    ui->wait(0.3F, {GLFW_KEY_DOWN});
    EXPECT_NE(ui->document().camera, camera);
}

TEST_F(Inspector, AHeldArrowGoesOnThroughALongList) {
    TestAge other;
    for (int i = 1; i <= 40; ++i) {
        other.main.object(fmt::format("Rock{}", i));
    }
    open(other);
    ui->click("Rock1");
    for (int step = 0; step < 25; ++step) {
        ui->queue.push(ui::InputQueue::KeyDown{{GLFW_KEY_DOWN}, step > 0});
        ui->frame();
        ui->frame();
    }
    ui->queue.push(ui::InputQueue::KeyUp{GLFW_KEY_DOWN});
    ui->settle();
    EXPECT_EQ(ui->selected(), "Rock26");
    EXPECT_TRUE(ui->shows("Rock25"));
}

TEST_F(Inspector, F6GoesRoundThePanelsAndEnterPressesWhatHasTheFocus) {
    ui->search("obj:Ball");
    ui->press(GLFW_KEY_F6); // The picture's own controls.
    ui->press(GLFW_KEY_F6);
    ui->press(GLFW_KEY_DOWN);
    EXPECT_EQ(ui->selected(), "Crate") << "the outliner is entered at the selection";

    ui->press(GLFW_KEY_F6);
    ui->press(GLFW_KEY_RIGHT);
    ui->press(GLFW_KEY_RIGHT);
    ui->press(GLFW_KEY_ENTER);
    EXPECT_TRUE(ui->shows("2 hidden")) << "Properties is entered at Frame";

    ui->press(GLFW_KEY_F6);
    ui->press(GLFW_KEY_RIGHT);
    ui->press(GLFW_KEY_RIGHT);
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(ui->workspace().screen.tab, ui::DrawerTab::Frame);

    ui->press(GLFW_KEY_F6); // The top bar.
    ui->press(GLFW_KEY_F6);
    const plan::Camera camera = ui->document().camera;
    ui->wait(0.2F, {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT});
    EXPECT_LT(ui->document().camera.yawRadians, camera.yawRadians);
    EXPECT_EQ(ui->document().camera.eye, camera.eye);
}

TEST_F(Inspector, MenusAreWorkedByArrowsAndEnter) {
    ui->search("obj:Ball");
    ui->press(GLFW_KEY_F10, GLFW_MOD_SHIFT);
    ui->press(GLFW_KEY_DOWN);
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(drawn(), std::set<std::string>{"Ball, part 1"});

    ui->press(GLFW_KEY_F10);
    for (const int key : {GLFW_KEY_DOWN, GLFW_KEY_RIGHT, GLFW_KEY_ENTER}) {
        ui->press(key);
    }
    EXPECT_TRUE(ui->shows("Undone: Isolate Ball"));
}

TEST_F(Inspector, EnterOperatesWhatIsAheadAndShiftEnterSelectsIt) {
    open(playgroundAge());
    ui->workspace().run(ui::command::MoveCamera{{.eye = {4, 4, 5.5F}}});
    ui->press(GLFW_KEY_ENTER);
    ui->wait(2.2F);
    EXPECT_EQ(ui->document().pose.objects[ui->document().scene.findObject("Door")][3].z, 12);
    ui->workspace().run(ui::command::MoveCamera{{.eye = {5, 4, 5}}});
    ui->settle();
    ui->press(GLFW_KEY_ENTER, GLFW_MOD_SHIFT);
    EXPECT_EQ(ui->selected(), "Button");
}

TEST(Actions, NoTwoThatCanBothBeEnabledShareAKey) {
    std::multimap<std::pair<int, int>, std::string> owners;
    for (const ui::Action& action : ui::actions()) {
        for (const ui::KeyPress& key : action.keys) {
            owners.emplace(std::pair(key.key, key.modifiers), action.label);
        }
    }
    for (const auto& [key, label] : owners) {
        // Enter continues on Home, links while a book is open, and operates otherwise.
        EXPECT_EQ(owners.count(key), key == std::pair(GLFW_KEY_ENTER, 0) ? 3U : 1U) << label;
    }
}

TEST_F(Inspector, AFieldThatHasTheFocusTakesLettersAndNotCommands) {
    ui->press(GLFW_KEY_F6);
    ui->press(GLFW_KEY_F6);
    ui->type("o");
    EXPECT_EQ(ui->workspace().screen.filter, "o");
    ui->press(GLFW_KEY_DOWN);
    EXPECT_NE(ui->selected(), "");
    ui->press(GLFW_KEY_UP);
    ui->type("m");
    EXPECT_THAT(ui->workspace().screen.filter, testing::EndsWith("m"));
    EXPECT_FALSE(ui->workspace().preferences.muted);
}

TEST_F(Inspector, UndoWorksWhileAMenuIsOpen) {
    ui->press(GLFW_KEY_B);
    ui->press(GLFW_KEY_B, GLFW_MOD_SHIFT);
    ui->click("Remove View 1");
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(ui->document().bookmarks.size(), 1U);
}

TEST_F(Inspector, TimeRunsAgainIfTheScrubberVanishesWhileItIsHeld) {
    open(playgroundAge());
    ui->pointAt("Time");
    ui->queue.push(ui::InputQueue::Button{GLFW_MOUSE_BUTTON_LEFT, true, 0});
    ui->settle();
    ASSERT_TRUE(ui->document().playback.scrubbing);
    ui->press(GLFW_KEY_TAB);
    EXPECT_FALSE(ui->document().playback.scrubbing);
}

} // namespace
} // namespace ageview::test
