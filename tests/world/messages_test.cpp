#include "format/records/avatar_messages.h"
#include "format/records/sound_modifiers.h"
#include "support/wired_age.h"
#include "world/animation/clock_commands.h"

#include <numeric>

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using testing::FloatNear;
using testing::IsEmpty;

struct ClockCommands : testing::Test {
    scene::Clock clock{.end = 10, .loopEnd = 10};
    std::optional<world::ClockRun> run;

    void send(double seconds, const scene::AnimationCommand& command) {
        run = run.value_or(world::ClockRun(clock));
        applyCommand(*run, clock, command, seconds);
    }

    [[nodiscard]] float at(double seconds) const { return run->timeAt(seconds); }
};

TEST_F(ClockCommands, PlayToATimeGoesEitherWayAndLeavesTheClockFacingForwards) {
    send(0, {.commands = Animate::PlayToTime, .time = 4});
    EXPECT_EQ(at(9), 4);
    send(10, {.commands = Animate::PlayToFraction, .time = 0.1F});
    EXPECT_THAT((std::array{at(11), at(19)}), ElementsAre(3, 1));
    send(20, {Animate::Continue});
    EXPECT_THAT((std::array{at(21), at(99)}), ElementsAre(2, 10));
}

TEST_F(ClockCommands, ALoopRunsOnRoundToATimeBehindIt) {
    send(0, {Animate::SetLooping | Animate::Continue});
    send(7, {.commands = Animate::PlayToTime, .time = 2});
    EXPECT_THAT((std::array{at(9), at(11), at(99)}), ElementsAre(9, 1, 2));
    EXPECT_EQ(run->stepOfStop(), world::stepUpTo(12));
}

TEST_F(ClockCommands, BitsActInTheEnginesOrder) {
    send(0, {.commands =
                 Animate::Continue | Animate::GoToTime | Animate::SetBackwards | Animate::SetSpeed | Animate::SetBegin,
             .time = 99,
             .begin = 4,
             .speed = 2});
    EXPECT_THAT((std::array{at(1), at(9)}), ElementsAre(8, 4));
    send(10, {Animate::StepForward});
    EXPECT_FLOAT_EQ(at(20), 4 + 1.0F / 60);
    send(20, {Animate::FastForward});
    EXPECT_EQ(at(30), 10);
}

TEST_F(ClockCommands, EasesShapeTheSpeedAfterAStartAndAStop) {
    clock.easeIn = {2};
    clock.easeOut = {2, true};
    send(0, {Animate::Continue});
    EXPECT_THAT((std::array{at(1), at(4)}), ElementsAre(0.25F, 3));
    send(4, {Animate::Stop});
    EXPECT_THAT(at(5), FloatNear(3 + 2 * (0.5F - (0.125F - 0.03125F)), 1e-5F));
    EXPECT_EQ(at(99), 4);
    EXPECT_NEAR(world::secondsAt(run->stepOfStop()), 6, 0.05);
}

TEST_F(ClockCommands, ASpeedChangesAtItsRate) {
    send(0, {Animate::Continue});
    send(1, {.commands = Animate::SetSpeed, .speed = 3, .speedChangeRate = 1});
    EXPECT_THAT((std::array{at(3), at(4)}), ElementsAre(5, 8));
}

struct Messages : testing::Test {
    WiredAge age;
    PageBuilder& page = age.main;
    Key r = addResponder(page, "R");
    scene::Scene scene;

    /// R is run at 1.
    Visit run(Events more = {}) {
        scene = age.scene();
        more.push_back({1, action::Run{{"R"}}});
        return Visit(scene, more);
    }
};

TEST_F(Messages, ASoundReportsItsEndAndFadesOutWhenStopped) {
    const Key loop = age.bell("Loop", 1, true);
    page.get<format::Sound>({.type = Class::plWin32StaticSound, .name = "Loop"}).fadeOut.seconds = 2;
    addState(page, r,
             {{soundMessage(loop, Sounds::Play)},
              {soundMessage(age.bell("S"), Sounds::Play, {callbackTo(r, 0, format::CallbackEvent::End)})},
              {soundMessage(loop, Sounds::Stop), 0}},
             1);
    Visit visit = run();
    EXPECT_THAT(visit.at(3.9).sounds(), ElementsAre("Loop", "S"));
    const std::vector<world::Sounding> fading = soundingsAt(scene, visit.at(5).state(), 5);
    ASSERT_EQ(fading.size(), 1U);
    EXPECT_EQ(fading[0].fade, 0.5F);
    EXPECT_EQ(fading[0].position, 4);
    EXPECT_THAT(visit.at(6).sounds(), IsEmpty());
    EXPECT_FALSE(soundingsChange(scene, visit.state(), 6));
}

TEST_F(Messages, ARandomSoundWaitsItsDelayAndStopsWhenTold) {
    const Key random =
        page.addModifier(age.bell("Bird", 0.5F), Class::plRandomSoundMod,
                         format::RandomSound{.mode = format::RandomSound::DelayFromEnd, .delayRange = {1, 3}});
    addState(page, r, {{timerMessage(r, 0, 99)}, {animationMessage({random}, Animate::Stop), 0}}, 1);
    Visit visit = run();
    std::set<double> starts;
    for (int tenth = 0; tenth < 1200; ++tenth) {
        for (const world::Sounding& sounding : soundingsAt(scene, visit.at(tenth / 10.0).state(), tenth / 10.0)) {
            starts.insert(sounding.since);
        }
    }
    std::vector<double> gaps;
    std::adjacent_difference(starts.begin(), starts.end(), std::back_inserter(gaps));
    ASSERT_GT(gaps.size(), 28U);
    gaps[0] += 0.5;
    EXPECT_THAT(gaps, testing::Each(testing::DoubleNear(2.5, 1)));
    EXPECT_GT(std::ranges::max(gaps) - std::ranges::min(gaps), 1);
    EXPECT_LT(*starts.rbegin(), 100);
}

TEST_F(Messages, AnEnableMessageNamesItsFacetsAndMayReachDescendants) {
    using format::EnableMessage;
    const Key lamp = age.block("Lamp", {0, 5, 3});
    page.addInterface(lamp, Class::plOmniLightInfo, format::Light());
    page.addMesh(page.object("Shade", mat4(1), lamp), card(vec2(1)), age.stone);
    format::Message all = enableMessage(lamp, kHide);
    std::any_cast<EnableMessage&>(all.record).header.flags |= format::MessageHeader::kToChildren;
    const Key hum = age.bell("Hum", 1, true);
    addState(page, r,
             {{all},
              {soundMessage(hum, Sounds::Play)},
              {timerMessage(r, 0, 1)},
              {enableMessage(hum, EnableMessage::Disable | EnableMessage::Audio), 0},
              {{Class::plSimSuppressMsg, format::SwitchMessage{{.receivers = {lamp}}, true}}}},
             1);
    Visit visit = run();
    EXPECT_FALSE(visit.at(1).shows("Shade"));
    EXPECT_FALSE(visit.pose().lights.begin()->enabled);
    EXPECT_THAT(visit.sounds(), ElementsAre("Hum"));
    EXPECT_THAT(visit.at(2).sounds(), IsEmpty());
    EXPECT_GT(visit.walk({0, 6}, 2).y, 10);
}

TEST_F(Messages, ADisabledResponderNamesWhoDisabledItUntilEverythingIsEnabled) {
    const Key other = age.player("D");
    addState(page, r, {{{Class::plResponderEnableMsg, format::SwitchMessage{{.receivers = {other}}, false}}}});
    Visit visit = run(
        {{2, action::Run{{"PlayD"}}}, {3, action::Liberties{.everythingEnabled = true}}, {3, action::Run{{"PlayD"}}}});
    EXPECT_EQ(scene.originOf(visit.at(2).state().log.back().other).name, "R");
    EXPECT_EQ(visit.at(4).placeOf("D").z, 1);
}

TEST_F(Messages, AStartedLayerAnimationWinsOverThoseAboveItAndStaysWhenItEnds) {
    animateLayer(page, age.stone, 0, {.opacity = scalarKeys(2, {100, 0}), .clock = stopped(2)});
    const Key lower = page.get<format::Material>(age.stone).layers[0];
    animateLayer(page, age.stone, 0, {.opacity = scalarKeys(2, {70, 70}), .clock = stopped(2)});
    addState(page, r, {{animationMessage({lower}, Animate::Continue)}});
    const Key block = age.block("Block");
    Visit visit = run();
    const scene::LayerId layer = scene.materials[scene.spans[spanNamed(scene, block.name)].material].layers[0];
    for (const auto& [seconds, opacity] : {std::pair{0.0, 0.7F}, {2.0, 0.5F}, {9.0, 0.0F}}) {
        EXPECT_FLOAT_EQ(visit.at(seconds).pose().layers[layer].opacity, opacity);
    }
}

TEST_F(Messages, ADraggedLeverGoesToItsOtherEndAndNotifiesOnArrival) {
    addState(page, r, {});
    const Key drag =
        page.addModifier(page.object("Axis"), Class::plAxisAnimModifier,
                         format::AxisAnimation{.xAnimation = age.slider("D"), .notify = notifyMessage({r})});
    page.get<format::AxisAnimation>(drag).logicModifier = age.button("Lever", {drag});
    Visit visit = run({clickAt(2, "Lever"), clickAt(5, "Lever")});
    EXPECT_EQ(visit.at(5.5).placeOf("D").z, 1.5F);
    EXPECT_THAT(visit.at(9).timesOf(Logged::Started), ElementsAre(1, 4, 7));
}

TEST_F(Messages, ASeatNotifiesOnSittingAndOnRising) {
    page.get<format::Responder>(r).flags = format::Responder::OnTrigger | format::Responder::OnUntrigger;
    addState(page, r, {});
    age.button("Bench", {page.addModifier(page.object("Seat"), Class::plSittingModifier, format::Seat{{r}})});
    Visit visit = run({{0, action::Stand()}, clickAt(2, "Bench"), {6, action::Steer{{1, 0}}}});
    EXPECT_EQ(visit.at(5).state().visitor.seat, scene.findObject("Seat"));
    EXPECT_THAT(visit.at(7).timesOf(Logged::Started), ElementsAre(1, 2, 6));
    EXPECT_FALSE(visit.state().visitor.seat);
}

TEST_F(Messages, AMultistageTakesASecondAStageAndWaitsAtOneThatLoops) {
    using Stage = format::BehaviorStage;
    const Key behavior = page.addModifier(
        page.object("Kneel"), Class::plMultistageBehMod,
        format::Multistage{{{.notifies = Stage::OnAdvance}, {.loops = -1}, {.notifies = Stage::OnEnter}}});
    format::Message start = notifyMessage({behavior});
    std::any_cast<format::NotifyMessage&>(start.record).events = {
        {.kind = format::NotifyEvent::Kind::Collision, .active = true}};
    page.get<format::Responder>(r).flags = format::Responder::OnTrigger | format::Responder::OnUntrigger;
    addState(page, r, {{start}}, 0, 1);
    addState(page, r, {}, 0, 1);
    EXPECT_THAT(run({{0, action::Stand()}, {6, action::Steer{{1, 0}}}}).at(9).timesOf(Logged::Started),
                ElementsAre(1, 2, 6));
}

} // namespace
} // namespace ageview::test
