#include "app/preferences_file.h"
#include "base/text.h"
#include "support/exhibits.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

// The program itself, in a real window on a virtual display, with real key and mouse events.
namespace ageview::test {
namespace {

struct RealWindow : testing::Test {
    TempFolder folder;
    // By default it resets whenever its last client leaves, and meanwhile refuses the next.
    Process server{{"Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"}};
    std::string display;

    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return server.output().ends_with('\n'); })) << server.errors();
        display = "DISPLAY=:" + std::string(trim(server.output()));
    }

    Outcome xdotool(Arguments arguments) {
        arguments.insert(arguments.begin(), {"env", display, "xdotool"});
        return run(arguments);
    }

    /// Where the camera is, learnt by adding a bookmark.
    plan::Camera camera() {
        const auto bookmarks = [&] { return app::PreferencesFile(folder / "ageview").preferences().bookmarks; };
        const std::size_t before = bookmarks().size();
        xdotool({"key", "b"});
        EXPECT_TRUE(eventually([&] { return bookmarks().size() > before; }));
        return bookmarks().at(before).camera;
    }

    void flyThrough(const fs::path& age, const std::string& name, const vec3& spawnEye) {
        Process viewer(ageviewCommand({age, "--size", "900x600"}, {display, "XDG_CONFIG_HOME=" + utf8(folder.path())}));
        ASSERT_TRUE(eventually([&] {
            return xdotool({"search", "--name", name + " - ageview"}).status == 0;
        })) << viewer.errors();
        xdotool({"search", "--name", name, "windowsize", "1100", "700", "windowmove", "0", "0", "windowfocus",
                 "mousemove", "500", "300"});
        const plan::Camera start = camera();
        EXPECT_THAT(start.eye, isNear(spawnEye, 1e-3));
        EXPECT_THAT(start.forward(), isNear(vec3(0, 1, 0), 1e-3));

        xdotool({"keydown", "w", "sleep", "0.5", "keyup", "w"});
        const plan::Camera moved = camera();
        EXPECT_GT(moved.eye.y, start.eye.y + 1);
        EXPECT_NEAR(moved.eye.x, start.eye.x, 1e-3);

        // A busy machine may fold a whole drag into one frame, so it is repeated until it is seen.
        EXPECT_TRUE(eventually([&] {
            xdotool({"mousemove", "500", "300", "sleep", "0.3", "mousedown", "1", "sleep", "0.3", "mousemove", "560",
                     "300", "sleep", "0.3", "mouseup", "1"});
            return camera().forward().x > 0.1F;
        }));
        xdotool({"key", "ctrl+q"});
        EXPECT_EQ(viewer.wait(), 0) << viewer.errors();
    }
};

TEST_F(RealWindow, OpensAnAgeAndTheCameraMoves) {
    flyThrough(samplerAge(Game::Eoa).write(folder / "dat"), "Sampler", {0, -20, 5.5F});
}

TEST_F(RealWindow, OpensTheGalleryAndTheCameraMoves) {
    flyThrough(galleryAge(Game::Pots).write(folder / "dat"), "Gallery", {0, 0, 5.5F});
}

TEST_F(RealWindow, TooOldADriverGetsOneSentence) {
    const Outcome outcome =
        run(ageviewCommand({}, {display, "MESA_GL_VERSION_OVERRIDE=3.3", "LIBGL_ALWAYS_SOFTWARE=1"}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::EndsWith("update the driver\n"));
}

} // namespace
} // namespace ageview::test
