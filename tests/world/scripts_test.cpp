// The stock scripts. Parameter ids and outcomes are from the scripts of Myst Online and Myst V.

#include "inspect/offers.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using Parameters = std::vector<format::ScriptParameter>;

/// The values of `v` after each of four clicks on parameter 1.
std::vector<double> valuesAfterClicks(const char* name, Parameters parameters, const scene::NamedValues& start = {}) {
    WiredAge age;
    parameters.push_back(keyParameter(1, age.button("B", {})));
    age.script(name, parameters);
    const scene::Scene scene = age.scene();
    Visit visit(scene, {clickAt(1, "B"), clickAt(2, "B"), clickAt(3, "B"), clickAt(4, "B")}, {.variables = start});
    return {visit.at(1.5).valueOf("v"), visit.at(2.5).valueOf("v"), visit.at(3.5).valueOf("v"),
            visit.at(4.5).valueOf("v")};
}

TEST(SettingScripts, EachCountsInItsOwnWay) {
    const format::ScriptParameter v = textParameter(2, "v");
    EXPECT_THAT(valuesAfterClicks("xAgeSDLBoolSet", {v, integerParameter(7, 1)}), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLBoolToggleDependent", {textParameter(2, "on"), textParameter(3, "v")}),
                ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(
        valuesAfterClicks("xAgeSDLBoolToggleDependent", {textParameter(2, "on"), textParameter(3, "v")}, {{"on", 1}}),
        ElementsAre(1, 0, 1, 0));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange", {v, integerParameter(9, 7)}), ElementsAre(7, 7, 7, 7));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange", {v, booleanParameter(3, true), integerParameter(6, 2)}),
                ElementsAre(1, 2, 2, 2));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange",
                                  {v, booleanParameter(4, true), integerParameter(6, 2), booleanParameter(7, true)}),
                ElementsAre(2, 1, 0, 2));
    // Myst V's act on the release as well, unless their least state is 1.
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActCounter", {v}), ElementsAre(2, 4, 6, 8));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActCounter",
                                  {v, integerParameter(3, 1), integerParameter(11, 5), booleanParameter(13, true)},
                                  {{"v", 99}}),
                ElementsAre(6, 7, 8, 9));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActSetter", {v}), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActToggle", {v, integerParameter(3, 1), integerParameter(12, 5)}),
                ElementsAre(5, 0, 5, 0));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActLooper", {v, integerParameter(3, 1), integerParameter(12, 3)}),
                ElementsAre(1, 2, 3, 1));
}

/// The value of `out` at load, after `a` is set, and after `b` is too.
std::vector<double> outputsOf(const char* name, const Parameters& parameters) {
    WiredAge age;
    age.variables = {{"b", scene::Variable::Kind::Boolean}};
    age.script(name, parameters);
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{1, action::Set{"a", 1}}, {2, action::Set{"b", 1}}});
    return {visit.at(0).valueOf("out"), visit.at(1).valueOf("out"), visit.at(2).valueOf("out")};
}

TEST(SettingScripts, GatesFollowTheirInputs) {
    const auto gate = [](const char* kind) {
        return outputsOf("xAgeSDLBoolGateSet",
                         {textParameter(1, "a, b"), textParameter(2, "out"), textParameter(3, kind)});
    };
    EXPECT_THAT(gate("OR"), ElementsAre(0, 1, 1));
    EXPECT_THAT(gate("NAND"), ElementsAre(1, 1, 0));
    EXPECT_THAT(gate("XOR"), ElementsAre(0, 1, 0));
    EXPECT_THAT(outputsOf("xAgeSDLBoolAndSetV2", {textParameter(1, "a,b"), textParameter(2, "out")}),
                ElementsAre(0, 0, 1));
    EXPECT_THAT(outputsOf("xAgeSDLBoolAndSet", {textParameter(1, "a"), textParameter(2, "b"), textParameter(3, "out")}),
                ElementsAre(0, 0, 1));
    EXPECT_THAT(
        outputsOf("xAgeSDLVarSet", {textParameter(1, "a"), textParameter(2, "out"), textParameter(3, "(0,4)(1,9)")}),
        ElementsAre(4, 9, 9));
}

TEST(SettingScripts, ARandomChangeKeepsToItsChance) {
    WiredAge age;
    age.script("xRandomBoolChange", {textParameter(1, "v"), textParameter(2, "on"), textParameter(3, "chance")});
    const scene::Scene scene = age.scene();
    const auto after = [&](double v, double on, double chance) {
        return Visit(scene, {}, {.variables = {{"v", v}, {"on", on}, {"chance", chance}}}).valueOf("v");
    };
    EXPECT_THAT((std::array{after(0, 1, 100), after(1, 1, 100), after(1, 1, -1), after(1, 0, 100)}),
                ElementsAre(1, 0, 1, 0));
}

struct Scripts : testing::Test {
    WiredAge age;
    Key first = age.player("First");
    Key second = age.player("Second");

    /// The responders that scripts start, as "1:PlayFirst", with "!" after a fast-forward.
    [[nodiscard]] std::string runs(const Events& events = {}) const {
        const scene::Scene scene = age.scene();
        Visit visit(scene, events);
        std::string list;
        for (const world::LogEntry& entry : visit.at(99).state().log) {
            if (entry.kind == Logged::Started || entry.kind == Logged::FastForwarded) {
                list += fmt::format("{}{}:{}{}", list.empty() ? "" : " ", world::secondsAt(entry.step),
                                    scene.originOf(entry.subject).name, entry.kind == Logged::Started ? "" : "!");
            }
        }
        return list;
    }

    static world::Event setAt(double seconds, const char* variable, double value) {
        return {seconds, action::Set{variable, value}};
    }
};

TEST_F(Scripts, BoolAndRespondActsWhenTheConjunctionChanges) {
    age.script("xAgeSDLBoolAndRespond",
               {textParameter(1, "a"), textParameter(2, "b"), keyParameter(3, first), keyParameter(4, second)});
    EXPECT_EQ(runs({setAt(3, "a", 1), setAt(6, "b", 1), setAt(9, "a", 0)}), "0:PlaySecond! 6:PlayFirst 9:PlaySecond");
}

TEST_F(Scripts, AMissingVariableIsMadeWithTheScriptsDefault) {
    age.script("xAgeSDLBoolRespond", {textParameter(1, "a"), keyParameter(2, first), keyParameter(3, second),
                                      booleanParameter(5, false), booleanParameter(6, true)});
    EXPECT_EQ(runs(), "0:PlayFirst");
}

TEST_F(Scripts, BoolCondRespRunsOnlyWhileItsVariableAgrees) {
    age.script("xAgeSDLBoolCondResp",
               {keyParameter(1, age.button("B", {})), textParameter(2, "a"), keyParameter(3, first)});
    EXPECT_EQ(runs({clickAt(1, "B"), setAt(2, "a", 1), clickAt(3, "B")}), "3:PlayFirst");
}

TEST_F(Scripts, IntStartStopRespFastForwardsItsStopUnlessToldOtherwise) {
    age.script("xAgeSDLIntStartStopResp",
               {textParameter(1, "n"), keyParameter(2, first), textParameter(3, "2,3"), keyParameter(5, second)});
    EXPECT_EQ(runs({setAt(1, "n", 3), setAt(5, "n", 4)}), "0:PlaySecond! 1:PlayFirst 5:PlaySecond!");
}

TEST_F(Scripts, IntRespListFindsItsResponderByName) {
    age.script("xAgeSDLIntRespList", {textParameter(1, "n"), keyParameter(2, age.player("Stage1")),
                                      keyParameter(2, age.player("Stage3")), textParameter(3, "PlayStage%d")});
    EXPECT_EQ(runs({setAt(1, "n", 1), setAt(5, "n", 3)}), "1:PlayStage1");
}

TEST_F(Scripts, IntActEnablerSwitchesAButton) {
    age.script("xAgeSDLIntActEnabler",
               {textParameter(1, "n"), keyParameter(2, age.button("B", {first})), textParameter(3, "2")});
    EXPECT_EQ(runs({clickAt(1, "B"), setAt(2, "n", 2), clickAt(3, "B")}), "3:PlayFirst");
}

TEST_F(Scripts, MystVsRespRunCanBeInverted) {
    age.script("xGlobalSDLRespRun",
               {textParameter(1, "n"), keyParameter(2, first), textParameter(3, "1"), booleanParameter(5, true)});
    EXPECT_EQ(runs({setAt(1, "n", 1), setAt(5, "n", 2)}), "0:PlayFirst! 5:PlayFirst");
}

TEST_F(Scripts, NamedActivatorsAndRespondersAreFoundByAPartOfTheName) {
    age.button("FarLever", {});
    age.script("xRunResponder", {textParameter(1, "Lever"), keyParameter(3, first)});
    age.script("xTriggerNamedResponder", {keyParameter(1, age.button("B", {})), textParameter(2, "Second")});
    EXPECT_EQ(runs({clickAt(1, "FarLever"), clickAt(2, "B")}), "1:PlayFirst 2:PlaySecond");
}

TEST_F(Scripts, SomeRunOnArrival) {
    age.script("xLinkEventTrigger",
               {keyParameter(1, first), textParameter(100, "Link In"), textParameter(101, "Local Player")});
    age.script("xLinkEventTrigger", {keyParameter(1, second), textParameter(100, "Link Out")});
    age.script("islmPassable", {keyParameter(2, second)});
    EXPECT_EQ(runs(), "0:PlayFirst 0:PlaySecond!");
}

TEST_F(Scripts, AnUnknownOneRunsItsOnlyResponderForAClickButNeverForARegion) {
    age.script("ageDoor", {keyParameter(1, age.button("B", {})), keyParameter(2, first)});
    age.script("ageTrap", {keyParameter(1, addRegionSensor(age.main, addRegion(age.main, "Here", {}, vec3(5)), {},
                                                           Crossing::Enter)),
                           keyParameter(2, second)});
    EXPECT_EQ(runs({clickAt(1, "B")}), "1:PlayFirst");
}

TEST_F(Scripts, AnUnknownOneOffersWhatItNamesWithTheLikeliestFirst) {
    age.variables = {{"solved", scene::Variable::Kind::Boolean}};
    age.script("agePuzzle",
               {keyParameter(1, age.button("SecondButton", {})), keyParameter(2, first),
                keyParameter(3, age.slider("Gear")), textParameter(4, "solved"), textParameter(5, "no variable"),
                keyParameter(6, age.excludeRegion("X", {0, 9, 0}, vec3(1), true)), keyParameter(9, second)});
    EXPECT_EQ(runs({clickAt(1, "SecondButton")}), "");
    const scene::Scene scene = age.scene();
    const world::Puzzle puzzle = *Visit(scene, {clickAt(1, "SecondButton")}).at(1).state().puzzle;
    const std::vector<inspect::Offer> offers = inspect::offersOf(scene, puzzle.script, puzzle.activator);
    ASSERT_EQ(offers.size(), 5U);
    EXPECT_EQ(std::get<scene::ResponderId>(offers[0]), world::findResponder(scene, {"PlaySecond"}));
    EXPECT_EQ(std::get<inspect::Playable>(offers[2]).title, "Gear");
    EXPECT_EQ(std::get<scene::VariableId>(offers[3]), world::findVariable(scene, "solved"));
}

TEST_F(Scripts, ThoseOfSingleAgesHideWhatANewcomerDoesNotSee) {
    const auto own = [&](const char* script, const char* name, const Parameters& parameters) {
        age.script(script, parameters, age.block(name));
    };
    own("xGZMarker", "Marker", {});
    own("bhroStarfieldOrCavern", "Cavern", {booleanParameter(1, true)});
    own("bhroStarfieldOrCavern", "Stars", {});
    own("xDisableOnGameMode", "Online", {});
    own("xDisableOnGameMode", "Offline", {booleanParameter(1, false)});
    age.script("islmGZBeamBrain", {keyParameter(1, age.block("Beam")), keyParameter(2, first)});
    age.script("psnlBookshelf", {keyParameter(7, age.block("Book")), keyParameter(8, age.block("Tray"))});
    age.script("nxusBookMachine", {keyParameter(17, age.block("Panel"))});
    age.script("psnlYeeshaPageVisController",
               {integerParameter(1, 4), textParameter(2, "1,3"), keyParameter(3, age.block("Plain")),
                keyParameter(4, age.block("Fancy"))});
    const scene::Scene scene = age.scene();
    const auto shown = [&](const scene::NamedValues& values) {
        Visit visit(scene, {}, {.variables = values});
        std::vector<std::string> names{"Marker", "Cavern", "Stars", "Online", "Offline", "Beam",
                                       "Book",   "Tray",   "Panel", "Plain",  "Fancy"};
        std::erase_if(names, [&](const std::string& name) { return !visit.shows(name); });
        return names;
    };
    EXPECT_THAT(shown({}), ElementsAre("Stars", "Online", "Plain"));
    EXPECT_THAT(shown({{"KadishPoleState", 6}, {"islmGZBeamVis", 1}, {"YeeshaPage4", 3}}),
                ElementsAre("Cavern", "Online", "Beam", "Fancy"));
}

TEST_F(Scripts, APodsDayAndJalaksColumnsFollowTheirVariables) {
    age.script("xPodBahroSymbol", {integerParameter(3, 600), keyParameter(4, age.slider("Day", 20))});
    age.script("jlakField", {keyParameter(2, age.slider("ColumnA", 19)), keyParameter(2, age.slider("ColumnB", 19))});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {}, {.variables = {{"jlakColumn01", 4}}});
    EXPECT_NEAR(visit.at(6 * 3600).placeOf("Day").z, 5, 1e-3);
    EXPECT_NEAR(visit.placeOf("ColumnA").z, 9, 1e-4);
    EXPECT_NEAR(visit.placeOf("ColumnB").z, 4, 1e-4);
}

TEST_F(Scripts, FogIsSetOnEntryAndStays) {
    const Key sensor = addRegionSensor(age.main, addRegion(age.main, "Bog", {20, 0, 2}, vec3(2)), {}, Crossing::Enter);
    age.script("xFogSet", {textParameter(1, "Exponential"), textParameter(2, "0,1,0.5"), integerParameter(4, 80),
                           integerParameter(5, 2), keyParameter(6, sensor)});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{1, action::Stand{{20, 0, 0}}}, {2, action::Stand()}});
    EXPECT_FALSE(visit.pose().environment.fog.active());
    EXPECT_EQ(visit.at(3).pose().environment.fog, (format::Fog{format::Fog::Kind::Exp, 0, 80, 2, {0, 1, 0.5F}}));
}

TEST_F(Scripts, FogIsBlendedByDistance) {
    age.script("xFogDistTweener",
               {textParameter(1, "Linear"), textParameter(2, "XY"), textParameter(3, "Linear"),
                keyParameter(5, age.main.object("A")), textParameter(6, "1,0,0"), integerParameter(8, 100),
                integerParameter(9, 1), keyParameter(10, age.main.object("B", translation({40, 0, 99}))),
                textParameter(11, "0,0,1"), integerParameter(13, 500), integerParameter(14, 1)});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(Visit(scene).pose({10, 70, 0}).environment.fog,
              (format::Fog{format::Fog::Kind::Linear, 0, 200, 1, {0.75F, 0, 0.25F}}));
}

TEST_F(Scripts, FogIsBlendedThroughTheDay) {
    age.script("nglnFogTweener", {textParameter(2, "1,0,0"), textParameter(3, "0,100,1"), textParameter(8, "0,0,1"),
                                  textParameter(9, "0,300,1")});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(Visit(scene).at(21 * 3600).pose().environment.fog,
              (format::Fog{format::Fog::Kind::Linear, 0, 200, 1, {0.5F, 0, 0.5F}}));
}

TEST_F(Scripts, ReltosNightSkyClearsTheFogWhileItShows) {
    age.environment = {.clearColor = vec3(1), .fog = {format::Fog::Kind::Linear, 0, 9, 1}};
    age.script("psnlYeeshaPageChanges",
               {integerParameter(1, 26), textParameter(2, "1,3"), keyParameter(3, first), keyParameter(6, second)});
    EXPECT_EQ(runs({setAt(1, "YeeshaPage26", 1)}), "0:PlaySecond! 1:PlayFirst");
    const scene::Scene scene = age.scene();
    Visit visit(scene, {setAt(1, "YeeshaPage26", 1)});
    EXPECT_EQ(visit.pose().environment, age.environment);
    EXPECT_EQ(visit.at(1).pose().environment, format::Environment());
}

} // namespace
} // namespace ageview::test
