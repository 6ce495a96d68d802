#include "app/commands.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/folders.h"
#include "support/interface_driver.h"
#include "support/wired_age.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::test {
namespace {

using Role = ui::Sighting::Role;

/// Nothing is cut at its sides, and no two controls, plates or texts lie on each other.
void expectTidy(const InterfaceDriver& ui, const std::string& stop) {
    const std::vector<ui::Sighting>& all = ui.sightings();
    for (auto one = all.begin(); one != all.end(); ++one) {
        if (one->role == Role::Area) {
            continue;
        }
        EXPECT_GE(one->visible.width() + 1, one->rect.width()) << stop << ": " << one->name << " is clipped";
        for (auto other = one + 1; other != all.end(); ++other) {
            const bool rivals = other->role == one->role && (one->role == Role::Floating || other->layer == one->layer);
            EXPECT_FALSE(rivals && !one->visible.inset(1, 2).within(other->visible.inset(1, 2)).empty())
                << stop << ": " << one->name << " overlaps " << other->name;
        }
    }
}

/// Expects a text on screen. If AGEVIEW_SCREENSHOTS names a folder, saves a picture there.
void stopAt(InterfaceDriver& ui, const std::string& name, const char* expected) {
    ui.queue.push(ui::InputQueue::Leave());
    ui.settle();
    EXPECT_TRUE(ui.shows(expected)) << name;
    expectTidy(ui, name);
    if (const auto pictures = platform::environment("AGEVIEW_SCREENSHOTS")) {
        while (ui.secondsToNextFrame() == 0.0F && !ui.workspace().viewer.moving()) {
            ui.frame();
        }
        writeFile(fs::path(*pictures) / (name + ".png"), encodePng(ui.screenshot()));
    }
}

/// The playground, with names that are long and not Latin, and something wrong.
WiredAge awkwardAge() {
    WiredAge age = playgroundAge();
    const std::string longName = "Z_Кованые_ворота_верхнего_двора_с_очень_длинным_именем_門と橋_Ελληνικά_";
    const Key texture = age.main.texture(longName + "texture", Image({8, 8}, Rgba(200, 120, 60, 255)));
    const Key object = age.main.object(longName + "object", author::translation({0, 9, 5}));
    for (const char* part : {"front", "back"}) {
        age.main.addMesh(object, author::card(vec2(3)),
                         age.main.material(longName + part, {{.texture = texture}, {.texture = texture}}));
    }
    age.main.spawnPoint(longName + "place", {3, 0, 0});
    age.description.pages.push_back({"Cellar", 9, format::ListedPage::kLoadedByScript});
    return age;
}

void visitEveryPanel(Extent size, float scale) {
    const TempFolder folder;
    InterfaceDriver ui(folder / "settings", size, scale);
    const auto stop = [&](const char* name, const char* expected) {
        stopAt(ui, fmt::format("{}-{}x{}", name, size.x, scale), expected);
    };
    const auto visit = [&](const char* command, const char* name, const char* expected) {
        ui.search(std::string(">") + command);
        stop(name, expected);
        ui.workspace().screen.dialog.reset();
        ui.workspace().screen.menu.reset();
        ui.settle();
    };
    stop("empty", "Add a game");
    ui.drop(awkwardAge().write(folder / "Игра/dat"));
    ui.press(GLFW_KEY_K);
    stop("inspect", "Shaded");
    ui.search("obj:Кованые");
    stop("properties", "Drawn");
    ui.press(GLFW_KEY_I);
    ASSERT_TRUE(ui.document().visibility.isolation);
    ui.workspace().run(ui::command::Narrow{*ui.document().visibility.isolation->parts.begin()});
    ui.workspace().screen.sheet = ui::Sheet::Shut;
    ui.press(GLFW_KEY_V);
    stop("studio", "Isolated layer");
    ui.press(GLFW_KEY_V);
    ui.search("tex:Кованые");
    stop("texture", "Mip level");
    visit("Export the selection", "save", "File name");
    ui.press(GLFW_KEY_ESCAPE);
    ui.press(GLFW_KEY_ESCAPE);
    ui.search("obj:Button");
    ui.workspace().act(world::action::Click{{"Button"}, true});
    ui.wait(1);
    ui.press(GLFW_KEY_K);
    ui.scroll("Drawn", -30);
    stop("logic", "Raw record");
    ui.workspace().screen.sheet = ui::Sheet::Shut;
    ui.press(GLFW_KEY_H);
    ui.search(">Fog");
    ui.press(GLFW_KEY_B);
    visit("State", "state", "1 hidden");
    ui.workspace().screen.toasts.clear();
    visit("Sizes", "sizes", "Sort by Stored");
    ui.click("Scene", {0.7F, 0.6F});
    visit("Frame debugger", "frame", "Draws");
    visit("Problems", "problems", "listed but has no file");
    visit("Places", "places", "View 1");
    visit("Fog, far plane", "picture", "Far plane");
    visit("Settings", "settings", "Resolution");
    visit("Keys", "keys", "W A S D");
    visit("Open…", "open", "Playground_District_Main.prp");
    ui.press(GLFW_KEY_F10);
    stop("menu", "Reload");
    ui.press(GLFW_KEY_K, GLFW_MOD_CONTROL);
    ui.type("ворота");
    stop("palette", "Materials");
    ui.press(GLFW_KEY_ESCAPE);
    ui.press(GLFW_KEY_TAB);
    ui.workspace().preferences.showHint = true;
    ui.drop(folder / "Missing.age");
    stop("explore", "Cannot open");
    ui.workspace().screen.toasts.clear();
    ui.workspace().preferences.showHint = false;
    ui.workspace().act(world::action::Click{.object = {"Book"}, .anywhere = true, .agrees = false});
    ui.wait(0.2F);
    stop("book", "Link to Other?");
    ui.press(GLFW_KEY_ESCAPE);
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL);
    stop("photo", "Leave photo mode");
    ui.click("Size");
    stop("photo-size", "Ultrawide");
    ui.press(GLFW_KEY_ESCAPE);
    ui.click("Fly-through");
    stop("tour", "Find a route");
    ui.workspace().preferences.games = {utf8(folder / "Игра"),
                                        utf8(folder / "Диск, который не подключён к этому компьютеру")};
    ui.press(GLFW_KEY_H, GLFW_MOD_CONTROL);
    stop("home", "Continue where you were");
    ui.scroll("Where you were", -30);
    stop("home-end", "View 1");
}

TEST(Panels, AreAllWithinReachAndTidyAt1280) {
    visitEveryPanel({1280, 720}, 1);
}

TEST(Panels, AreAllWithinReachAndTidyAt1920) {
    visitEveryPanel({1920, 1080}, 1);
}

TEST(Panels, AreAllWithinReachAndTidyAt1280WithScale2) {
    visitEveryPanel({1280, 720}, 2);
}

/// The manual's pictures come from here.
TEST(Panels, OfTheDemoAgeBeginWithAHintThatStaysDismissed) {
    const TempFolder folder;
    {
        InterfaceDriver ui(folder.path(), {1280, 720}, 1, true);
        const auto stop = [&](const char* name, const char* expected) { stopAt(ui, name, expected); };
        const auto look = [&](const vec3& eye, const vec3& target) {
            plan::Camera camera{.eye = eye, .fovDegrees = 50};
            camera.lookAt(target);
            ui.workspace().run(ui::command::MoveCamera{camera});
            ui.settle();
        };
        ui.workspace().preferences = {.settings = {.scale = platform::environment("AGEVIEW_SCREENSHOTS") ? 2 : 0.25F},
                                      .adaptResolution = false};
        ui.workspace().installation.demo = app::demoAgePath();
        ui.drop(app::demoAgePath());
        EXPECT_TRUE(ui.shows("Drag to look around"));
        ui.click("Open your own game…");
        EXPECT_TRUE(ui.shows("Go to the game"));
        ui.press(GLFW_KEY_ESCAPE);
        ui.click("Got it");
        stop("explore", "Built in");

        for (const char* place : {"Default", "Terrace", "Orrery"}) {
            ui.search(std::string("place:") + place);
            ui.settle();
            ui.press(GLFW_KEY_B);
        }
        look({-66, -34, 38}, {0, 0, 37});
        ui.workspace().screen.toasts.clear();
        ui.workspace().preferences.showThirds = true;
        ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL);
        ui.click("Size");
        ui.click("Ultrawide");
        stop("photo", "Leave photo mode");
        ui.click("Fly-through");
        stop("tour", "View 3");
        ui.press(GLFW_KEY_ESCAPE);
        stop("departure", "");
        ui.press(GLFW_KEY_H, GLFW_MOD_CONTROL);
        ui.finishWork();
        stop("home", "Picture of View 1");
        ui.click("Continue");

        ui.click("Inspect");
        ui.search("obj:Dome");
        look({-66, -34, 38}, {0, 0, 37});
        ui.press(GLFW_KEY_V);
        stop("inspect", "Copper");
        ui.press(GLFW_KEY_V);
        ui.search("obj:Jetty", GLFW_MOD_SHIFT);
        stop("studio", "Timber");
        ui.press(GLFW_KEY_HOME);
        ui.click("Frame tab");
        ui.clickWorld({-20, -58, 0});
        stop("frame-debugger", "passed, wrote depth");
        ui.click("Textures tab");
        ui.search("obj:Floor");
        ui.search("tex:FloorLightmap");
        stop("texture", "UVs of");
    }
    EXPECT_FALSE(app::PreferencesFile(folder.path()).preferences().showHint);
}

} // namespace
} // namespace ageview::test
