// Whole mechanisms, from a click or a region to what moves. The outcomes are worked out from the engine's source.
// D is an animation of 2 seconds, S a sound of 3, and R a responder that the button B triggers.

#include "scene/exits.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr double kFrame = 1.0 / 60;

struct Scenario : testing::TestWithParam<Game> {
    WiredAge age{GetParam()};
    PageBuilder& page = age.main;
    Key d = age.slider("D");
    Key s = age.bell("S");
    Key r = addResponder(page, "R");
    Key b = age.button("B", {r});
    std::optional<scene::Scene> scene;
    std::optional<Visit> visit;

    void play(const Events& events, const world::Arrival& arrival = {}) {
        visit.reset();
        scene = age.scene();
        visit.emplace(*scene, events, arrival);
    }

    Visit& at(double seconds) { return visit->at(seconds); }
    float timeOfD(double seconds) { return std::round(1000 * at(seconds).placeOf("D").z) / 1000; }
    bool isBusy(double seconds) { return at(seconds).responder("R").nextCommand.has_value(); }

    bool isHot(double seconds, const char* object) {
        const scene::TriggerId trigger = scene->wiring.clickables.at(scene->findObject(object)).pressed.at(0);
        return !at(seconds).state().triggers[trigger].disabled;
    }

    /// Runs D, and reports back when it stops.
    Key swing(const char* name, std::uint32_t commands) {
        Key responder = addResponder(page, name);
        addState(page, responder, {{animationMessage({d}, commands, {callbackTo(responder, 0)})}, {notifyMessage(), 0}},
                 1);
        return responder;
    }
};

INSTANTIATE_TEST_SUITE_P(, Scenario, testing::Values(Game::Prime, Game::Pots, Game::Moul, Game::Eoa),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(Scenario, ALeverWaitsForTheHandDropsClicksWhileBusyAndThenStartsOver) {
    addState(page, r,
             {{oneShotMessage(r, 0)},
              {animationMessage({d}, Animate::Continue, {callbackTo(r, 1)}), 0},
              {soundMessage(s, Sounds::Play)}},
             2);
    play({clickAt(1, "B"), clickAt(2, "B"), clickAt(5, "B")});
    EXPECT_THAT(at(1.5 - kFrame).sounds(), IsEmpty());
    EXPECT_THAT(at(1.5).sounds(), ElementsAre("S"));
    EXPECT_EQ(timeOfD(1.5), 0);
    EXPECT_EQ(timeOfD(2.5), 1);
    EXPECT_TRUE(isBusy(3.5 - kFrame));
    EXPECT_FALSE(isBusy(3.5));
    EXPECT_THAT(at(4.5 - kFrame).sounds(), ElementsAre("S"));
    EXPECT_THAT(at(4.5).sounds(), IsEmpty());
    EXPECT_THAT(at(5).timesOf(Logged::Busy), ElementsAre(2));
    EXPECT_EQ(timeOfD(5.4), 2);
    EXPECT_EQ(timeOfD(5.5), 0);
    EXPECT_THAT(at(9).timesOf(Logged::Finished), ElementsAre(3.5, 7.5));
}

TEST_P(Scenario, TwoStatesTakeTurns) {
    addState(page, r, {{animationMessage({d}, kForwards, {callbackTo(r, 0)})}}, 1, 1);
    addState(page, r, {{animationMessage({d}, kBackwards, {callbackTo(r, 0)})}}, 1, 0);
    play({clickAt(0, "B"), clickAt(1, "B"), clickAt(3, "B")});
    EXPECT_THAT((std::array{timeOfD(2), timeOfD(4), timeOfD(5)}), ElementsAre(2, 1, 0));
    for (const auto& [seconds, state] : {std::pair{1.9, 0}, {2.0, 1}, {4.9, 1}, {5.0, 0}}) {
        EXPECT_EQ(at(seconds).responder("R").state, state) << seconds;
    }
}

TEST_P(Scenario, OneWaitingCommandHoldsUpAllThatFollow) {
    addState(page, r,
             {{timerMessage(r, 0, 2)},
              {timerMessage(r, 1, 1)},
              {enableMessage(age.block("X", {0, 10, 3}), kHide), 0},
              {enableMessage(age.block("Y"), kHide), 1},
              {enableMessage(age.block("Z"), kHide)}},
             2);
    play({clickAt(0, "B")});
    for (const char* name : {"X", "Y", "Z"}) {
        EXPECT_TRUE(at(2 - kFrame).shows(name));
        EXPECT_FALSE(at(2).shows(name));
    }
    std::string order;
    for (const world::LogEntry& entry : at(2).state().log) {
        order += entry.kind == Logged::SwitchedOff ? scene->originOf(entry.subject).name : "";
    }
    EXPECT_EQ(order, "XYZ");
    EXPECT_LT(at(2).walk({0, 6}, 3).y, 9) << "its collider stays";
}

TEST_P(Scenario, TheEndEventFiresOnSettingOffFromTheEndAndStopOnArriving) {
    const Key a = age.block("A");
    for (const auto& [event, vanishes] :
         {std::pair{format::CallbackEvent::End, 1 + kFrame}, {format::CallbackEvent::Stop, 3.0}}) {
        page.get<format::Responder>(r).states.clear();
        addState(page, r,
                 {{animationMessage({d}, kBackwards, {callbackTo(r, 0, event)})}, {enableMessage(a, kHide), 0}}, 1);
        play({{0, action::Play{.animation = {"D"}, .heldAt = 2}}, clickAt(1, "B")});
        EXPECT_TRUE(at(vanishes - kFrame).shows("A"));
        EXPECT_FALSE(at(vanishes).shows("A"));
        EXPECT_EQ(timeOfD(3), 0);
    }
}

TEST_P(Scenario, AReleaseIsAnUntriggerUnlessTheButtonToggles) {
    page.get<format::Responder>(r).flags = format::Responder::OnTrigger | format::Responder::OnUntrigger;
    addState(page, r, {{animationMessage({d}, Animate::Toggle)}});
    addClickable(page, age.block("Toggle"), {r}, {.toggles = true});
    play({{0, action::Click{.object = {"B"}, .anywhere = true, .heldSeconds = 0.5F}}});
    EXPECT_EQ(timeOfD(9), 0.5F);
    play({clickAt(0, "Toggle"), clickAt(1.5, "Toggle")});
    EXPECT_EQ(timeOfD(9), 1.5F);
}

TEST_P(Scenario, AClickNeedsItsRegionItsFacingAndToBeEnabled) {
    const Key logic = addClickable(page, age.block("Once", {0, -4, 0}), {},
                                   {addRegion(page, "Near", {0, 0, 2}, vec3(2)), 0.707F, false, true});
    addState(page, r, {{enableMessage(logic, format::EnableMessage::Enable)}});
    const auto facing = [](double seconds, vec2 direction) {
        return world::Event{seconds, action::Click{{"Once"}, false, direction}};
    };
    play({{0, action::Stand{{0, 9, 0}}},
          facing(1, {0, -1}),
          {2, action::Stand{}},
          facing(2, {1, 0}),
          facing(3, {0, -1}),
          facing(4, {0, -1}),
          {5, action::Run{{"R"}}},
          facing(6, {0, -1})});
    EXPECT_THAT(at(9).timesOf(Logged::Fired), ElementsAre(3, 6));
    EXPECT_THAT(at(9).timesOf(Logged::OutsideRegion), ElementsAre(1));
    EXPECT_THAT(at(9).timesOf(Logged::NotFacing), ElementsAre(2));
    EXPECT_THAT(at(9).timesOf(Logged::Disabled), ElementsAre(4));
}

TEST_P(Scenario, LeavingARegionIsATriggerToo) {
    const Key region = addRegion(page, "Porch", {20, 0, 2}, vec3(2));
    const Key enter = addRegionSensor(page, region, {r}, Crossing::Enter);
    addRegionSensor(page, region, {r}, Crossing::Exit);
    addState(page, r, {});
    const auto runs = [&] {
        play({{1, action::Stand{{20, 0, 0}}}, {4, action::Stand{}}});
        return at(9).timesOf(Logged::Started);
    };
    EXPECT_THAT(runs(), ElementsAre(1, 4));
    page.get<format::Condition>(page.get<format::LogicModifier>(enter).conditions.at(0)).count = 2;
    EXPECT_THAT(runs(), ElementsAre(4));
    page.get<format::Responder>(r).flags = format::Responder::OnUntrigger;
    EXPECT_THAT(runs(), IsEmpty());
}

TEST_P(Scenario, AFastForwardKeepsOnlyWhatLasts) {
    const Key x = age.excludeRegion("X", {0, 9, 3}, vec3(3), true);
    addState(page, r,
             {{oneShotMessage(r, 0)},
              {animationMessage({d}, Animate::Continue), 0},
              {soundMessage(s, Sounds::Play)},
              {soundMessage(age.bell("L", 1, true), Sounds::Play)},
              {timerMessage(r, 1, 5)},
              {excludeMessage(x, Exclusion::Release), 1},
              {linkMessage("Elsewhere", "")},
              {notifyMessage()}},
             2, 1);
    addState(page, r, {});
    play({{0, action::Run{.responder = {"R"}, .fastForward = true}}});
    for (const double seconds : {0.0, 1.0, 9.0}) {
        EXPECT_EQ(timeOfD(seconds), 2);
        EXPECT_THAT(at(seconds).sounds(), ElementsAre("L"));
        EXPECT_FALSE(at(seconds).state().solid[{0}]);
        EXPECT_EQ(at(seconds).responder("R").state, 1);
        EXPECT_FALSE(at(seconds).state().departure);
    }
}

TEST_P(Scenario, AnAnimationEventFiresOnceInEachRound) {
    const Key wheel = page.object("Wheel");
    animate(page, wheel, {.tracks = {turning(2, {})}, .clock = looping(2)});
    const Key event = page.addModifier(wheel, Class::plAnimEventModifier, format::AnimationEventModifier{{r}});
    page.get<format::AnimationEventModifier>(event).request =
        animationMessage({masterOf(page, wheel)}, 0, {callbackTo(event, 0, format::CallbackEvent::Time, 0.5F, -1)});
    addState(page, r, {});
    play({});
    EXPECT_THAT(at(6).timesOf(Logged::Started), ElementsAre(0.5, 2.5, 4.5));
}

TEST_P(Scenario, AForwarderWaitsForAllItsAnimations) {
    const Keys masters{d, age.slider("Longer", 3)};
    const Key forwarder = page.add(Class::plMsgForwarder, "Group", format::MessageForwarder{masters});
    for (const auto& [receivers, starts] : {std::pair{Keys{forwarder}, 3.0}, {masters, 2.0}}) {
        page.get<format::Responder>(r).states.clear();
        addState(
            page, r,
            {{animationMessage(receivers, Animate::Continue, {callbackTo(r, 0)})}, {soundMessage(s, Sounds::Play), 0}},
            1);
        play({clickAt(0, "B")});
        EXPECT_THAT(at(9).timesOf(Logged::Sounded), ElementsAre(starts));
        EXPECT_THAT(at(9).timesOf(Logged::Stuck), IsEmpty());
    }
}

TEST_P(Scenario, AVariableRunsRespondersAndFastForwardsThemAtLoad) {
    age.script("xAgeSDLBoolToggle", {keyParameter(1, b), textParameter(2, "v")});
    age.script("xAgeSDLBoolRespond", {textParameter(1, "v"), keyParameter(2, swing("Up", kForwards)),
                                      keyParameter(3, swing("Down", kBackwards))});
    play({clickAt(1, "B"), clickAt(4, "B")});
    EXPECT_THAT((std::array{timeOfD(0), timeOfD(2), timeOfD(3), timeOfD(6)}), ElementsAre(0, 1, 2, 0));
    play({}, {.variables = {{"v", 1}}});
    EXPECT_EQ(timeOfD(0), 2);
}

TEST_P(Scenario, AStandardDoorSwingsWithAHintAndJumpsWithout) {
    const Key toggle = age.script("xAgeSDLBoolToggle",
                                  {keyParameter(1, b), textParameter(2, "closed"), textParameter(5, "fromOutside")});
    age.script("xStandardDoor",
               {textParameter(13, "closed"), keyParameter(14, age.excludeRegion("X", {0, 9, 3}, vec3(3), false)),
                keyParameter(17, b), keyParameter(18, swing("Open", kForwards))});
    play({clickAt(1, "B"), clickAt(2, "B")});
    EXPECT_TRUE(at(0).state().solid[{0}]);
    EXPECT_THAT((std::array{at(0.9).valueOf("closed"), at(1).valueOf("closed"), at(9).valueOf("closed")}),
                ElementsAre(1, 0, 0));
    EXPECT_THAT((std::array{isHot(0.9, "B"), isHot(1, "B"), isHot(2.9, "B"), isHot(3, "B")}),
                ElementsAre(true, false, false, true));
    EXPECT_THAT((std::array{timeOfD(2), timeOfD(3)}), ElementsAre(1, 2));

    page.get<format::Script>(toggle).parameters.pop_back();
    play({clickAt(1, "B")});
    EXPECT_EQ(timeOfD(1), 2);
    EXPECT_FALSE(at(1).state().solid[{0}]);
    EXPECT_TRUE(isHot(1, "B"));
}

TEST_P(Scenario, AnAutomaticDoorNeverCutsAMovementShort) {
    const Key region = addRegion(page, "Porch", {20, 0, 2}, vec3(2));
    age.script("xHighLevelStarTrekDoor",
               {textParameter(1, "closed"), keyParameter(3, addRegionSensor(page, region, {}, Crossing::Enter)),
                keyParameter(3, addRegionSensor(page, region, {}, Crossing::Exit)),
                keyParameter(4, swing("Open", kForwards)), keyParameter(5, swing("Close", kBackwards))});
    play({{1, action::Stand{{20, 0, 0}}}, {2, action::Stand{}}});
    EXPECT_THAT((std::array{timeOfD(1), timeOfD(2.5), timeOfD(3), timeOfD(4), timeOfD(5), timeOfD(9)}),
                ElementsAre(0, 1.5F, 2, 1, 0, 0));
    for (const auto& [seconds, closed] : {std::pair{0.9, 1}, {1.0, 0}, {2.9, 0}, {3.0, 1}}) {
        EXPECT_EQ(at(seconds).valueOf("closed"), closed) << seconds;
    }
}

TEST_P(Scenario, APlatformCarriesItsRiderUntilARegionIsCleared) {
    const Key platform = page.object("Platform");
    addCollider(page, platform, solid(ground(vec2(20)).move({0, 0, 0.01F})));
    animate(page, platform,
            {.tracks = {{.controller = triple(pointKeys(2, {vec3(0), {0, 0, 10}}))}}, .clock = stopped(2)});
    const Key x = age.excludeRegion("X", {0, 0, 13}, {2.5F, 2.5F, 3}, false, {{5, 0, 10}, {-4, 0, 10}});
    addState(page, r,
             {{animationMessage({masterOf(page, platform)}, Animate::Continue, {callbackTo(r, 0)})},
              {excludeMessage(x, Exclusion::Clear), 0}},
             1);
    play({{0, action::Stand{{1, 0, 0}}}, clickAt(0, "B")});
    EXPECT_THAT(at(1).feet(), isNear(vec3(1, 0, 5), 0.02));
    EXPECT_THAT(at(2).feet(), isNear(vec3(5, 0, 10), 0.02));
    EXPECT_GT(at(2).walk({-6, 0}, 2).x, 3);
}

TEST_P(Scenario, ABookLinksOnceTheVisitorAgrees) {
    addState(page, r, {{oneShotMessage(r, 0)}, {linkMessage("B", "Pier"), 0}}, 1);
    age.script("xLinkingBookGUIPopup",
               {keyParameter(1, age.button("Book", {})), keyParameter(3, r), textParameter(4, "NoAgeName")});
    play({{1, action::Click{.object = {"Book"}, .anywhere = true, .agrees = false}}, {2, action::Answer()}});
    EXPECT_EQ(at(1).state().book->destination.age, "B");
    EXPECT_FALSE(at(2.5 - kFrame).state().departure);
    EXPECT_EQ(at(2.5).state().departure->link, (scene::Link{"B", "Pier"}));

    EXPECT_EQ(arrivalSpawnPoint(*scene, "Pier"), scene->findObject("LinkInPointDefault"));
    page.spawnPoint("LinkInPointPierEnd", {});
    play({});
    EXPECT_EQ(arrivalSpawnPoint(*scene, "pier"), scene->findObject("LinkInPointPierEnd"));
    page.spawnPoint("Pier", {});
    play({});
    EXPECT_EQ(arrivalSpawnPoint(*scene, "pier"), scene->findObject("Pier"));
}

} // namespace
} // namespace ageview::test
