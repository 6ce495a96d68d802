#include "base/command_line.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "export/film.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/wired_age.h"
#include "viewer/photo.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::test {
namespace {

struct Photographing : testing::Test {
    TempFolder folder;
    fs::path age = playgroundAge().write(folder / "My game/dat");
    InterfaceDriver ui{folder / "settings"};

    void SetUp() override {
        ui.workspace().preferences.inspecting = false;
        ui.workspace().preferences.exportFolder = utf8(folder.path());
        ui.drop(age);
    }

    vec3 placeOf(const char* name) { return ui.document().pose.objects[ui.document().scene.findObject(name)][3]; }

    fs::path saveAs(const char* button, const std::string& name) {
        ui.click(button);
        ui.type(name);
        ui.press(GLFW_KEY_ENTER);
        ui.finishWork();
        return folder / name;
    }

    void lookAt(const vec3& eye, const vec3& target) {
        plan::Camera camera{eye};
        camera.lookAt(target);
        ui.workspace().run(ui::command::MoveCamera{camera});
        ui.settle();
    }
};

TEST_F(Photographing, ThePhotoEqualsItsCommandAndDroppingItReturnsThere) {
    ui.clickWorld({5, 11, 5});
    ui.press(GLFW_KEY_G);
    ui.wait(1, {GLFW_KEY_A});
    ui.wait(0.5F);
    ui.workspace().run(ui::command::Hide{{ui.document().scene.findObject("Book")}});
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL);
    ui.wait(0.5F, {GLFW_KEY_S, GLFW_KEY_E});
    ui.click("Roll", {0.7F, 0.5F});
    ui.click("Field of view", {0.8F, 0.5F});
    ui.workspace().preferences.photoWidth = 1100; // Two tiles.
    ui.workspace().preferences.photoHeight = 300;
    const plan::Camera camera = ui.document().camera;
    const vec3 door = placeOf("Door");
    const vec3 gate = placeOf("Gate");
    ASSERT_TRUE(door.z > 5 && door.z < 11 && gate.y > 1 && gate.y < 7) << "both are on their way";
    ASSERT_GT(camera.rollRadians, 0.1F);
    const fs::path photo = saveAs("Save a photo as…", "photo.png");

    const std::string command = viewer::PhotoLabel::of(contentOf(photo)).value_or(viewer::PhotoLabel()).command;
    EXPECT_THAT(command, testing::StartsWith("ageview render Playground.age "));
    EXPECT_THAT(textOf(photo), testing::Not(testing::HasSubstr("My game")));
    const Outcome outcome = run({"sh", "-c",
                                 fmt::format("cd {} && {}/{}", commandLineOf({utf8(age.parent_path())}),
                                             utf8(platform::programPath().parent_path()), command)});
    ASSERT_EQ(outcome.status, 0) << command << outcome.errors;
    EXPECT_EQ(shareDiffering(decodeImageFile(contentOf(photo), 1U << 30),
                             decodeImageFile(contentOf(age.parent_path() / "photo.png"), 1U << 30), 0),
              0);

    ui.drop(WiredAge().write(folder / "other"));
    ui.drop(photo);
    EXPECT_TRUE(ui.shows("Leave photo mode"));
    EXPECT_THAT(ui.document().camera.eye, isNear(camera.eye, 1e-3));
    EXPECT_THAT(ui.document().camera.up(), isNear(camera.up(), 2e-3));
    EXPECT_THAT(placeOf("Door"), isNear(door, 0.01));
    EXPECT_THAT(placeOf("Gate"), isNear(gate, 0.01));
    EXPECT_EQ(ui.document().visibility.overrides.hidden.size(), 1U);
}

TEST_F(Photographing, TheFileIsWhatTheMaskShows) {
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL);
    for (const Extent size : {Extent(400, 100), Extent(130, 280)}) {
        ui.workspace().preferences.photoWidth = size.x;
        ui.workspace().preferences.photoHeight = size.y;
        ui.settle();
        const ui::Rect crop = ui.rectOf("Crop");
        const Image window = ui.picture().target().read();
        Image shown(Extent(crop.size()));
        for (int y = 0; y < shown.size.y; ++y) {
            std::copy_n(&window.at(static_cast<int>(crop.min.x), static_cast<int>(crop.min.y) + y), shown.size.x,
                        &shown.at(0, y));
        }
        const Image saved =
            decodeImageFile(contentOf(saveAs("Save a photo as…", fmt::format("{}.png", size.x))), 1U << 30);
        ASSERT_EQ(saved.size, size);
        EXPECT_LT(shareDiffering(saved, resized(shown, size), 40), 0.01);
    }
}

TEST_F(Photographing, LeavingGivesBackTheWalkerTheLensAndTheTime) {
    ui.press(GLFW_KEY_G);
    ui.wait(0.3F);
    const plan::Camera before = ui.document().camera;
    const double seconds = ui.document().story.seconds;
    ui.click("Photo mode");
    ui.wait(1, {GLFW_KEY_E});
    ui.click("Roll", {0.9F, 0.5F});
    ui.click("Field of view", {0.1F, 0.5F});
    EXPECT_EQ(ui.document().story.seconds, seconds);
    EXPECT_GT(ui.document().camera.eye.z, 20);
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_EQ(ui.document().camera, before);
    EXPECT_EQ(ui.document().movement, ui::Movement::Walk);
    EXPECT_FALSE(ui.document().playback.paused);
}

TEST_F(Photographing, APictureThatIsNoPhotoOrOfAnUnknownAgeSaysSo) {
    writeFile(folder / "plain.png", encodePng(Image({4, 4})));
    ui.drop(folder / "plain.png");
    EXPECT_TRUE(ui.shows("does not say what it shows"));

    ui.press(GLFW_KEY_ESCAPE);
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL);
    const fs::path photo = saveAs("Save a photo as…", "photo.png");
    ui.drop(WiredAge().write(folder / "other"));
    ui.workspace().preferences.recentFiles.clear();
    ui.drop(photo);
    EXPECT_TRUE(ui.shows("Playground, which is in none of your games"));
}

TEST_F(Photographing, AFlyThroughIsEditedPreviewedSavedAndRecordedWithItsDoor) {
    lookAt({0, -30, 5}, {0, 14, 5});
    ui.press(GLFW_KEY_B);
    lookAt({0, 0, 5}, {0, 14, 5});
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    ui.clickWorld({5, 11, 5});
    ui.wait(2.5F);
    for (const float y : {-60.0F, 20.0F}) {
        lookAt({0, y, 5}, {0, 99, 5});
        ui.click("Add a stop");
        ui.click("This view");
    }
    ui.click("Later: Stop 2");
    ui.click("Leave out Stop 2");
    const viewer::Tour& tour = ui.workspace().screen.draft.tour;
    ASSERT_EQ(tour.stops.size(), 2U);

    const auto doorInPicture = [&] {
        return ui.picture().plan().pose->objects[ui.document().scene.findObject("Door")][3].z;
    };
    ui.click("Preview");
    ui.wait(10);
    EXPECT_NEAR(ui.picture().plan().view.eye().y, -5, 0.1);
    EXPECT_EQ(doorInPicture(), 4);
    ui.wait(7);
    EXPECT_LT(ui.picture().plan().view.eye().y, 14);
    EXPECT_EQ(doorInPicture(), 12);
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_EQ(ui.picture().plan().view.eye().y, 20);

    ui.click("Length", {0.01F, 0.5F});
    const fs::path route = saveAs("Save the route…", "route.json");
    ui.workspace().screen.draft = {};
    ui.drop(route);
    EXPECT_EQ(tour.seconds, 3);
    EXPECT_EQ(tour.stops.size(), 2U);

    ui.workspace().preferences.filmHeight = 90;
    EXPECT_THAT(textOf(saveAs("Record…", "film.mp4")).substr(4, 4), "ftyp");
}

TEST_F(Photographing, ARecordingCancelledAfterItsLastFrameKeepsTheEarlierFile) {
    writeFile(folder / "film.mp4", asBytes("earlier"));
    const std::unique_ptr<exports::Film> film = exports::startFilm(folder / "film.mp4", {16, 16}, 30);
    film->add(Image({16, 16}));
    Progress progress;
    progress.cancel();
    EXPECT_THROW(film->finish(progress), Cancelled);
    EXPECT_EQ(textOf(folder / "film.mp4"), "earlier");
}

TEST_F(Photographing, ACancelledRecordingLeavesNoFile) {
    ui.search(">Fly-through");
    ui.click("Find a route");
    ui.finishWork();
    ASSERT_GT(ui.workspace().screen.draft.tour.stops.size(), 2U);
    const std::vector<fs::path> before = listFolder(folder.path());
    ui.workspace().preferences.filmHeight = 360;
    ui.click("Record…");
    ui.press(GLFW_KEY_ENTER);
    ASSERT_TRUE(eventually([&] {
        ui.frame({.elapsedSeconds = 0.1F});
        return listFolder(folder.path()) != before && ui.shows("Recording, frame ");
    }));
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_EQ(listFolder(folder.path()), before);
}

} // namespace
} // namespace ageview::test
