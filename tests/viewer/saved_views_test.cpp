#include "base/command_line.h"
#include "base/random.h"
#include "support/document.h"
#include "support/wired_age.h"
#include "viewer/moment_json.h"
#include "viewer/typed_values.h"
#include "viewer/view_options.h"
#include "world/abridgement.h"

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

TEST(EventText, EveryActionComesBackAsItWasInItsOwnStep) {
    using namespace action;
    const std::vector<world::Action> actions{Click{{"A=b:c"}},
                                             Click{{"Lever", "Yard"}, true, vec2(0.6F, -0.8F), false, 0.13F},
                                             Answer{false},
                                             Show{"Note"},
                                             Stand{{0.1F, -1e-7F, 12345.678F}},
                                             Arrive{"Pier"},
                                             Arrive(),
                                             Leave(),
                                             Walk{{1, 2, 3}},
                                             Steer{{7.7F, 0}, {1, 0}, true},
                                             Set{"a", -0.1},
                                             Set{"odd = name", 2},
                                             action::Run{{"R"}},
                                             action::Run{{"R"}, 2, true},
                                             Reset{{"R"}},
                                             Play{{"Swing"}},
                                             Play{{"Swing"}, "Door", true, 0.25F},
                                             Exclude{{"Doorway"}, false},
                                             Liberties{true, true}};
    std::set<std::size_t> kinds;
    for (const world::Action& each : actions) {
        const world::Event event{1.0004, each};
        const world::Event read = viewer::eventIn(viewer::textOf(event));
        EXPECT_TRUE(read.action == each) << viewer::textOf(event);
        EXPECT_EQ(read.step(), 61);
        kinds.insert(each.index());
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<world::Action>);
    EXPECT_EQ(viewer::textOf(clickAt(1.5, "Lever")), "1.5:operate=Lever");
    for (const char* bad : {"{", "{}", R"({"action": "fly"})", R"({"action": "stand", "feet": [1]})", "leave"}) {
        EXPECT_THROW(viewer::eventIn(bad), viewer::BadValue) << bad;
    }
}

TEST(CommandLine, ALineFromEitherKindOfShellGivesItsWordsBack) {
    const std::vector<std::string> words{"ageview", "My 'own' \"age\".age", "--hide=a b", "", "--do=1:set=$x=`y`\\"};
    EXPECT_EQ(wordsOf(commandLineOf(words)), words);
    EXPECT_THAT(wordsOf(R"(a "it's ""b"" \" --x="c d")"), testing::ElementsAre("a", R"(it's "b" \)", "--x=c d"));
}

TEST(CopiedView, KeepsTheHeadingOfACameraThatLooksStraightDown) {
    const scene::Scene scene = WiredAge().scene();
    const plan::Camera camera{{1, 2, 30}, 1, -kPi / 2};
    viewer::ViewRequest request;
    viewer::requestCamera(request, camera);
    EXPECT_THAT(documentOf(scene, request).camera.up(), isNear(vec3(-std::sin(1), std::cos(1), 0), 2e-3));
}

struct Abridging : testing::Test {
    scene::Scene scene = playgroundAge().scene();

    /// Also expects the same picture of it.
    std::vector<world::Event> abridged(const Events& events, double seconds, const world::Arrival& arrival = {}) const {
        world::Timeline timeline(scene, arrival);
        const world::Appearance whole = timeline.stateAt(world::History(events), seconds).appearance;
        const world::Abridgement result = abridge(scene, timeline, arrival, world::History(events));
        const viewer::Moment stored =
            viewer::momentInJson(toJson(viewer::Moment{world::History(result.events), seconds}));
        EXPECT_TRUE(result.exact);
        EXPECT_TRUE(world::Timeline(scene).stateAt(stored.history, seconds).appearance == whole);
        return result.events;
    }

    /// As a turning walker leaves them: one in each step.
    static Events steering(vec2 velocity, double from, double to) {
        Events events;
        for (world::Step step = world::stepFrom(from); step < world::stepFrom(to); ++step) {
            events.push_back({world::secondsAt(step), action::Steer{velocity * (step % 2 == 0 ? 1 : 1.01F)}});
        }
        events.push_back({to, action::Steer()});
        return events;
    }
};

TEST_F(Abridging, AWalkThatChangedNothingLeavesOnlyTheClicks) {
    Events events = steering({0, -5}, 0, 6);
    events.push_back({2, action::Click{{"Button", "Main"}, true, vec2(0, 1), false, 0.1F}});
    EXPECT_EQ(abridged(events, 9), Events{clickAt(2, "Button")});
}

TEST_F(Abridging, AGateThatOpensOnApproachNeedsOnlyTheStepIntoItsRegion) {
    const Events events = abridged(steering({-2, 0}, 0, 5), 5.5);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_TRUE(world::isAnyOf<action::Stand>(events.front()));
}

TEST_F(Abridging, WhatWasUndoneOrIsStillToComeIsLeftOut) {
    world::Timeline timeline(scene);
    timeline.stateAt(world::History(steering({-2, 0}, 0, 5)), 6);
    ASSERT_EQ(timeline.crossings().size(), 1U);
    timeline.stateAt(world::History(steering({-2, 0}, 0, 5)), 1);
    EXPECT_TRUE(timeline.crossings().empty());
    timeline.stateAt(world::History(steering({0, -2}, 0, 5)), 6);
    EXPECT_TRUE(timeline.crossings().empty());
}

TEST_F(Abridging, AnOpenBookStaysOpenAndIsNotLinkedThrough) {
    const Events events{{1, action::Click{.object = {"Book"}, .anywhere = true, .agrees = false}}};
    EXPECT_EQ(abridged(events, 3), events);
}

TEST_F(Abridging, AnyWanderingComesToFewEventsWithTheSameOutcome) {
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Events events;
        for (int second = 0; second < 30; second += 2) {
            const Events leg = steering({random.between(-8, 8), random.between(-5, 5)}, second, second + 1.5);
            events.insert(events.end(), leg.begin(), leg.end());
            events.push_back(clickAt(second + 1.7, random.below(2) == 0 ? "Button" : "LiftButton"));
        }
        EXPECT_LT(abridged(events, 30).size(), 40U) << seed;
    }
}

} // namespace
} // namespace ageview::test
