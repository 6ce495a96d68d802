// What we know of the shipped ages, which come with no scripts that we can run, and often with no .sdl files.

#include "base/text.h"
#include "format/records/regions.h"
#include "scene/first_visit.h"
#include "scene/shipped_defaults.h"
#include "support/folders.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;

TEST(ShippedDefaults, StandInForAMissingDescriptionOfAnOnlineAgeAndSaySo) {
    const auto visit = [](Game game, bool described) {
        const TempFolder folder;
        WiredAge age(game, "Neighborhood");
        showIf(age.main, age.block("Book"), "nb01LinkBookGarrisonVis");
        showIf(age.main, age.block("Cake"), "nb01NoSuchVis");
        age.script("xAgeSDLIntShowHide", {textParameter(1, "nb01LinkBookEderToggle"), textParameter(2, "2")},
                   age.block("Delin"));
        if (described) {
            age.variables = {{"nb01LinkBookGarrisonVis", scene::Variable::Kind::Boolean, 0}};
        }
        const scene::Scene scene = load(age.write(folder / "dat"));
        Visit first(scene);
        const bool told = std::ranges::any_of(scene.problems, [](const Problem& each) {
            return containsIgnoringCase(each.message, "built-in defaults");
        });
        return std::array{first.shows("Book"), first.shows("Cake"), first.shows("Delin"), told};
    };
    EXPECT_THAT(visit(Game::Moul, false), ElementsAre(true, false, true, true));
    EXPECT_THAT(visit(Game::Moul, true), testing::Each(false));
    EXPECT_THAT(visit(Game::Pots, false), testing::Each(false));
}

TEST(ShippedDefaults, AreThoseOfTheEnginesFiles) {
    REQUIRE_SAMPLES();
    scene::StateDescriptions real;
    for (const fs::path& path : listFolder(sample("real/sdl"))) {
        Problems ignored;
        real.add(path.extension() == ".sdl" ? format::parseSdlFile(textOf(path), "", ignored)
                                            : std::vector<format::StateDescription>());
    }
    using Rows = std::set<std::tuple<std::string, std::string, scene::Variable::Kind, double>>;
    const auto addRows = [](Rows& rows, const format::StateDescription& description) {
        for (const format::StateVariable& variable : description.variables) {
            if (variable.initial != 0 && variable.kind <= scene::Variable::Kind::Real) {
                rows.emplace(lowercase(description.name), variable.name, variable.kind, variable.initial);
            }
        }
    };
    Rows expected;
    for (const fs::path& path : listFolder(sample("real/descriptions"))) {
        if (const auto* description = path.extension() == ".age" ? real.find(utf8(path.stem())) : nullptr) {
            addRows(expected, *description);
        }
    }
    Rows builtIn;
    for (const format::StateDescription& description : scene::shippedDescriptions()) {
        addRows(builtIn, description);
    }
    EXPECT_EQ(builtIn.size(), 282U);
    EXPECT_EQ(builtIn, expected);
}

TEST(ShippedPages, AlternativesFollowTheirVariables) {
    const auto loaded = [](const char* age, const char* page, std::optional<double> value) {
        return scene::loadedOnVisit(age, {.name = page, .flags = format::ListedPage::kLoadedByScript}, value);
    };
    EXPECT_EQ(scene::variableOfPage("Ahnonay", {"EngineerHut"}), "ahnyCurrentSphere");
    EXPECT_TRUE(loaded("Ahnonay", "EngineerHut", 4));
    EXPECT_FALSE(loaded("Ahnonay", "ahnySphere01", 4));
    EXPECT_TRUE(loaded("Ahnonay", "ahnySphere01", {}));
    EXPECT_TRUE(loaded("Minkata", "minkExteriorNight", 0));
    EXPECT_FALSE(loaded("Minkata", "minkExteriorDay", 0));
    EXPECT_TRUE(loaded("city", "islmDRCStageState01", 2));
    EXPECT_TRUE(loaded("Neighborhood", "nb01Ayhoheek5Man1Dead", 1));
}

TEST(UnloadedPages, LendTheVisRegionsThatAreUsedAndNoOthers) {
    const TempFolder folder;
    WiredAge age;
    PageBuilder& annex = age.page("Annex", format::ListedPage::kLoadedByScript);
    const auto addVisRegion = [&](const char* name, std::uint32_t properties) {
        const Key object = annex.object(name);
        const Key volume =
            annex.addInterface(object, Class::plSoftVolumeSimple,
                               format::SoftVolume{.shape = {.type = Class::plSphereIsect, .sphere = {.radius = 10}}});
        return annex.addInterface(object, Class::plVisRegion, format::VisRegion{{.properties = properties}, volume});
    };
    age.main.drawInterface(age.block("Vase")).visRegions = {addVisRegion("Room", format::VisRegion::kReplaceNormal)};
    addVisRegion("Vault", format::VisRegion::kDisableNormal);
    const scene::Scene scene = load(age.write(folder / "dat"));
    EXPECT_THAT(described(scene.problems), testing::IsEmpty());
    ASSERT_EQ(scene.visRegions.size(), 1U);
    EXPECT_TRUE(scene.visRegions.begin()->volume);
    EXPECT_EQ(scene.spans[spanNamed(scene, "Vase")].visRegions.size(), 1U);
}

} // namespace
} // namespace ageview::test
