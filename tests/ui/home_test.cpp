#include "base/output_file.h"
#include "support/folders.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/wired_age.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::test {
namespace {

struct AtHome : testing::Test {
    TempFolder folder;
    fs::path game = folder / "Uru";
    std::optional<InterfaceDriver> ui;

    void SetUp() override {
        playgroundAge().write(game / "dat");
        WiredAge relto(Game::Moul, "Personal", 101);
        relto.block("Bookcase", {40, 0, 1});
        relto.page("Attic", format::ListedPage::kLoadedByScript).texture("Cobweb", Image({4, 4}, Rgba(255)));
        relto.write(game / "dat");
        start();
    }

    void start(bool drawsThumbnails = false) {
        ui.reset();
        ui.emplace(folder / "settings", Extent(1280, 720), 1, drawsThumbnails);
        ui->workspace().preferences.inspecting = false;
    }

    float heightOfDoor() { return ui->document().pose.objects[ui->document().scene.findObject("Door")][3].z; }

    void openTheDoor() {
        ui->drop(game);
        ui->click("Playground");
        ui->clickWorld({5, 11, 5});
        ui->wait(2.2F);
        ASSERT_EQ(heightOfDoor(), 12);
    }
};

TEST_F(AtHome, EnterAfterARestartLeadsToTheOpenDoorWithOrWithoutTheCache) {
    openTheDoor();
    ui->press(GLFW_KEY_G);
    ui->wait(0.8F, {GLFW_KEY_W});
    ui->wait(0.2F);
    const plan::Camera camera = ui->document().camera;
    const double seconds = ui->document().story.seconds;
    for (const bool cached : {true, false}) {
        ui.reset();
        fs::remove_all(folder / (cached ? "nothing" : "settings/thumbnails"));
        start();
        EXPECT_TRUE(ui->shows("Walking · just now"));
        EXPECT_EQ(ui->shows("Picture of Playground"), cached);
        ui->press(GLFW_KEY_ENTER);
        ASSERT_TRUE(ui->workspace().hasDocument());
        EXPECT_EQ(heightOfDoor(), 12);
        EXPECT_THAT(ui->document().camera.eye, isNear(camera.eye, 0.01));
        EXPECT_EQ(ui->document().movement, ui::Movement::Walk);
        EXPECT_NEAR(ui->document().story.seconds, seconds, 0.1);
    }
}

TEST_F(AtHome, ABookmarkHasAPictureAndBringsBackWhatWasOperated) {
    openTheDoor();
    ui->press(GLFW_KEY_B);
    ui->press(GLFW_KEY_R);
    ASSERT_EQ(heightOfDoor(), 4);
    ui->search("place:View 1");
    EXPECT_EQ(heightOfDoor(), 12);
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(heightOfDoor(), 4);

    ui.reset();
    fs::rename(game, folder / "Moved");
    start();
    ui->drop(folder / "Moved");
    ui->click("Bookmarks");
    ui->click("View 1");
    EXPECT_EQ(heightOfDoor(), 12);
}

TEST_F(AtHome, ContinuingNeverOpensANamesakeFromAnotherGame) {
    playgroundAge().write(folder / "Other/dat");
    ui->workspace().preferences.games = {utf8(folder / "Other")};
    openTheDoor();
    ui.reset();
    fs::rename(game, folder / "Unplugged");
    start();
    ui->finishWork();
    ui->press(GLFW_KEY_ENTER);
    EXPECT_TRUE(ui->workspace().atHome() && ui->shows("Cannot open"));

    fs::rename(folder / "Unplugged", game);
    ui->click("Continue");
    EXPECT_EQ(heightOfDoor(), 12);
}

TEST_F(AtHome, QuittingInPhotoModeContinuesOnFoot) {
    openTheDoor();
    ui->press(GLFW_KEY_G);
    ui->wait(0.3F);
    ui->press(GLFW_KEY_P, GLFW_MOD_CONTROL);
    start();
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(ui->document().movement, ui::Movement::Walk);
}

TEST_F(AtHome, AVisitOutlastsAPageThatWasLoadedInIt) {
    ui->drop(game);
    ui->search("tex:cobweb");
    ASSERT_EQ(ui->document().loadOptions.pages.size(), 1U);
    ui.reset();
    fs::remove(game / "dat/Personal_District_Attic.prp");
    WiredAge relto(Game::Moul, "Personal", 101);
    relto.block("Bookcase", {40, 0, 1});
    relto.write(game / "dat");
    start();
    ui->press(GLFW_KEY_ENTER);
    ASSERT_TRUE(ui->workspace().hasDocument());
    EXPECT_TRUE(ui->document().loadOptions.pages.empty());
}

TEST_F(AtHome, ThumbnailsComeLaterAndASecondStartDrawsNone) {
    start(true);
    ui->drop(game);
    EXPECT_TRUE(ui->shows("Relto") && ui->shows("Uru · Personal"));
    ui->finishWork();
    EXPECT_TRUE(ui->shows("Picture of Relto") && ui->shows("Picture of Playground"));
    EXPECT_EQ(ui->workspace().cardPictures.thumbnailer().drawnCount(), 2U);

    start(true);
    ui->finishWork();
    EXPECT_TRUE(ui->shows("Picture of Relto") && ui->shows("Picture of Playground"));
    EXPECT_EQ(ui->workspace().cardPictures.thumbnailer().drawnCount(), 0U);

    WiredAge(Game::Moul, "Personal", 101).write(game / "dat");
    start(true);
    ui->finishWork();
    EXPECT_EQ(ui->workspace().cardPictures.thumbnailer().drawnCount(), 1U) << "only the age that has changed";
}

TEST_F(AtHome, ADamagedAgeAndAMissingGameEachCostOneCard) {
    writeFile(game / "dat/Broken.age", asBytes("Page=Main,0\n"));
    ui->workspace().preferences.games = {utf8(folder / "Unplugged"), utf8(game)};
    ui->settle();
    EXPECT_TRUE(ui->shows("None of its pages is there") && ui->shows("is its drive plugged in?"));
    ui->click("Broken");
    EXPECT_TRUE(ui->workspace().atHome());
    ui->press(GLFW_KEY_ESCAPE);
    ui->click("Unplugged", vec2(0.5F), 1);
    ui->click("Remove from the library");
    EXPECT_EQ(ui->workspace().preferences.games.size(), 1U);
    ui->click("Undo");
    EXPECT_EQ(ui->workspace().preferences.games.size(), 2U);
    ui->workspace().screen.toasts.clear();
    ui->click("Relto");
    EXPECT_EQ(ui->title, "Personal - ageview");
}

TEST_F(AtHome, ArrowsAndEnterWorkOnTheGridAndWhatIsNoPlaceIsBehindASwitch) {
    for (int i = 1; i <= 30; ++i) {
        WiredAge(Game::Moul, fmt::format("Age{}", i), 110 + i).write(game / "dat");
    }
    WiredAge(Game::Moul, "GlobalAvatars", 200).write(game / "dat");
    ui->drop(game);
    EXPECT_TRUE(ui->shows("32"));
    ui->click("Also ages that are not places");
    EXPECT_TRUE(ui->shows("33"));
    EXPECT_FALSE(ui->shows("Age22"));
    for (const int key : {GLFW_KEY_DOWN, GLFW_KEY_RIGHT, GLFW_KEY_PAGE_DOWN, GLFW_KEY_DOWN, GLFW_KEY_DOWN}) {
        ui->press(key);
    }
    EXPECT_TRUE(ui->shows("Age22")) << "five rows of four further on";
    ui->press(GLFW_KEY_ENTER);
    EXPECT_EQ(ui->title, "Age22 - ageview");
}

TEST_F(AtHome, TypingSearchesAgesByEitherName) {
    ui->drop(game);
    for (const char* name : {"relto", "personal"}) {
        for (const char letter : std::string_view(name)) {
            ui->queue.push(ui::InputQueue::KeyDown{{std::toupper(letter)}});
            ui->queue.push(ui::InputQueue::Character{static_cast<unsigned>(letter)});
            ui->queue.push(ui::InputQueue::KeyUp{std::toupper(letter)});
        }
        ui->settle();
        EXPECT_TRUE(ui->shows(name[0] == 'r' ? "Relto" : "Personal (Relto)"));
        ui->press(GLFW_KEY_ENTER);
        EXPECT_EQ(ui->title, "Personal - ageview") << name;
        ui->press(GLFW_KEY_H, GLFW_MOD_CONTROL);
        EXPECT_EQ(ui->title, "ageview");
    }
}

TEST_F(AtHome, ThePaletteLeadsToThingsInOtherAgesAndInPagesThatAreNotLoaded) {
    openTheDoor();
    ui->search("bookcase");
    EXPECT_EQ(ui->document().scene.name, "Personal");
    EXPECT_EQ(ui->selected(), "Bookcase");
    EXPECT_THAT(ui->document().camera.focus(), isNear(vec3(40, 0, 1), 0.01));
    ui->search("age:Playground");
    ui->search("tex:cobweb");
    ASSERT_TRUE(ui->document().viewedTexture);
    EXPECT_EQ(ui->document().scene.textures[ui->document().viewedTexture].origin.name, "Cobweb");
}

TEST_F(AtHome, TheAgeWaitsBehindHomeAndNoKeyReachesIt) {
    openTheDoor();
    const std::uint64_t documents = ui->workspace().viewer.documentCount();
    const double seconds = ui->document().story.seconds;
    ui->click("Home");
    ui->press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    ui->wait(1, {GLFW_KEY_W});
    EXPECT_EQ(ui->secondsToNextFrame(), std::nullopt);
    ui->click("Continue");
    EXPECT_EQ(ui->workspace().viewer.documentCount(), documents);
    EXPECT_EQ(ui->document().story.seconds, seconds);
    EXPECT_EQ(heightOfDoor(), 12);
}

} // namespace
} // namespace ageview::test
