#include "app/commands.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/animated_age.h"
#include "support/folders.h"
#include "support/interface_driver.h"
#include "support/sampler_age.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

namespace ageview::test {
namespace {

/// Expects a text on screen. If AGEVIEW_SCREENSHOTS names a folder, saves a picture there.
void stopAt(InterfaceDriver& ui, const std::string& name, const char* expected) {
    EXPECT_TRUE(ui.shows(expected)) << name;
    if (const auto pictures = platform::environment("AGEVIEW_SCREENSHOTS")) {
        ImGui::GetIO().MousePos = {-1, -1};
        ui.settle();
        writeFile(fs::path(*pictures) / (name + ".png"), encodePng(ui.screenshot()));
    }
}

void visitEveryPanel(Extent size, float scale) {
    const TempFolder folder;
    InterfaceDriver ui(folder / "settings", size, scale);
    const auto stop = [&](const char* name, const char* expected) {
        stopAt(ui, fmt::format("{}-{}", name, size.x), expected);
    };
    stop("welcome", "No age is open");
    author::AgeBuilder age = samplerAge(format::Game::Moul);
    age.description.pages.push_back({"Cellar", 9, format::ListedPage::kLoadedByScript});
    ui.drop(age.write(folder / "game/dat"));
    ui.clickWorld({0, -3, 3});
    stop("properties", "Strength");
    ui.click("Textures tab");
    ui.click("Frame tab");
    ui.clickWorld({9, -3, 2});
    stop("frame-debugger", "passed, wrote depth");
    ui.press(GLFW_KEY_B);
    ui.click("View tab");
    for (const char* overlay : {"Light markers", "Bounds", "Statistics"}) {
        ui.click(overlay);
    }
    stop("settings", "Field of view");
    ui.workspace().preferences = {.showHint = false};
    ui.click("Problems tab");
    stop("problems", "listed but has no file");
    ui.press(GLFW_KEY_O, GLFW_MOD_CONTROL);
    ui.workspace().screen.browsing = folder / "game/dat";
    ui.settle();
    stop("open", "Sampler_District_Yard.prp");
    ui.press(GLFW_KEY_ESCAPE);
    ui.click("Outliner tab");
    ui.click("Crate");
    ui.click("Isolate");
    stop("isolation", "Whole age");
    ui.press(GLFW_KEY_F1);
    stop("keys", "Look from above");
    ui.press(GLFW_KEY_ESCAPE);
    ui.click("Textures tab");
    ui.click("Thumbnail of Disc");
    stop("texture", "Checkerboard");

    ui.drop(animatedAge(format::Game::Moul).write(folder / "animated/dat"));
    ui.workspace().notices.clear();
    ui.click("State tab");
    ui.press(GLFW_KEY_C);
    stop("state", "Play Door: open");
}

TEST(Panels, EveryPanelIsWithinReachAt1280) {
    visitEveryPanel({1280, 720}, 1);
}

TEST(Panels, EveryPanelIsWithinReachAt2560WithScale2) {
    visitEveryPanel({2560, 1440}, 2);
}

/// The manual's pictures come from here.
TEST(Panels, OfTheDemoAgeBeginWithAHintThatStaysDismissed) {
    const TempFolder folder;
    {
        InterfaceDriver ui(folder.path());
        ui.workspace().preferences.showHint = ui::Preferences().showHint;
        ui.drop(app::demoAgePath());
        EXPECT_TRUE(ui.shows("Drag to look around"));
        ui.click("Open your own game…");
        EXPECT_TRUE(ui.workspace().screen.browsing);
        ui.press(GLFW_KEY_ESCAPE);
        ui.click("Got it");
        EXPECT_FALSE(ui.shows("Drag to look around"));

        ui.clickWorld({-13, -70, 3});
        stopAt(ui, "properties", "Timber");
        ui.click("Frame tab");
        ui.clickWorld({-20, -58, 0});
        stopAt(ui, "frame-debugger", "passed, wrote depth");
        ui.click("Textures tab");
        ui.click("Thumbnail of Clouds");
        stopAt(ui, "texture", "Checkerboard");
    }
    EXPECT_FALSE(app::PreferencesFile(folder.path()).preferences().showHint);
}

} // namespace
} // namespace ageview::test
