// The stock scripts. Parameter ids and outcomes are from the scripts of Myst Online and Myst V.

#include "inspect/offers.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using Parameters = std::vector<format::ScriptParameter>;

const auto text = textParameter;
const auto number = integerParameter;
const auto flag = booleanParameter;
const auto key = keyParameter;

/// The values of `v` after each of four clicks on parameter 1.
std::vector<double> valuesAfterClicks(const char* name, Parameters parameters, const scene::NamedValues& start = {}) {
    WiredAge age;
    parameters.push_back(key(1, age.button("B", {})));
    age.script(name, parameters);
    const scene::Scene scene = age.scene();
    Visit visit(scene, {clickAt(1, "B"), clickAt(2, "B"), clickAt(3, "B"), clickAt(4, "B")}, {.variables = start});
    return {visit.at(1.5).valueOf("v"), visit.at(2.5).valueOf("v"), visit.at(3.5).valueOf("v"),
            visit.at(4.5).valueOf("v")};
}

TEST(SettingScripts, EachCountsInItsOwnWay) {
    const format::ScriptParameter v = text(2, "v");
    EXPECT_THAT(valuesAfterClicks("xAgeSDLBoolSet", {v, number(7, 1)}), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLBoolToggleDependent", {text(2, "on"), text(3, "v")}),
                ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLBoolToggleDependent", {text(2, "on"), text(3, "v")}, {{"on", 1}}),
                ElementsAre(1, 0, 1, 0));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange", {v, number(9, 7)}), ElementsAre(7, 7, 7, 7));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange", {v, flag(3, true), number(6, 2)}), ElementsAre(1, 2, 2, 2));
    EXPECT_THAT(valuesAfterClicks("xAgeSDLIntChange", {v, flag(4, true), number(6, 2), flag(7, true)}),
                ElementsAre(2, 1, 0, 2));
    // Myst V's act on the release as well, unless their least state is 1.
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActCounter", {v}), ElementsAre(2, 4, 6, 8));
    EXPECT_THAT(
        valuesAfterClicks("xGlobalSDLActCounter", {v, number(3, 1), number(11, 5), flag(13, true)}, {{"v", 99}}),
        ElementsAre(6, 7, 8, 9));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActSetter", {v}), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActToggle", {v, number(3, 1), number(12, 5)}), ElementsAre(5, 0, 5, 0));
    EXPECT_THAT(valuesAfterClicks("xGlobalSDLActLooper", {v, number(3, 1), number(12, 3)}), ElementsAre(1, 2, 3, 1));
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
        return outputsOf("xAgeSDLBoolGateSet", {text(1, "a, b"), text(2, "out"), text(3, kind)});
    };
    EXPECT_THAT(gate("OR"), ElementsAre(0, 1, 1));
    EXPECT_THAT(gate("NAND"), ElementsAre(1, 1, 0));
    EXPECT_THAT(gate("XOR"), ElementsAre(0, 1, 0));
    EXPECT_THAT(outputsOf("xAgeSDLBoolAndSetV2", {text(1, "a,b"), text(2, "out")}), ElementsAre(0, 0, 1));
    EXPECT_THAT(outputsOf("xAgeSDLBoolAndSet", {text(1, "a"), text(2, "b"), text(3, "out")}), ElementsAre(0, 0, 1));
    EXPECT_THAT(outputsOf("xAgeSDLVarSet", {text(1, "a"), text(2, "out"), text(3, "(0,4)(1,9)")}),
                ElementsAre(4, 9, 9));
}

TEST(SettingScripts, ARandomChangeKeepsToItsChance) {
    WiredAge age;
    age.script("xRandomBoolChange", {text(1, "v"), text(2, "on"), text(3, "chance")});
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
    std::string runs(const Events& events = {}) {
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
    age.script("xAgeSDLBoolAndRespond", {text(1, "a"), text(2, "b"), key(3, first), key(4, second)});
    EXPECT_EQ(runs({setAt(3, "a", 1), setAt(6, "b", 1), setAt(9, "a", 0)}), "0:PlaySecond! 6:PlayFirst 9:PlaySecond");
}

TEST_F(Scripts, AMissingVariableIsMadeWithTheScriptsDefault) {
    age.script("xAgeSDLBoolRespond", {text(1, "a"), key(2, first), key(3, second), flag(5, false), flag(6, true)});
    EXPECT_EQ(runs(), "0:PlayFirst");
}

TEST_F(Scripts, BoolCondRespRunsOnlyWhileItsVariableAgrees) {
    age.script("xAgeSDLBoolCondResp", {key(1, age.button("B", {})), text(2, "a"), key(3, first)});
    EXPECT_EQ(runs({clickAt(1, "B"), setAt(2, "a", 1), clickAt(3, "B")}), "3:PlayFirst");
}

TEST_F(Scripts, IntStartStopRespFastForwardsItsStopUnlessToldOtherwise) {
    age.script("xAgeSDLIntStartStopResp", {text(1, "n"), key(2, first), text(3, "2,3"), key(5, second)});
    EXPECT_EQ(runs({setAt(1, "n", 3), setAt(5, "n", 4)}), "0:PlaySecond! 1:PlayFirst 5:PlaySecond!");
}

TEST_F(Scripts, IntRespListFindsItsResponderByName) {
    age.script("xAgeSDLIntRespList",
               {text(1, "n"), key(2, age.player("Stage1")), key(2, age.player("Stage3")), text(3, "PlayStage%d")});
    EXPECT_EQ(runs({setAt(1, "n", 1), setAt(5, "n", 3)}), "1:PlayStage1");
}

TEST_F(Scripts, IntActEnablerSwitchesAButton) {
    age.script("xAgeSDLIntActEnabler", {text(1, "n"), key(2, age.button("B", {first})), text(3, "2")});
    EXPECT_EQ(runs({clickAt(1, "B"), setAt(2, "n", 2), clickAt(3, "B")}), "3:PlayFirst");
}

TEST_F(Scripts, MystVsRespRunCanBeInverted) {
    age.script("xGlobalSDLRespRun", {text(1, "n"), key(2, first), text(3, "1"), flag(5, true)});
    EXPECT_EQ(runs({setAt(1, "n", 1), setAt(5, "n", 2)}), "0:PlayFirst! 5:PlayFirst");
}

TEST_F(Scripts, NamedActivatorsAndRespondersAreFoundByAPartOfTheName) {
    age.button("FarLever", {});
    age.script("xRunResponder", {text(1, "Lever"), key(3, first)});
    age.script("xTriggerNamedResponder", {key(1, age.button("B", {})), text(2, "Second")});
    EXPECT_EQ(runs({clickAt(1, "FarLever"), clickAt(2, "B")}), "1:PlayFirst 2:PlaySecond");
}

TEST_F(Scripts, SomeRunOnArrival) {
    age.script("xLinkEventTrigger", {key(1, first), text(100, "Link In"), text(101, "Local Player")});
    age.script("xLinkEventTrigger", {key(1, second), text(100, "Link Out")});
    age.script("islmPassable", {key(2, second)});
    EXPECT_EQ(runs(), "0:PlayFirst 0:PlaySecond!");
}

TEST_F(Scripts, AnUnknownOneRunsItsOnlyResponderForAClickButNeverForARegion) {
    age.script("ageDoor", {key(1, age.button("B", {})), key(2, first)});
    age.script("ageTrap",
               {key(1, addRegionSensor(age.main, addRegion(age.main, "Here", {}, vec3(5)), {}, Crossing::Enter)),
                key(2, second)});
    EXPECT_EQ(runs({clickAt(1, "B")}), "1:PlayFirst");
}

TEST_F(Scripts, AnUnknownOneOffersWhatItNamesWithTheLikeliestFirst) {
    age.variables = {{"solved", scene::Variable::Kind::Boolean}};
    age.script("agePuzzle",
               {key(1, age.button("SecondButton", {})), key(2, first), key(3, age.slider("Gear")), text(4, "solved"),
                text(5, "no variable"), key(6, age.excludeRegion("X", {0, 9, 0}, vec3(1), true)), key(9, second)});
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
    own("bhroStarfieldOrCavern", "Cavern", {flag(1, true)});
    own("bhroStarfieldOrCavern", "Stars", {});
    own("xDisableOnGameMode", "Online", {});
    own("xDisableOnGameMode", "Offline", {flag(1, false)});
    age.script("islmGZBeamBrain", {key(1, age.block("Beam")), key(2, first)});
    age.script("psnlBookshelf", {key(7, age.block("Book")), key(8, age.block("Tray"))});
    age.script("nxusBookMachine", {key(17, age.block("Panel"))});
    age.script("psnlYeeshaPageVisController",
               {number(1, 4), text(2, "1,3"), key(3, age.block("Plain")), key(4, age.block("Fancy"))});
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
    age.script("xPodBahroSymbol", {number(3, 600), key(4, age.slider("Day", 20))});
    age.script("jlakField", {key(2, age.slider("ColumnA", 19)), key(2, age.slider("ColumnB", 19))});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {}, {.variables = {{"jlakColumn01", 4}}});
    EXPECT_NEAR(visit.at(6 * 3600).placeOf("Day").z, 5, 1e-3);
    EXPECT_NEAR(visit.placeOf("ColumnA").z, 9, 1e-4);
    EXPECT_NEAR(visit.placeOf("ColumnB").z, 4, 1e-4);
}

TEST_F(Scripts, FogIsSetOnEntryAndStays) {
    const Key sensor = addRegionSensor(age.main, addRegion(age.main, "Bog", {20, 0, 2}, vec3(2)), {}, Crossing::Enter);
    age.script("xFogSet", {text(1, "Exponential"), text(2, "0,1,0.5"), number(4, 80), number(5, 2), key(6, sensor)});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{1, action::Stand{{20, 0, 0}}}, {2, action::Stand()}});
    EXPECT_FALSE(visit.pose().environment.fog.active());
    EXPECT_EQ(visit.at(3).pose().environment.fog, (format::Fog{format::Fog::Kind::Exp, 0, 80, 2, {0, 1, 0.5F}}));
}

TEST_F(Scripts, FogIsBlendedByDistance) {
    age.script("xFogDistTweener",
               {text(1, "Linear"), text(2, "XY"), text(3, "Linear"), key(5, age.main.object("A")), text(6, "1,0,0"),
                number(8, 100), number(9, 1), key(10, age.main.object("B", translation({40, 0, 99}))),
                text(11, "0,0,1"), number(13, 500), number(14, 1)});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(Visit(scene).pose({10, 70, 0}).environment.fog,
              (format::Fog{format::Fog::Kind::Linear, 0, 200, 1, {0.75F, 0, 0.25F}}));
}

TEST_F(Scripts, FogIsBlendedThroughTheDay) {
    age.script("nglnFogTweener", {text(2, "1,0,0"), text(3, "0,100,1"), text(8, "0,0,1"), text(9, "0,300,1")});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(Visit(scene).at(21 * 3600).pose().environment.fog,
              (format::Fog{format::Fog::Kind::Linear, 0, 200, 1, {0.5F, 0, 0.5F}}));
}

TEST_F(Scripts, ReltosNightSkyClearsTheFogWhileItShows) {
    age.environment = {.clearColor = vec3(1), .fog = {format::Fog::Kind::Linear, 0, 9, 1}};
    age.script("psnlYeeshaPageChanges", {number(1, 26), text(2, "1,3"), key(3, first), key(6, second)});
    EXPECT_EQ(runs({setAt(1, "YeeshaPage26", 1)}), "0:PlaySecond! 1:PlayFirst");
    const scene::Scene scene = age.scene();
    Visit visit(scene, {setAt(1, "YeeshaPage26", 1)});
    EXPECT_EQ(visit.pose().environment, age.environment);
    EXPECT_EQ(visit.at(1).pose().environment, format::Environment());
}

} // namespace
} // namespace ageview::test
