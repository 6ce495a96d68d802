#include "format/age_file.h"
#include "format/fni_file.h"
#include "format/sdl_file.h"
#include "format/text_file.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problemsOfFni(std::string_view text) {
    Problems problems;
    format::parseFniFile(text, "A.fni", problems);
    return described(problems);
}

TEST(BadLines, TheFirstTwentyAreListedAndTheRestCounted) {
    std::string junk;
    for (int i = 0; i < 1000; ++i) {
        junk += "VAR x\n";
    }
    std::array<Problems, 3> problems;
    EXPECT_EQ(format::parseAgeFile(junk + "Page=Last", "A.age", problems[0]).pages.size(), 1U);
    EXPECT_EQ(format::parseFniFile(junk + "Graphics.Renderer.SetYon 7", "A.fni", problems[1]).yon, 7);
    EXPECT_EQ(format::parseSdlFile("STATEDESC A {\n" + junk + "}", "A.sdl", problems[2]).size(), 1U);
    for (const Problems& ofFile : problems) {
        ASSERT_EQ(ofFile.size(), 21U);
        EXPECT_EQ(ofFile.back().message, "and 980 more bad lines");
    }
}

TEST(BadLines, MisspeltCommandsAreNamed) {
    for (const char* line : {"Graphics.Renderer.SetYonn 9", "Graphics.Renderer.SetYon900", "Graphics.Render.SetYon 9",
                             "SetYon 9", "graphics renderer setyno 9", "Graphics.Renderer.SetYon: 9"}) {
        EXPECT_THAT(problemsOfFni(line), ElementsAre(HasSubstr("write Graphics.Renderer.SetYon"))) << line;
    }
    for (const char* line :
         {"Graphics.Renderer.SetClearColour 0 0 0", "Graphics.Renderer.Fog.SetLinear 1 2 3", "// no fog",
          "Graphics.Renderer.SetYon 10 000", "Graphics.Renderer.SetYon 9 Graphics.Renderer.SetYon 8", "Not found"}) {
        EXPECT_THAT(problemsOfFni(line), ElementsAre(HasSubstr("line 1"))) << line;
    }
}

TEST(BadLines, OtherCommandsOfAnyGameAreNoProblem) {
    EXPECT_THAT(problemsOfFni("Graphics.Renderer.Gamma2 1.2\nGraphics.PostProcess.Bloom 1\nCamera SetFOV 90 60\n"
                              "Keyboard.BindAction W \"Walk Forward\"\nFadeIn 2 0\nDropped.Long.Ago\n"),
                IsEmpty());
}

TEST(BadLines, ACharacterThatCannotBeSeenIsNamed) {
    EXPECT_THAT(problemsOfFni("Graphics.Renderer.SetYon\xC2\xA0x"), ElementsAre(HasSubstr("SetYon<no-break space>x")));
    Problems problems;
    format::parseAgeFile("Page=Main\xC2\xA0,0", "A.age", problems);
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("Main<no-break space>")));
}

TEST(BadLines, AFileOfAnotherKindIsOneProblem) {
    EXPECT_THAT(problemsOfFni("SequencePrefix=7\nPage=Main,0\n"), ElementsAre(HasSubstr("not an .fni file")));
    EXPECT_THAT([] { format::decodeText(asBytes("\n<html>\n<body>404</body>")); },
                testing::ThrowsMessage<Error>(HasSubstr("web page")));
    EXPECT_THAT([] { format::decodeText(asBytes("{\\rtf1\\ansi Graphics.Renderer.SetYon 9\\par}")); },
                testing::ThrowsMessage<Error>(HasSubstr("RTF")));
}

} // namespace
} // namespace ageview::test
