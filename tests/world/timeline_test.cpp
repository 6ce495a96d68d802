#include "base/random.h"
#include "base/stopwatch.h"
#include "support/wired_age.h"
#include "viewer/viewer.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using testing::HasSubstr;
namespace command = viewer::command;

world::Action randomAction(Random& random) {
    const auto oneOf = [&](std::initializer_list<const char*> names) {
        return std::string(names.begin()[random.below(names.size())]);
    };
    const std::array<vec3, 5> places{{{4, 8, 0}, {-8, 0, 0}, {10, -4, 0.3F}, {0, 14, 0}, {0, 0, 30}}};
    switch (random.below(9)) {
    case 0: return action::Stand{places[random.below(places.size())]};
    case 1: return action::Walk{places[random.below(places.size())]};
    case 2: return action::Steer{vec2{random.within(9), random.within(9)}, {0, 1}, random.below(4) == 0};
    case 3: return action::Set{oneOf({"doorClosed", "gateClosed"}), static_cast<double>(random.below(2))};
    case 4: return action::Run{{oneOf({"Ride", "OpenDoor", "CloseGate"})}, {}, random.below(3) == 0};
    case 5: return action::Play{{oneOf({"Door", "Lift", "Wheel"})}, "", random.below(2) == 0};
    default: return action::Click{{oneOf({"Button", "LiftButton"})}, random.below(2) == 0};
    }
}

world::State jumpedTo(const scene::Scene& scene, const world::History& history, double seconds) {
    return world::Timeline(scene).stateAt(history, seconds);
}

TEST(Timeline, AStateIsTheSameWhetherReachedByPlayingJumpingOrScrubbingBack) {
    const scene::Scene scene = playgroundAge().scene();
    std::set<Logged> seen;
    for (int seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Events events(30);
        for (world::Event& event : events) {
            event = {random.between(0, 40), randomAction(random)};
        }
        const world::History history(events);
        world::Timeline played(scene);
        std::vector<std::pair<double, world::State>> stops;
        for (double seconds = 0; seconds < 45;) {
            seconds += random.between(0.001F, 0.3F);
            if (const world::State& state = played.stateAt(history, seconds); random.below(40) == 0) {
                stops.emplace_back(seconds, state);
            }
        }
        for (const world::LogEntry& entry : played.state().log) {
            seen.insert(entry.kind);
        }
        std::ranges::reverse(stops);
        for (const auto& [seconds, state] : stops) {
            ASSERT_TRUE(jumpedTo(scene, history, seconds) == state) << "jumping to " << seconds;
            ASSERT_TRUE(played.stateAt(history, seconds) == state) << "scrubbing back to " << seconds;
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({Logged::Entered, Logged::Busy, Logged::Cleared, Logged::OutsideRegion,
                                             Logged::Disabled, Logged::FastForwarded}));
}

TEST(Timeline, AStateIsTheSameAfterUndoAndRedo) {
    for (int seed = 0; seed < 15; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        viewer::Viewer viewer(playgroundAge().scene(), {}, {});
        const viewer::Document& document = viewer.document();
        viewer.run(command::SetMovement{viewer::Movement::Walk});
        std::vector<world::State> before;
        for (int turn = 0; turn < 20; ++turn) {
            for (std::size_t frame = random.below(30); frame > 0; --frame) {
                viewer.advance({.move = {0, random.below(2), 0},
                                .turnRadians = {0.1F, 0},
                                .seconds = random.between(0.002F, 0.2F)});
            }
            if (random.below(5) == 0) {
                viewer.run(command::Seek{document.story.seconds * random.between(0.5F, 1)});
            }
            before.push_back(document.state());
            viewer.run(command::Act{randomAction(random)});
        }
        const world::State last = document.state();
        ASSERT_TRUE(jumpedTo(document.scene, document.story.history, document.story.seconds) == last);
        for (auto state = before.rbegin(); state != before.rend(); ++state) {
            viewer.undo();
            ASSERT_TRUE(document.state() == *state) << before.rend() - state;
        }
        EXPECT_FALSE(viewer.canUndo());
        while (viewer.canRedo()) {
            viewer.redo();
        }
        EXPECT_TRUE(document.state() == last);
    }
}

TEST(Timeline, ALongHistoryScrubsAnywhereThoughMostCheckpointsAreGone) {
    const scene::Scene scene = playgroundAge().scene();
    Events events;
    for (int second = 0; second < 400; ++second) {
        events.push_back({static_cast<double>(second), action::Steer{{second % 2 == 0 ? 6 : -6, 0}}});
    }
    const world::History history(events);
    world::Timeline timeline(scene);
    for (const double seconds : {400.0, 3.0, 390.0, 200.5}) {
        EXPECT_TRUE(timeline.stateAt(history, seconds) == jumpedTo(scene, history, seconds)) << seconds;
    }
}

TEST(History, CopiesAreApartAndKnowWhatTheyShare) {
    world::History history;
    for (int second = 0; second < 200; ++second) {
        history.add({static_cast<double>(second), action::Leave()});
    }
    for (const int kept : {0, 63, 64, 127, 150}) {
        world::History copy = history;
        copy.dropAfter(world::stepUpTo(kept));
        copy.add({kept + 0.5, action::Leave()});
        EXPECT_EQ(copy.size(), kept + 2U);
        EXPECT_EQ(copy.countShared(history), kept + 1U);
        EXPECT_EQ(history.countUpTo(world::stepUpTo(kept)), kept + 1U);
    }
    EXPECT_EQ(history.size(), 200U);
}

TEST(Timeline, IdleRespondersCostNothingInAStep) {
    const auto millisecondsOfWalking = [](int responders) {
        WiredAge age;
        for (int i = 0; i < responders; ++i) {
            addState(age.main, addResponder(age.main, fmt::format("R{}", i)), {{notifyMessage()}});
        }
        const scene::Scene scene = age.scene();
        double least = kInfinity;
        for (int round = 0; round < 5; ++round) {
            Visit visit(scene, {{0, action::Steer{{0.1F, 0}}}});
            const Stopwatch watch;
            EXPECT_NEAR(visit.at(120).feet().x, 12, 0.1);
            least = std::min(least, watch.milliseconds());
        }
        return least;
    };
    EXPECT_LT(millisecondsOfWalking(1000), 3 * millisecondsOfWalking(1));
}

TEST(Timeline, StepsInWhichNothingIsDueAreJumped) {
    WiredAge age;
    const Key wheel = age.block("Wheel", {50, 0, 5});
    animate(age.main, wheel, {.tracks = {turning(2, {50, 0, 5})}, .clock = looping(2)});
    age.button("B", {age.player("D")});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{0, action::Stand()}, clickAt(1, "B")});
    EXPECT_EQ(visit.at(1e9).placeOf("D").z, 2);
    EXPECT_LT(visit.state().effort, 200);
}

TEST(Timeline, SomethingThatComesRoundStillMeetsAVisitorAtRest) {
    WiredAge age;
    const Key region = addRegion(age.main, "Beam", {}, vec3(2));
    animate(age.main, region,
            {.tracks = {{.controller = triple(pointKeys(20, {{-100, 0, 2}, {100, 0, 2}}))}}, .clock = looping(20)});
    addRegionSensor(age.main, region, {}, Crossing::Enter);
    EXPECT_THAT(Visit(age.scene()).at(35).timesOf(Logged::Entered),
                ElementsAre(testing::DoubleNear(9.68, 0.03), testing::DoubleNear(29.68, 0.03)));
}

TEST(Faults, ALoopOfMessagesCostsThatMechanismAlone) {
    WiredAge age;
    const Key loop = age.main.add(Class::plMsgForwarder, "Loop", format::MessageForwarder());
    age.main.get<format::MessageForwarder>(loop).receivers = {loop, loop};
    age.button("Bad", {loop});
    age.button("Good", {age.player("D")});
    age.script("xAgeSDLBoolGateSet", {textParameter(1, "a"), textParameter(2, "b"), textParameter(3, "NAND")});
    age.script("xAgeSDLBoolAndSetV2", {textParameter(1, "b"), textParameter(2, "a")});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {clickAt(1, "Bad"), clickAt(1, "Good"), clickAt(2, "Bad")});
    EXPECT_EQ(visit.at(9).placeOf("D").z, 2);
    EXPECT_THAT(described(problemsOf(scene, visit.state())),
                AllOf(testing::SizeIs(2), testing::Each(HasSubstr("loop of messages"))));
}

TEST(Faults, AResponderThatWaitsInVainIsAProblemUntilItIsReset) {
    WiredAge age;
    const Key r = addResponder(age.main, "R");
    addState(age.main, r,
             {{animationMessage({age.slider("D")}, Animate::SetLooping | Animate::Continue, {callbackTo(r, 0)})}}, 1);
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{1, action::Run{{"R"}}}, {5, action::Reset{{"R"}}}});
    EXPECT_THAT(described(problemsOf(scene, visit.at(2).state())), ElementsAre(HasSubstr("nothing is going to send")));
    EXPECT_THAT(problemsOf(scene, visit.at(5).state()), testing::IsEmpty());
    EXPECT_FALSE(visit.responder("R").nextCommand);
}

TEST(Faults, ACommandWithNoReceiverIsAnsweredAtOnce) {
    WiredAge age;
    const Key r = addResponder(age.main, "R");
    format::Message misnamed = animationMessage({age.slider("D")}, Animate::Continue, {callbackTo(r, 1)});
    std::any_cast<Animate&>(misnamed.record).animation = "Other";
    addState(age.main, r,
             {{animationMessage({}, Animate::Continue, {callbackTo(r, 0)})},
              {misnamed},
              {soundMessage(age.block("Mute"), Sounds::Play, {callbackTo(r, 2)})}},
             3);
    EXPECT_THAT(Visit(age.scene(), {{1, action::Run{{"R"}}}}).at(2).timesOf(Logged::Finished), ElementsAre(1));
}

TEST(Faults, MechanismsThatNeverRestDoNotHangALateTime) {
    const scene::Scene scene = playgroundAge().scene();
    Visit visit(scene, {{0, action::Leave()}, clickAt(1e9, "LiftButton")});
    EXPECT_THAT(described(problemsOf(scene, visit.at(9e8).state())), ElementsAre(HasSubstr("longer than the limit")));
    EXPECT_EQ(visit.at(1e9 + 3).placeOf("Lift").z, 10) << "an event wakes them";
}

} // namespace
} // namespace ageview::test
