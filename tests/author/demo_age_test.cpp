#include "app/commands.h"
#include "author/demo/layout.h"
#include "base/text.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/visit.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

const scene::Scene& demo() {
    static const scene::Scene scene = load(app::demoAgePath());
    return scene;
}

viewer::ViewRequest viewFrom(const std::string& spawn) {
    viewer::ViewRequest request{.size = {480, 270}, .settings = {.msaa = 1, .anisotropy = 1}};
    request.spawn = "LinkInPoint" + spawn;
    return request;
}

fs::path demoFolder() {
    return app::demoAgePath().parent_path().parent_path();
}

/// Plays an age through the `state` command.
class Player {
public:
    explicit Player(const fs::path& age) : arguments_{"state", utf8(age), "--json"} {}

    /// Does something, and gives it this long.
    Player& then(const std::string& action, double seconds) {
        arguments_.push_back(fmt::format("--do={}:{}", seconds_, action));
        seconds_ += seconds;
        return *this;
    }
    Player& walkTo(const vec3& goal, double seconds) {
        return then(fmt::format("walk={},{},{}", goal.x, goal.y, goal.z), seconds);
    }

    /// Asks how things stand, for what follows.
    Player& look() {
        Arguments arguments = arguments_;
        arguments.push_back(fmt::format("--time={}", seconds_));
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.errors, "");
        state = nlohmann::json::parse(outcome.output);
        return *this;
    }
    [[nodiscard]] vec3 feet() const { return pointIn(state["feet"]); }
    [[nodiscard]] vec3 placeOf(const std::string& name) const {
        const auto named = [&](const nlohmann::json& object) { return object["name"] == name; };
        return pointIn((*std::find_if(state["objects"].begin(), state["objects"].end(), named))["position"]);
    }
    [[nodiscard]] bool hears(const std::string& file) const {
        return state["sounds"].get<std::set<std::string>>().contains(file);
    }

    nlohmann::json state;

private:
    static vec3 pointIn(const nlohmann::json& list) {
        return {list[0].get<float>(), list[1].get<float>(), list[2].get<float>()};
    }

    Arguments arguments_;
    double seconds_ = 0;
};

TEST(DemoAge, BothAgesHaveNoProblemsAndNothingUnread) {
    const Outcome check = runAgeview({"check", utf8(demoFolder()), "--json"});
    const nlohmann::json ages = nlohmann::json::parse(check.output)["ages"];
    ASSERT_EQ(ages.size(), 2U);
    for (const nlohmann::json& age : ages) {
        EXPECT_TRUE(age["problems"].empty()) << age["problems"];
        for (const nlohmann::json& page : age["pages"]) {
            EXPECT_TRUE(page.at("skipped").empty() && page.at("unread").empty()) << page;
        }
    }
    EXPECT_EQ(demo().spawnPoints.size(), 3U);
}

TEST(DemoAge, CanBePlayedFromTheJettyToTheGrottoAndHome) {
    using namespace author::demo;
    Player island(demoFolder());
    island.walkTo(stairsAt(0), 6);
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        island.walkTo(stairsAt(share), 2.5);
    }
    EXPECT_EQ(island.look().placeOf("DoorRight").x, 0);
    EXPECT_TRUE(island.walkTo({0, -20, kFloorHeight}, 3).look().hears("DoorSound.wav"));
    EXPECT_THAT(island.walkTo({0, -8, kFloorHeight}, 4).look().feet(), isNear(vec3(0, -8, kFloorHeight), 0.5));
    EXPECT_GT(island.placeOf("DoorRight").x, 2.9);

    EXPECT_EQ(island.then("click=LiftCall", 2).look().placeOf("Lift").z, 0) << "it has no power yet";
    EXPECT_TRUE(island.then("click=Lever", 2).look().hears("OrrerySound.wav"));
    EXPECT_EQ(island.state["variables"]["orreryTurning"], 1);

    island.walkTo({5, -4, kFloorHeight}, 2).walkTo({6, 0, kFloorHeight}, 1).walkTo(kLiftFoot, 1);
    EXPECT_TRUE(island.then("click=LiftHandle", 3).look().hears("LiftSound.wav"));
    const vec3 gallery(0.5F, 0, kFloorHeight + kGalleryHeight);
    EXPECT_THAT(island.then("click=LiftHandle", 5).walkTo(gallery, 3).look().feet(), isNear(gallery, 0.5));
    EXPECT_FALSE(island.hears("LiftSound.wav"));
    EXPECT_EQ(island.placeOf("DoorRight").x, 0) << "it has shut behind the visitor";
    EXPECT_EQ(island.then("click=LinkingBook", 3).look().state["link"]["age"], "Glimmer");

    Player grotto(demoFolder() / "dat/Glimmer.age");
    EXPECT_THAT(grotto.walkTo({0, 6, 1}, 8).look().feet(), isNear(vec3(0, 6, 1), 0.5));
    EXPECT_TRUE(grotto.hears("Drips.wav"));
    const nlohmann::json home = grotto.then("click=LinkingBook", 3).look().state["link"];
    EXPECT_EQ(home["age"], "Demo");
    EXPECT_TRUE(demo().findObject(home["spawn"].get<std::string>()));
}

TEST(DemoAge, ItsLeverSetsTheOrreryTurningAndItsNoteTellsOfIt) {
    const auto ringAt = [](Visit& visit, double seconds) {
        return visit.at(seconds).pose().objects[demo().findObject("OuterRing")];
    };
    Visit visit(demo(), {{5, action::Click{{"Lever"}, true}}});
    EXPECT_EQ(ringAt(visit, 1), ringAt(visit, 4));
    EXPECT_NE(ringAt(visit, 7), ringAt(visit, 10));
    ASSERT_EQ(demo().journals.size(), 1U);
    EXPECT_THAT(demo().journals.begin()->second.parts.back().text, testing::HasSubstr("lever"));
}

TEST(DemoAge, ComesWithATourThatFlyThroughOffers) {
    const TempFolder folder;
    InterfaceDriver ui(folder.path());
    ui.workspace().preferences.settings.scale = 0.1F;
    ui.drop(demoFolder());
    ui.press(GLFW_KEY_P, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    EXPECT_TRUE(ui.shows("The jetty"));
}

TEST(DemoAge, ItsThreeViewsMatchTheirBaselines) {
    for (const std::string spawn : {"Default", "Terrace", "Orrery"}) {
        expectBaseline(renderView(demo(), viewFrom(spawn)), "demo-" + lowercase(spawn));
    }
}

TEST(DemoAge, ItsGrottoMatchesItsBaseline) {
    expectBaseline(renderView(load(demoFolder() / "dat/Glimmer.age"), viewFrom("Default")), "demo-grotto");
}

TEST(DemoAge, ItsVariablePutsOutTheBeacon) {
    viewer::ViewRequest request = viewFrom("Terrace");
    request.eye = author::demo::kBeacon + vec3(8, 0, 6);
    request.lookAt = author::demo::kBeacon + 4.0F * kUp;
    request.spawn.clear();
    EXPECT_GT(centerOf(renderView(demo(), request)).r, 250);
    request.variables = {{"beaconLit", 0}};
    EXPECT_LT(centerOf(renderView(demo(), request)).r, 200);
}

} // namespace
} // namespace ageview::test
