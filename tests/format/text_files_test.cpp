#include "author/text_writer.h"
#include "format/age_folder.h"
#include "format/text_file.h"
#include "support/folders.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using namespace format;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr std::string_view kPlain = "Page=Main,1\n";

struct Vector {
    Cipher cipher;
    std::string file;
};

std::vector<Vector> publishedVectors() {
    return {
        {Cipher::Xtea, "whatdoyousee\x0C\0\0\0\xC5\xCF\x86\x4B\x03\x16\x9A\x0A\x45\x6C\x52\x63\xA1\xCD\x8C\xBE"s},
        {Cipher::Xxtea, "notthedroids\x0C\0\0\0\x8A\x28\x43\xB9\x30\x60\xBD\x64\x0C\xCD\x1C\xFA\x77\x0A\x18\xF5"s},
        {Cipher::Aes, "\x88\x42\x87\x0D\x0C\0\0\0\x7C\xB0\x49\xF3\xD9\x34\x0E\x7F\xF7\xC2\x12\x1C\x4B\x5A\xC7\x8C"s}};
}

TEST(Cipher, AllThreeMatchTheirTestVectorsBothWays) {
    for (const auto& [cipher, file] : publishedVectors()) {
        EXPECT_EQ(decodeText(asBytes(file)), kPlain);
        EXPECT_EQ(asText(author::encrypt(asBytes(kPlain), cipher)), file);
    }
    EXPECT_EQ(decodeText(asBytes(publishedVectors()[0].file.replace(0, 12, "BriceIsSmart"))), kPlain);
}

TEST(Cipher, AShortenedFileAndAnUnknownKeyAreNamed) {
    const std::string whole = publishedVectors()[1].file;
    EXPECT_THAT([&] { decodeText(asBytes(whole.substr(0, 25))); }, ThrowsMessage<Error>(HasSubstr("cut short")));
    Bytes foreign = author::encrypt(asBytes(std::string(400, 'a') + "0123456789"), Cipher::Xxtea);
    for (std::size_t i = 16; i < foreign.size(); ++i) {
        foreign[i] ^= static_cast<std::uint8_t>(i);
    }
    EXPECT_THAT([&] { decodeText(foreign); }, ThrowsMessage<Error>(HasSubstr("unknown key")));
}

TEST(TextFile, GzipComesOffBeforeTheCipher) {
    const Bytes packed = author::gzip(author::encrypt(asBytes(kPlain), Cipher::Xtea));
    EXPECT_EQ(decodeText(packed), kPlain);
    EXPECT_THAT([&] { decodeText(ByteView(packed).first(20)); }, ThrowsMessage<Error>(HasSubstr("cut short")));
}

TEST(TextFile, EveryEncodingThatNotepadSavesReadsAlike) {
    for (const std::string& file : {"A=é"s,
                                    "\xEF\xBB\xBF"
                                    "A=é"s,
                                    "A=\xE9"s,
                                    "\xFF\xFE"
                                    "A\0=\0\xE9\0"s,
                                    "\xFE\xFF\0A\0=\0\xE9"s}) {
        EXPECT_EQ(decodeText(asBytes(file)), "A=é");
    }
}

TEST(TextFile, Utf16WithoutAMarkOrWithHalfASurrogatePairIsRefusedByName) {
    for (const std::string& file : {"A\0=\0z\0"s, "\0A\0=\0z"s}) {
        const auto namesTheCause = ThrowsMessage<Error>(HasSubstr("UTF-16 without a byte-order mark"));
        EXPECT_THAT([&] { decodeText(asBytes(file)); }, namesTheCause);
        EXPECT_THAT([&] { decodeText(author::encrypt(asBytes(file), Cipher::Xtea)); }, namesTheCause);
    }
    EXPECT_THAT([] { decodeText(asBytes("\xFF\xFE\x3D\xD8z\0"s)); },
                ThrowsMessage<Error>(HasSubstr("not valid UTF-16")));
}

TEST(AgeFile, ReadsAnyCaseLineEndingAndSeparator) {
    Problems problems;
    const AgeFile age = parseAgeFile("# note\rsequenceprefix=-2\r\n\n DayLength = 30.5 \t\nStartDateTime=0000000010\n"
                                     "Page=One\nPAGE=Two 7\npage=Three,9,1",
                                     "A.age", problems);
    EXPECT_THAT(problems, IsEmpty());
    EXPECT_EQ(age, (AgeFile{10, 30.5F, -2, {{"One", 0, 0}, {"Two", 7, 0}, {"Three", 9, 1}}}));
}

TEST(AgeFile, ABadLineIsListedAndTheRestIsKept) {
    Problems problems;
    const AgeFile age = parseAgeFile("DayLength=24,5\r\nPage=One,x\r\nPgae=Two", "A.age", problems);
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("line 1: \"24,5\" is not a number; write a decimal point"),
                                                 HasSubstr("line 2"), HasSubstr("line 3: \"Pgae\"")));
    EXPECT_THAT(age.pages, ElementsAre(ListedPage{"One"}));
}

TEST(FniFile, TheLastSettingWinsAndSurplusArgumentsAreIgnored) {
    Problems problems;
    const Environment environment =
        parseFniFile("Graphics.Renderer.Setyon 10 4\ngraphics renderer_setyon=700\nKeyboard.Bind x\n"
                     "Graphics.Renderer.Fog.SetDefColor .5,.25,1\nGraphics.Renderer.Fog.SetDefLinear 1 2 3\n"
                     "Graphics.Renderer.Fog.SetDefEXP2 2000 2",
                     "A.fni", problems);
    EXPECT_THAT(problems, IsEmpty());
    EXPECT_EQ(environment, (Environment{700, vec3(0), {Fog::Kind::Exp2, 0, 2000, 2, {0.5F, 0.25F, 1}}}));
}

TEST(FniFile, DecimalCommasAndMissingArgumentsAreNamed) {
    Problems problems;
    parseFniFile("Graphics.Renderer.SetClearColor 0,5 0,5 0,5\nGraphics.Renderer.Fog.SetDefLinear 1", "A.fni",
                 problems);
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("decimal commas"), HasSubstr("needs 3 numbers")));
}

TEST(ShippedDescriptions, AllParseWithNoProblem) {
    REQUIRE_SAMPLES();
    for (const auto& [folder, count] : {std::pair{"real/descriptions", 93U}, {"real/encrypted", 5U}}) {
        const std::vector<fs::path> files = listFolder(sample(folder));
        EXPECT_EQ(files.size(), count);
        for (const fs::path& file : files) {
            Problems problems;
            if (hasExtension(file, ".age")) {
                EXPECT_THAT(parseAgeFile(readTextFile(file), file, problems).pages, testing::Not(IsEmpty())) << file;
            } else {
                EXPECT_NE(parseFniFile(readTextFile(file), file, problems), Environment()) << file;
            }
            EXPECT_THAT(described(problems), IsEmpty());
        }
    }
}

TEST(ShippedDescriptions, HoldTheValuesThatTheirTextShows) {
    REQUIRE_SAMPLES();
    const AgeFolder teledahn = openAgeFolder(sample("real/descriptions/Teledahn.age"));
    EXPECT_EQ(teledahn.description.sequencePrefix, 11);
    EXPECT_EQ(teledahn.description.pages.front(), (ListedPage{"FemaleAquariumButtonHold", 43, 0}));
    const vec3 amber(0.5F, 0.415F, 0.2F);
    EXPECT_EQ(teledahn.environment, (Environment{20000, amber, {Fog::Kind::Linear, -300, 3000, 1, amber}}));

    const AgeFolder kadish = openAgeFolder(sample("real/descriptions/Kadish.age"));
    EXPECT_EQ(kadish.description.startDateTime, 998453754);
    EXPECT_EQ(kadish.description.dayLengthHours, 30);
    EXPECT_EQ(kadish.description.pages[1], (ListedPage{"FemaleRingPull", 29, 1}));
    EXPECT_EQ(kadish.environment.yon, 700) << "it is set twice";

    const AgeFolder ahnonay = openAgeFolder(sample("real/descriptions/Ahnonay.age"));
    EXPECT_EQ(ahnonay.description.sequencePrefix, 38);
    EXPECT_EQ(ahnonay.environment.clearColor, vec3(1));
    EXPECT_EQ(ahnonay.environment.fog.end, 1500);
    EXPECT_FALSE(ahnonay.environment.fog.active()) << "its density is 0";

    EXPECT_EQ(openAgeFolder(sample("real/encrypted/VeeTsah.age")).description.sequencePrefix, 40004);
}

} // namespace
} // namespace ageview::test
