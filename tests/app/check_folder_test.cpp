#include "base/output_file.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct CheckFolder : testing::Test {
    /// "file: message" for each problem of that kind.
    static std::vector<std::string> told(const fs::path& path, const std::string& kind) {
        const nlohmann::json report = nlohmann::json::parse(runAgeview({"check", path, "--json"}).output);
        std::vector<std::string> lines;
        for (const nlohmann::json& entry : report["ages"]) {
            for (const nlohmann::json& problem : entry["problems"]) {
                if (problem["kind"] == kind) {
                    lines.push_back(problem["file"].get<std::string>() + ": " + problem["message"].get<std::string>());
                }
            }
        }
        return lines;
    }

    void addAge(const std::string& name, int sequencePrefix) const {
        author::AgeBuilder other(name, Game::Moul, sequencePrefix);
        other.page("Main").sceneNode();
        other.page("Textures").texture("Own", Image({1, 1}));
        other.write(root / "dat");
    }

    TempFolder root;
    fs::path age = samplerAge(Game::Moul).write(root / "dat");
};

TEST_F(CheckFolder, AgesWithOnePrefixAreOneProblemAlsoWhenOneIsCheckedAlone) {
    addAge("Apart", 6);
    addAge("First", 7);
    EXPECT_THAT(told(root.path(), "shared-location"), IsEmpty());
    addAge("Second", 7);
    for (const fs::path& path : {root.path(), root / "dat/Second.age"}) {
        EXPECT_THAT(told(path, "shared-location"), ElementsAre(HasSubstr("First and Second have one sequence prefix")));
    }
}

TEST_F(CheckFolder, ACopyOfAPageSharesItsLocation) {
    fs::copy_file(root / "dat/Sampler_District_Yard.prp", root / "dat/Yard - Copy.prp");
    EXPECT_THAT(told(root.path(), "shared-location"), ElementsAre(HasSubstr("Yard - Copy.prp have one location")));
}

TEST_F(CheckFolder, APlaceNeedsAFogLine) {
    addAge("Global", -2);
    const fs::path fni = root / "dat/Sampler.fni";
    writeFile(fni, asBytes("Graphics.Renderer.Fog.SetDefLinear 0 0 0"));
    EXPECT_THAT(told(root.path(), "no-fog"), IsEmpty());
    writeFile(fni, asBytes("Graphics.Renderer.Fog.SetDefColor 0 0 0"));
    EXPECT_THAT(told(root.path(), "no-fog"), ElementsAre(HasSubstr("Sampler.fni: it has no fog line")));
    writeFile(fni, asBytes("Graphics.Renderer.Fog.SetDefLinaer 0 0 0"));
    EXPECT_THAT(told(root.path(), "no-fog"), IsEmpty()) << "the misspelling is the problem";
    fs::remove(fni);
    EXPECT_THAT(told(root.path(), "no-fog"), ElementsAre(HasSubstr("there is no Sampler.fni")));
}

TEST_F(CheckFolder, SdlFilesOfNoAgeAreToldOnceForEachCause) {
    addAge("Other", 7);
    fs::create_directories(root / "SDL");
    writeFile(root / "SDL/Both.sdl", asBytes("STATEDESC Sampler { VERSION 1 } STATEDESC Other { VERSION 1 }"));
    writeFile(root / "SDL/a.sdl", {});
    writeFile(root / "SDL/b.sdl", {});
    EXPECT_THAT(told(root.path(), "bad-text"), ElementsAre(AllOf(HasSubstr("a.sdl"), HasSubstr("1 more .sdl file"))));
}

TEST_F(CheckFolder, AnAgeThatIsBothInTheRootAndInDatIsCheckedInBoth) {
    samplerAge(Game::Moul).write(root / "dat/dat");
    fs::resize_file(root / "dat/dat/Sampler_District_Yard.prp", 60);
    const Outcome outcome = runAgeview({"check", root / "dat"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("\ndat/Sampler.age: "));
}

TEST_F(CheckFolder, InfoListsABorrowedPage) {
    author::AgeBuilder other("Other", Game::Moul, 7);
    TestAge borrower;
    borrower.main.material("M", {{.texture = other.page("Art").texture("T", Image({1, 1}))}});
    other.write(root / "dat");
    const fs::path path = borrower.write(root / "dat");
    EXPECT_THAT(runAgeview({"info", path}).output, HasSubstr("Borrowed from Other: Art"));
    EXPECT_EQ(nlohmann::json::parse(runAgeview({"info", path, "--json"}).output)["borrowed_pages"][0]["file"],
              "Other_District_Art.prp");
}

TEST_F(CheckFolder, TexturesFailsIfAPageOfThemIsLost) {
    fs::resize_file(root / "dat/Sampler_District_Textures.prp", 0);
    EXPECT_EQ(runAgeview({"textures", age, "-o", root / "out"}).status, 1);
}

} // namespace
} // namespace ageview::test
