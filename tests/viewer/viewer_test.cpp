#include "format/records/cameras.h"
#include "support/folders.h"
#include "support/wired_age.h"
#include "viewer/viewer.h"
#include "viewer/visiting.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::HasSubstr;
using viewer::Command;
using viewer::Movement;
namespace command = viewer::command;

struct Viewing : testing::Test {
    TempFolder folder;
    WiredAge age = playgroundAge();
    viewer::Viewer viewer;

    void SetUp() override {
        WiredAge other(Game::Moul, "Other", 101);
        other.main.spawnPoint("Pier", {30, 0, 0});
        const Key home = addResponder(other.main, "Home");
        addState(other.main, home, {{linkMessage("PLAYGROUND", "")}});
        other.write(folder / "dat");
    }

    void open(const viewer::ViewRequest& view = {}) {
        viewer.run(command::Open{age.write(folder / "dat"), {}, view});
        viewer.finishLoading();
    }

    [[nodiscard]] const viewer::Document& document() const { return viewer.document(); }
    [[nodiscard]] vec3 placeOf(const char* name) const {
        return translationOf(document().pose.objects[document().scene.findObject(name)]);
    }
    void act(world::Action action) { viewer.run(command::Act{std::move(action)}); }
    void operate(const char* name) { act(action::Click{{name}, true}); }

    void wait(float seconds, const vec3& move = vec3(0), int framesInSecond = 20) {
        for (int frame = 0; frame < std::lround(seconds * static_cast<float>(framesInSecond)); ++frame) {
            viewer.advance({.move = move, .seconds = 1 / static_cast<float>(framesInSecond)});
            viewer.finishLoading();
        }
    }
};

TEST_F(Viewing, WalkingCoversTheSameGroundAtAnyFrameRateAndRunsTheTimeAtOnce) {
    for (const int rate : {4, 60, 240}) {
        open();
        viewer.run(command::SetMovement{Movement::Walk});
        viewer.run(command::SetPlayback{{.paused = true, .speed = 10}});
        wait(2, {0, -1, 0}, rate);
        wait(0.5F, {}, rate);
        EXPECT_THAT(document().camera.eye, isNear(vec3(0, -12, 5.5F), 0.11)) << rate;
        EXPECT_NEAR(document().story.seconds, 2.5, 0.05);
    }
}

TEST_F(Viewing, TheEyeKeepsItsHeightOverALiftAtAnySpeedAndAPauseStopsAFall) {
    open({.events = {{0, action::Stand{{10, -4, 0.25F}}}}});
    EXPECT_EQ(document().movement, Movement::Walk);
    operate("LiftButton");
    viewer.run(command::SetPlayback{{.speed = 10}});
    for (int frame = 0; frame < 30; ++frame) {
        viewer.advance({.seconds = 0.0093F});
        ASSERT_NEAR(document().camera.eye.z - placeOf("Lift").z, 5.75, 0.01) << frame;
    }
    act(action::Stand{{0, 0, 50}});
    viewer.run(command::SetPlayback{{.paused = true}});
    const vec3 eye = document().camera.eye;
    wait(1);
    EXPECT_EQ(document().camera.eye, eye);
}

TEST_F(Viewing, ScrubbingBackShowsThePastAndActingThereDropsWhatCameAfter) {
    open();
    wait(1);
    operate("LiftButton");
    wait(4);
    viewer.run(command::Seek{0.5});
    EXPECT_EQ(placeOf("Lift").z, 0);
    wait(4);
    EXPECT_EQ(placeOf("Lift").z, 10) << "only watching drops nothing";
    viewer.run(command::Seek{0.5});
    operate("Button");
    wait(4);
    EXPECT_EQ(placeOf("Lift").z, 0);
    viewer.undo();
    wait(4);
    EXPECT_EQ(placeOf("Lift").z, 10);
}

TEST_F(Viewing, UndoTakesBackOneThingAtATimeAndADragIsOneStep) {
    open();
    const plan::Camera camera = document().camera;
    const scene::ObjectId door = document().scene.findObject("Door");
    viewer.run(command::Hide{{door}});
    viewer.setDragging(true);
    for (const float scale : {0.9F, 0.8F, 0.7F}) {
        viewer.run(command::ChangeSettings{{.scale = scale}});
    }
    viewer.setDragging(false);
    viewer.run(command::Isolate{{door}});
    wait(1);
    EXPECT_NE(document().camera, camera);

    viewer.undo();
    EXPECT_EQ(document().camera, camera);
    EXPECT_EQ(document().settings.scale, 0.7F);
    viewer.undo();
    EXPECT_EQ(document().settings.scale, 1);
    EXPECT_EQ(document().visibility.overrides.hidden.size(), 1U);
    viewer.undo();
    EXPECT_EQ(document().pose.overrides(), world::Overrides());
    EXPECT_NEAR(document().story.seconds, 1, 1e-3) << "none of them is part of the story";
    EXPECT_EQ(document().story.history.size(), 0U);
}

TEST_F(Viewing, ACommandThatFailsChangesNothing) {
    open();
    EXPECT_THAT([&] { operate("Buton"); }, testing::ThrowsMessage<Error>(HasSubstr("Did you mean Button")));
    EXPECT_THROW(viewer.run(command::GoBack()), Error);
    EXPECT_FALSE(viewer.canUndo());
    EXPECT_EQ(document().story.seconds, 0);
}

TEST_F(Viewing, AReloadKeepsWhatWasDoneAndWhatCanBeUndone) {
    open();
    viewer.run(command::Hide{{document().scene.findObject("Gate")}});
    operate("Button");
    viewer.run(command::Override());
    wait(3);
    age.page("Textures").addMesh(age.page("Textures").object("First"), card(vec2(1)), age.stone);
    age.write(folder / "dat");
    viewer.run(command::Reload());
    viewer.finishLoading();
    EXPECT_EQ(placeOf("Door").z, 12);
    viewer.undo();
    EXPECT_EQ(document().visibility.overrides.hidden, std::set{spanNamed(document().scene, "Gate")});
}

TEST_F(Viewing, ALinkFadesOutAndInAndEachAgeIsFoundAsItWasLeft) {
    open();
    viewer.run(command::SetMovement{Movement::Walk});
    operate("Button");
    wait(3);
    operate("Book");
    for (int frame = 0; frame < 7; ++frame) {
        viewer.advance({.seconds = 0.1F});
    }
    viewer.loader().current()->result.wait();
    viewer.poll();
    EXPECT_EQ(document().scene.name, "Playground");
    EXPECT_GT(viewer.darkness(), 0);
    wait(1);
    EXPECT_EQ(document().scene.name, "Other");
    EXPECT_THAT(document().camera.eye, isNear(vec3(30, 0, 5.5F), 0.01));
    EXPECT_EQ(document().movement, Movement::Walk);

    act(action::Run{{"Home"}});
    wait(2);
    EXPECT_EQ(document().scene.name, "Playground") << "the link that was taken before is not taken again";
    EXPECT_EQ(placeOf("Door").z, 12);
    for (const char* name : {"Other", "Playground"}) {
        viewer.run(command::GoBack());
        wait(1);
        EXPECT_EQ(document().scene.name, name);
    }
    EXPECT_FALSE(viewer.journey().previous());
}

TEST_F(Viewing, ALinkToAnAgeThatIsNotInstalledSaysSoAndStays) {
    open();
    act(action::Stand{{60, 60, 0}});
    wait(1);
    const std::vector<viewer::Notice> notices = viewer.takeNotices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_THAT(notices[0].text, HasSubstr("Absent, which is not installed"));
    EXPECT_THROW(viewer.run(command::FollowLink{{"../dat/Other"}}), Error);
    EXPECT_EQ(viewer.documentCount(), 1U);
}

TEST_F(Viewing, APageComesAndGoesWithItsVariable) {
    PageBuilder& stage = age.page("stageUp", format::ListedPage::kLoadedIfVariable);
    stage.object("Curtain");
    const auto hasCurtain = [&] { return static_cast<bool>(document().scene.findObject("Curtain")); };
    open({.variables = {{"STAGEUP", 1}}});
    EXPECT_TRUE(hasCurtain());
    open({.events = {{1, action::Set{"stageUp", 1}}}, .seconds = 2});
    EXPECT_TRUE(hasCurtain());
    viewer.run(command::Seek{0.5});
    viewer.finishLoading();
    EXPECT_FALSE(hasCurtain());
}

TEST_F(Viewing, ThePointerFindsAClickableUnlessSomethingIsInTheWayOrItIsTooFar) {
    const auto pointedFrom = [&](const vec3& eye, Movement movement) {
        open({.eye = eye, .lookAt = vec3(5, 12, 5)});
        viewer.run(command::SetMovement{movement});
        return pointedAt(document(), vec2(0));
    };
    EXPECT_TRUE(pointedFrom({5, 0, 5.5F}, Movement::Fly)->operable());
    EXPECT_FALSE(pointedFrom({5, -9, 5.5F}, Movement::Fly)->operable());
    EXPECT_EQ(pointedFrom({5, 0, 5.5F}, Movement::Walk)->obstacle->kind, Logged::OutsideRegion);
    EXPECT_TRUE(pointedFrom({5, 8, 5.5F}, Movement::Walk)->operable());
    EXPECT_FALSE(pointedFrom({-6, 16, 5.5F}, Movement::Fly)) << "through the closed doorway";
}

TEST_F(Viewing, ARespondersCameraHasTheViewUntilTheVisitorMoves) {
    PageBuilder& page = age.main;
    const Key camera = page.object("Camera", translation({0, 0, 30}));
    const Key brain = page.add(Class::plCameraBrain1_Fixed, "Camera",
                               format::CameraBrain{.subject = page.object("Target", translation({0, 30, 30}))});
    page.addModifier(camera, Class::plCameraModifier1, format::CameraModifier{{40, 30}, brain});
    using Camera = format::CameraMessage;
    addState(
        page, addResponder(page, "Cut"),
        {{{Class::plCameraMsg, Camera{.commands = Camera::RegionPush | Camera::FromResponder, .camera = camera}}}});
    open({.events = {{0, action::Stand()}}});
    act(action::Run{{"Cut"}});
    EXPECT_EQ(document().camera.focus(), vec3(0, 30, 30));
    EXPECT_EQ(document().camera.fovDegrees, 30);
    wait(0.2F, {1, 0, 0});
    EXPECT_NEAR(document().camera.eye.z, 5.5, 0.01);
    EXPECT_EQ(document().camera.fovDegrees, plan::kDefaultFovDegrees);
}

TEST_F(Viewing, TheMapIsLeftEvenForAnOrthographicCameraAndBackOrABookmarkReturnsToIt) {
    open();
    viewer.run(command::SetLens{.orthographic = true});
    const plan::Camera before = document().camera;
    viewer.run(command::LookAlong());
    viewer.run(command::AddBookmark());
    viewer.run(command::LeaveMap());
    EXPECT_FALSE(document().hasClearView());

    viewer.run(command::StepSelection{-1});
    EXPECT_TRUE(document().hasClearView());
    viewer.run(command::LeaveMap());
    viewer.run(command::MoveCamera{document().bookmarks.front().camera});
    EXPECT_TRUE(document().hasClearView());
    viewer.run(command::LeaveMap());
    EXPECT_EQ(document().camera, before);
}

TEST_F(Viewing, ALinkFromTheStudioOrTheMapTakesTheVisitorsOwnCameraThereAndBack) {
    open();
    const plan::Camera before = document().camera;
    for (const Command& aside :
         {Command(command::Isolate{{document().scene.findObject("Door")}}), Command(command::LookAlong())}) {
        viewer.run(aside);
        viewer.run(command::FollowLink{{"Other", "Pier"}});
        viewer.finishLoading();
        EXPECT_EQ(document().camera.fovDegrees, before.fovDegrees);
        viewer.run(command::GoBack());
        viewer.finishLoading();
        EXPECT_EQ(document().camera, before);
    }
}

TEST_F(Viewing, LeavingTheStudioByAJumpIsAStepAndChoosingTheSameAgainIsNone) {
    open();
    viewer.run(command::Isolate{{document().scene.findObject("Door")}});
    viewer.run(command::GoToSpawn());
    viewer.undo();
    EXPECT_TRUE(document().visibility.isolation);
    viewer.run(command::Narrow());
    EXPECT_TRUE(viewer.canRedo());
}

TEST_F(Viewing, OpeningTheOpenAgeAgainKeepsItsSettings) {
    open();
    viewer.run(command::ChangeSettings{{.fog = false}, "Fog off"});
    open();
    EXPECT_FALSE(document().settings.fog);
}

} // namespace
} // namespace ageview::test
