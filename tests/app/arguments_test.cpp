#include "base/error.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "support/animated_age.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

// Arguments mean what was typed, and a mistake in one gets a suggestion.
namespace ageview::test {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

struct Typing : testing::Test {
    TempFolder folder;
    std::string age = samplerAge(Game::Moul).write(folder / "[old]/dat");
    std::string glb = folder / "a.glb";

    Outcome inFolder(const Arguments& arguments) const { return run(ageviewCommand(arguments, {"-C", folder.path()})); }
};

TEST_F(Typing, EmptyAndContradictoryArgumentsAreWrongUsage) {
    for (const Arguments& arguments : std::vector<Arguments>{{"export", "", "-o", glb},
                                                             {"export", age, "-o", ""},
                                                             {"export", age, "-o", "--all-pages"},
                                                             {"check", age, ""},
                                                             {"diff", age, ""},
                                                             {""},
                                                             {"export", age, "-o", glb, "--object", ""},
                                                             {"export", age, "-o", glb, "--object=", "Crate"},
                                                             {"bench", age, "--spawn", ""},
                                                             {"bench", age, "--eye", "1,,2,3"},
                                                             {"bench", age, "--no-page", "Yard", "--page", "yard"},
                                                             {"bench", age, "--sky", "Crate", "--no-sky", "Crate"}}) {
        EXPECT_EQ(inFolder(arguments).status, 2) << testing::PrintToString(arguments);
    }
}

TEST_F(Typing, BracketsAreNoList) {
    EXPECT_EQ(inFolder({"check", "[old]", "[old]"}).status, 0);
    EXPECT_EQ(inFolder({"check", age, "--", "[old]"}).status, 0);
    EXPECT_EQ(inFolder({"export", "[old]", "-o=[a,b]"}).output.substr(0, 11), "Wrote [a,b]");
    EXPECT_EQ(inFolder({"find", "[old]", "++"}).status, 0);
    EXPECT_THAT(inFolder({"dump", "[old]", "--object", "[a,b]"}).errors, HasSubstr("named \"[a,b]\""));
}

TEST_F(Typing, TheLastValueOfAVariableCountsInAnyCase) {
    const std::string animated = animatedAge(Game::Pots).write(folder / "animated/dat");
    const auto gate = [&](const char* first) {
        return runAgeview({"dump", animated, "--object", "Gate", "--set", first, "--set", "GateShown=1"}).output;
    };
    EXPECT_EQ(gate("gateShown=0"), gate("gateShown=1"));
}

TEST_F(Typing, AMistypedWordGetsASuggestion) {
    const std::string animated = animatedAge(Game::Pots).write(folder / "animated/dat");
    for (const auto& [arguments, meant] : std::vector<std::pair<Arguments, std::string>>{
             {{"rendr", age, "-o", "b.png"}, "render"},
             {{"export", age, "--outptu", glb}, "--output"},
             {{"info", age, "-json"}, "--json"},
             {{"render", age, "-o", "b.png", "-ortho"}, "--ortho"},
             {{"--wacth"}, "--watch"},
             {{"list", age, "texture"}, "textures"},
             {{"bench", age, "--mode", "bakde"}, "baked"},
             {{"export", age, "-o", glb, "--object", "Carte"}, "Crate"},
             {{"export", age, "-o", glb, "--page", "Yrd"}, "Yard"},
             {{"export", animated, "-o", glb, "--set", "gateShwn=1"}, "gateShown"},
             {{"bench", age, "--spawn", "LinkInPointDefualt"}, "LinkInPointDefault"},
             {{"dump", age, "--object", "Cheker"}, "Checker"},
             {{"info", "[old]/Samplr"}, "[old]/dat/Sampler.age"},
             {{"check", "[old]/dat/Smapler.age"}, "[old]/dat/Sampler.age"},
             {{"diff", age, "animted/dat"}, "animated"}}) {
        const Outcome outcome = inFolder(arguments);
        EXPECT_NE(outcome.status, 0) << meant;
        EXPECT_THAT(outcome.errors, HasSubstr("Did you mean " + meant + "?"));
    }
}

TEST(Suggestions, AreTheClosestNamesOrNone) {
    const std::vector<std::string> names{"Lever", "Level", "LeverHandle", "Door"};
    EXPECT_EQ(didYouMean("levr", names), ". Did you mean Lever?");
    EXPECT_EQ(didYouMean("Leve", names), ". Did you mean Level or Lever?");
    EXPECT_EQ(didYouMean("handle", names), ". Did you mean LeverHandle?");
    EXPECT_EQ(didYouMean("Window", names), "");
}

TEST_F(Typing, ControlsInNamesAreSpelledOut) {
    const std::string name = "a\0b"s + toUtf8(std::u16string{0x202E, 'c'});
    EXPECT_EQ(printable(name), R"(a\x00b\u202Ec)");
    EXPECT_THAT(Error(name).what(), testing::EndsWith("c"));
    TestAge odd;
    odd.card(name, {}, odd.paint(vec3(1)));
    EXPECT_THAT(runAgeview({"export", odd.write(folder / "odd"), "-o", "-"}).output, HasSubstr(R"("a\\x00b\\u202Ec")"));
}

} // namespace
} // namespace ageview::test
