#include "support/animated_age.h"
#include "support/interface_driver.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"
#include "ui/input_queue.h"

#include <GLFW/glfw3.h>

// The window while frames or threads are slow.
namespace ageview::test {
namespace {

using Queue = ui::InputQueue;

struct SlowWindow : testing::Test {
    TempFolder folder;
    fs::path age = samplerAge(Game::Moul).write(folder / "dat");
    InterfaceDriver ui{folder / "settings"};
    Queue& queue = ui.queue; ///< All that is put here arrives during one frame.

    void SetUp() override { ui.drop(age); }

    void tap(int key, char32_t character = 0, int modifiers = 0) const {
        queue.push(Queue::KeyDown{{key, modifiers}});
        if (character != 0) {
            queue.push(Queue::Character{character});
        }
        queue.push(Queue::KeyUp{key});
    }

    void tapWithControl(int key) const {
        queue.push(Queue::KeyDown{{GLFW_KEY_LEFT_CONTROL}});
        tap(key, 0, GLFW_MOD_CONTROL);
        queue.push(Queue::KeyUp{GLFW_KEY_LEFT_CONTROL});
    }

    void type(std::string_view letters) const {
        for (const char letter : letters) {
            tap(GLFW_KEY_A + letter - 'a', letter);
        }
    }

    void click(vec2 place) const {
        queue.push(Queue::Move{place});
        queue.push(Queue::Button{0, true});
        queue.push(Queue::Button{0, false});
    }
};

TEST_F(SlowWindow, ChordsTextAndEditingKeysKeepTheirOrder) {
    animatedAge(Game::Moul).write(folder / "dat");
    tapWithControl(GLFW_KEY_O);
    type("bob");
    tapWithControl(GLFW_KEY_A);
    type("animxx");
    tap(GLFW_KEY_BACKSPACE);
    tap(GLFW_KEY_BACKSPACE);
    type("ated");
    tap(GLFW_KEY_ENTER);
    ui.settle();
    EXPECT_EQ(ui.document().scene.name, "Animated");
}

TEST_F(SlowWindow, EachClickAndWheelStepLandsWhereItWasMade) {
    const float speed = ui.workspace().preferences.flySpeed;
    click(ui.placeOf("Crate"));
    queue.push(Queue::Move{ui.placeOf("Scene")});
    queue.push(Queue::Wheel{{0, 1}});
    queue.push(Queue::Wheel{{0, 1}});
    click(ui.placeOf("Sizes tab"));
    tap(GLFW_KEY_I, 'i');
    queue.push(Queue::Leave{});
    ui.settle();
    EXPECT_TRUE(ui.document().visibility.isolation);
    EXPECT_TRUE(ui.shows("Sort by Name"));
    EXPECT_FLOAT_EQ(ui.workspace().preferences.flySpeed, speed * 1.25F * 1.25F);
}

TEST_F(SlowWindow, AHeldKeyDoesNotRepeatAfterItsRelease) {
    tapWithControl(GLFW_KEY_F);
    type("cratex");
    queue.push(Queue::KeyDown{{GLFW_KEY_BACKSPACE}});
    for (int i = 0; i < 30; ++i) {
        queue.push(Queue::KeyDown{{GLFW_KEY_BACKSPACE}, true});
    }
    queue.push(Queue::KeyUp{GLFW_KEY_BACKSPACE});
    ui.settle();
    EXPECT_TRUE(ui.shows("Crate_Layer0"));
    EXPECT_FALSE(ui.shows("Nothing here matches") || ui.shows("Search in"));
}

TEST_F(SlowWindow, NeitherCancelNorAnotherOpenWaitsForTheLoad) {
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::atomic<int> ended = 0;
    const auto startStuckLoad = [&] {
        ui.workspace().open(ui::command::Open{age});
        ui.workspace().viewer.loader().current()->result =
            std::async(std::launch::async, [&ended, released]() -> std::pair<scene::Scene, scene::LoadOptions> {
                released.wait_for(std::chrono::seconds(20));
                ++ended;
                throw Cancelled();
            });
    };
    startStuckLoad();
    ui.frame();
    EXPECT_FALSE(ui.shows("Cancel")) << "a short load shows nothing";
    ui.frame({.elapsedSeconds = 0.3F});
    EXPECT_TRUE(ui.shows("Loading Sampler") && ui.shows("Cancel"));
    ui.frame({.pressed = {{GLFW_KEY_ESCAPE}}});
    EXPECT_FALSE(ui.workspace().viewer.loader().current());
    startStuckLoad();
    ui.drop(animatedAge(Game::Moul).write(folder / "dat"));
    EXPECT_EQ(ui.document().scene.name, "Animated");
    EXPECT_EQ(ended, 0);

    release.set_value();
    EXPECT_TRUE(eventually([&] {
        ui.frame();
        return !ui.workspace().windingDown();
    }));
}

} // namespace
} // namespace ageview::test
