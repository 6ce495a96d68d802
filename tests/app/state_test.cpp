#include "support/process.h"
#include "support/wired_age.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using testing::HasSubstr;

struct StateCommand : testing::Test {
    TempFolder folder;
    std::string age = utf8(playgroundAge().write(folder / "dat"));

    [[nodiscard]] nlohmann::json stateAfter(Arguments options) const {
        options.insert(options.begin(), {"state", age, "--json"});
        const Outcome outcome = runAgeview(options);
        EXPECT_EQ(outcome.errors, "");
        return nlohmann::json::parse(outcome.output);
    }

    static double heightOf(const nlohmann::json& state, const char* name) {
        const auto named = [&](const nlohmann::json& object) { return object["name"] == name; };
        return (*std::find_if(state["objects"].begin(), state["objects"].end(), named))["position"][2];
    }
};

TEST_F(StateCommand, TellsWhatHasComeOfEachVerb) {
    const nlohmann::json state = stateAfter({"--time=1.5", "--do=1:click=button", "--do", "0:stand=4,8,0",
                                             "--do=0:run=Ride", "--do=0:operate=Book", "--do=0:set=gateClosed=false"});
    EXPECT_EQ(heightOf(state, "Door"), 6);
    EXPECT_NEAR(heightOf(state, "Lift"), 5.5, 1e-4);
    EXPECT_EQ(state["variables"], nlohmann::json({{"doorClosed", 0}, {"gateClosed", 0}}));
    EXPECT_THAT(state["sounds"], testing::Contains("Creak.wav"));
    EXPECT_EQ(state["link"], nlohmann::json({{"age", "Other"}, {"spawn", "Pier"}}));
    EXPECT_EQ(state["feet"][1], 8);

    const nlohmann::json later = stateAfter({"--time=9", "--do=0:walk=0,-9,0", "--do=0:play=Door"});
    EXPECT_NEAR(later["feet"][1].get<double>(), -9, 0.11);
    EXPECT_EQ(heightOf(later, "Door"), 12);
    EXPECT_EQ(later["link"], nullptr);
}

TEST_F(StateCommand, SetGivesAnAgeThatIsWhollyInThatStateFromTheStart) {
    EXPECT_EQ(heightOf(stateAfter({"--set", "doorClosed=0"}), "Door"), 12);
}

TEST_F(StateCommand, ItsTextSaysWhyAClickDidNothing) {
    EXPECT_THAT(runAgeview({"state", age, "--do=1:click=Button", "--time=1"}).output,
                HasSubstr("1.00 s    Button did not fire: outside its region NearButton"));
}

TEST_F(StateCommand, AMistakeInAnEventIsNamed) {
    const auto complaint = [&](const char* event) {
        const Outcome outcome = runAgeview({"state", age, "--do", event});
        return fmt::format("{} {}", outcome.status, outcome.errors);
    };
    EXPECT_THAT(complaint("click=Button"), AllOf(testing::StartsWith("2"), HasSubstr("such as 1.5:click=Lever")));
    EXPECT_THAT(complaint("1:clik=Button"), AllOf(testing::StartsWith("2"), HasSubstr("Did you mean click")));
    EXPECT_THAT(complaint("1:walk=1,2"), AllOf(testing::StartsWith("2"), HasSubstr("three numbers")));
    EXPECT_THAT(complaint("1:run=Rid"), AllOf(testing::StartsWith("1"), HasSubstr("Did you mean Ride")));
}

TEST_F(StateCommand, RenderSeesFromWhereTheVisitorHasGone) {
    const auto picture = [&](Arguments options) {
        options.insert(options.begin(), {"render", age, "-o", "-", "--size=64x64", "--time=9"});
        return runAgeview(options).output;
    };
    const std::string opened = picture({"--do=0:stand=0,5,0", "--do=1:operate=Button"});
    EXPECT_EQ(opened, picture({"--eye=0,5,5.5", "--set=doorClosed=0"}));
    EXPECT_NE(opened, picture({"--eye=0,5,5.5"}));
}

} // namespace
} // namespace ageview::test
