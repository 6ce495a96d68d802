#include "app/preferences_file.h"
#include "base/output_file.h"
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

TEST_F(RealWindow, OnAFrenchKeyboardShortcutsFollowTheLettersAndTheWindowsPlaceIsKept) {
    const fs::path age = samplerAge(Game::Moul).write(folder / "dat");
    ASSERT_EQ(run({"env", display, "setxkbmap", "fr"}).status, 0);
    const Arguments command = ageviewCommand({age}, {display, "XDG_CONFIG_HOME=" + utf8(folder.path())});
    const auto appears = [&] {
        return eventually([&] { return xdotool({"search", "--name", "Sampler - ageview"}).status == 0; });
    };
    // By X11's codes: 37 is Ctrl, and 24, 25 and 38 are where a US keyboard has Q, W and A.
    Process first(command);
    ASSERT_TRUE(appears()) << first.errors();
    xdotool({"search", "--name", "Sampler", "windowsize", "700", "500", "windowmove", "40", "60", "windowfocus",
             "mousemove", "300", "300"});
    xdotool({"key", "37+24"});
    const float start = camera().eye.y;
    xdotool({"keydown", "25", "sleep", "0.5", "keyup", "25"});
    EXPECT_GT(camera().eye.y, start + 1);
    xdotool({"key", "37+38"});
    EXPECT_EQ(first.wait(), 0) << first.errors();

    const Process second(command);
    ASSERT_TRUE(appears()) << second.errors();
    EXPECT_THAT(xdotool({"search", "--name", "Sampler", "getwindowgeometry"}).output,
                testing::ContainsRegex("Position: 40,60 .*Geometry: 700x500"));
}

TEST(NoTerminal, AFailureIsLoggedAndShownButAScriptMeetsNoBox) {
    const TempFolder folder;
    writeFile(folder / "zenity", asBytes("#!/bin/sh\necho \"$@\" >\"$XDG_CACHE_HOME/box\"\n"));
    fs::permissions(folder / "zenity", fs::perms::owner_all);
    const Arguments window = ageviewCommand(
        {}, {"DISPLAY=", "PATH=" + utf8(folder.path()) + ":/usr/bin", "XDG_CACHE_HOME=" + utf8(folder.path())});
    EXPECT_EQ(run(window).status, 1);
    EXPECT_FALSE(fs::exists(folder / "box"));

    Arguments unseen{"sh", "-c", "exec \"$@\" 2>/dev/null", "-"};
    unseen.insert(unseen.end(), window.begin(), window.end());
    EXPECT_EQ(run(unseen).status, 1);
    EXPECT_THAT(textOf(folder / "box"), testing::HasSubstr("there is no display"));
    EXPECT_THAT(textOf(folder / "ageview/last-error.log"), testing::HasSubstr("there is no display"));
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
