#include "author/behaviour.h"
#include "inspect/figures.h"
#include "inspect/logic.h"
#include "inspect/search.h"
#include "inspect/uv_layout.h"
#include "support/wired_age.h"

#include <fmt/format.h>

namespace ageview::test {
namespace {

using inspect::Match;
using testing::ElementsAre;

TEST(Figures, HaveSeparatorsAndThreeSignificantDigits) {
    for (const auto& [number, text] : {std::pair(316718.0, "316,718"),
                                       {999.0, "999"},
                                       {999.6, "1,000"},
                                       {26.54, "26.5"},
                                       {9.996, "10.0"},
                                       {0.007769, "0.008"},
                                       {-1.5e-6, "0"},
                                       {-1234.5678, "−1,235"}}) {
        EXPECT_EQ(inspect::figure(number), text);
    }
    EXPECT_EQ(inspect::bytesText(812), "812 B");
    EXPECT_EQ(inspect::bytesText(1'398'101), "1.40 MB");
}

TEST(Names, AreOrderedAsAPersonWouldAndMatchedByCloseness) {
    std::vector<std::string> names{"rock10", "Rock2b", "Rock", "Rock2", "apple", "Rock99999999999999999999", "Rock003"};
    std::ranges::sort(names, inspect::inNaturalOrder);
    EXPECT_THAT(names,
                ElementsAre("apple", "Rock", "Rock2", "Rock2b", "Rock003", "rock10", "Rock99999999999999999999"));

    const inspect::Query query(" Gate L ");
    for (const auto& [name, match] : {std::pair("gate l", Match::Exact),
                                      {"gate left", Match::Start},
                                      {"leftgate", Match::Inside},
                                      {"gratefully", Match::Scattered},
                                      {"gat_________________el", Match::None}}) {
        EXPECT_EQ(query.match(name), match) << name;
    }
}

TEST(Logic, AClickIsFollowedThroughItsVariableToTheDoor) {
    const scene::Scene scene = playgroundAge().scene();
    std::vector<std::string> path; // From the click down to the door's animation.
    for (const inspect::LogicStep& step : inspect::logicOf(scene, scene.findObject("Button"))) {
        path.resize(step.depth);
        path.push_back(step.role);
        if (step.name == "Door") {
            break;
        }
    }
    EXPECT_THAT(path,
                ElementsAre("A click on", "Fires", "xAgeSDLBoolToggle", "Variable", "xStandardDoor", "Runs", "Plays"));
    inspect::Causes causes = inspect::causesIn(scene);
    EXPECT_THAT(causes[scene.findObject("Door")], ElementsAre(inspect::Cause{scene.findObject("Button")}));
    EXPECT_THAT(causes[scene.findObject("Gate")], ElementsAre(inspect::Cause{scene.findObject("NearGate")}));
}

TEST(Logic, RespondersThatRunEachOtherAreEachFollowedOnce) {
    WiredAge age;
    const Key first = addResponder(age.main, "First");
    const Key second = addResponder(age.main, "Second");
    for (const auto& [from, to] : {std::pair(first, second), {second, first}}) {
        addState(age.main, from, {{author::notifyMessage({to})}});
    }
    age.button("Button", {first});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(inspect::logicOf(scene, scene.findObject("Button")).size(), 5U) << "click, trigger, First, Second, First";
}

TEST(UvLayout, HasEachEdgeOnceWithTheLayersTransform) {
    TestAge age;
    const Key texture = age.flatTexture(Rgba(255));
    age.card(
        "Card", {},
        age.main.material("Tiled", {{.texture = texture, .values = {.transform = glm::scale(mat4(1), {3, 2, 1})}}}));
    const scene::Scene scene = age.scene();
    const inspect::UvLayout layout = inspect::uvLayoutOf(world::Pose(scene), {spanNamed(scene, "Card")}, {0});
    EXPECT_EQ(layout.edges.size(), 5U);
    EXPECT_EQ(layout.max, vec2(3, 2));
}

TEST(Logic, ARegionThatAClickNeedsIsNotSetOffByIt) {
    const scene::Scene scene = playgroundAge().scene();
    EXPECT_THAT(inspect::causesIn(scene)[scene.findObject("NearButton")],
                ElementsAre(inspect::Cause{.object = scene.findObject("Button"), .needsIt = true}));
}

TEST(Logic, AScriptThatShowsItsOwnObjectLeadsToThat) {
    WiredAge age = playgroundAge();
    author::showIf(age.main, age.block("Bridge"), "doorClosed");
    const scene::Scene scene = age.scene();
    EXPECT_THAT(inspect::causesIn(scene)[scene.findObject("Bridge")],
                ElementsAre(inspect::Cause{scene.findObject("Button")}));
}

} // namespace
} // namespace ageview::test
