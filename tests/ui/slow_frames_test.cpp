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
    Queue queue; ///< All that is put here arrives during one frame.

    void SetUp() override { ui.drop(age); }

    void tap(int key, char32_t character = 0, int modifiers = 0) {
        queue.push(Queue::KeyDown{{key, modifiers}});
        if (character != 0) {
            queue.push(Queue::Character{character});
        }
        queue.push(Queue::KeyUp{key});
    }

    void tapWithControl(int key) {
        queue.push(Queue::KeyDown{{GLFW_KEY_LEFT_CONTROL}});
        tap(key, 0, GLFW_MOD_CONTROL);
        queue.push(Queue::KeyUp{GLFW_KEY_LEFT_CONTROL});
    }

    void type(std::string_view letters) {
        for (const char letter : letters) {
            tap(GLFW_KEY_A + letter - 'a', letter);
        }
    }

    void click(vec2 place) {
        queue.push(Queue::Move{place});
        queue.push(Queue::Button{0, true});
        queue.push(Queue::Button{0, false});
    }

    void catchUp() {
        while (!queue.empty()) {
            ui.frame(queue.nextFrame());
        }
        ui.frame(queue.nextFrame());
        ui.settle();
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
    catchUp();
    EXPECT_EQ(ui.document().scene.name, "Animated");
}

TEST_F(SlowWindow, EachClickAndWheelStepLandsWhereItWasMade) {
    const float speed = ui.workspace().preferences.flySpeed;
    click(ui.placeOf("Crate"));
    queue.push(Queue::Move{ui.placeOf("Scene")});
    queue.push(Queue::Wheel{{0, 1}});
    queue.push(Queue::Wheel{{0, 1}});
    click(ui.placeOf("Age tab"));
    tap(GLFW_KEY_I, 'i');
    queue.push(Queue::Leave{});
    catchUp();
    EXPECT_TRUE(ui.document().visibility.isolation);
    EXPECT_FALSE(ui.shows("Search"));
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
    catchUp();
    EXPECT_TRUE(ui.shows("Crate"));
    EXPECT_FALSE(ui.shows("Floor"));
}

TEST_F(SlowWindow, NeitherCancelNorAnotherOpenWaitsForTheLoad) {
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::atomic<int> ended = 0;
    const auto startStuckLoad = [&] {
        ui.workspace().open(age);
        ui.workspace().viewer.loader().current()->result =
            std::async(std::launch::async, [&ended, released]() -> scene::Scene {
                released.wait_for(std::chrono::seconds(20));
                ++ended;
                throw Cancelled();
            });
    };
    startStuckLoad();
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
