#include "author/text_writer.h"
#include "base/output_file.h"
#include "format/font_file.h"
#include "format/loc_file.h"
#include "format/record_writer.h"
#include "support/folders.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

/// Every glyph from the space on is 4 by 3 with 2 rows above the baseline, and advances by 3. Only A and B have ink:
/// an A fills its first column, and a B half covers its top left pixel.
format::Font blockFont(const std::string& face = "Arial", int points = 12, std::uint32_t flags = 0) {
    format::Font font{.face = face,
                      .points = static_cast<std::uint8_t>(points),
                      .flags = flags,
                      .stripWidth = 4,
                      .stripHeight = 9,
                      .strip = Bytes(36),
                      .firstCode = ' '};
    font.face.resize(256);
    font.strip[12] = font.strip[16] = font.strip[20] = 255;
    font.strip[24] = 128;
    for (char code = ' '; code <= 'Z'; ++code) {
        font.glyphs.push_back({code == 'A' ? 12U : code == 'B' ? 24U : 0U, 3, 2, 0, -1});
    }
    return font;
}

Bytes fontFileOf(format::Font font) {
    const format::Version version;
    format::Writer out(Game::Moul);
    format::RecordWriter writer(out, version, Class::plFont);
    layout(writer, font);
    return out.written();
}

std::string locFileWith(const std::string& translations) {
    return R"(<?xml version="1.0" encoding="utf-8"?><localizations><age name="Test"><set name="Signs">)"
           R"(<element name="Gate">)" +
           translations + "</element></set></age></localizations>";
}

std::string inEnglish(const std::string& text) {
    return R"(<translation language="English">)" + text + "</translation>";
}

/// The pixels that are not clear.
std::vector<std::pair<int, int>> inkOf(const Image& image) {
    std::vector<std::pair<int, int>> ink;
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            if (image.at(x, y).a > 0) {
                ink.emplace_back(x, y);
            }
        }
    }
    return ink;
}

struct Signs : testing::Test {
    TempFolder folder;
    Game game = Game::Moul;
    std::string textName = "Test.Signs.Gate";
    Extent size{13, 16};
    Problems problems;

    void put(const std::string& path, ByteView content) const {
        fs::create_directories((folder / path).parent_path());
        writeFile(folder / path, content);
    }
    void putText(const std::string& text) const { put("dat/any.loc", asBytes(locFileWith(inEnglish(text)))); }
    void putFont() const { put("dat/any.p2f", fontFileOf(blockFont())); }

    Image picture(std::vector<format::ScriptParameter> parameters = {}, const char* script = "xDynTextLoc") {
        WiredAge age(game);
        const Key canvas = age.main.add(Class::plDynamicTextMap, "Canvas", format::TextMap{size, true});
        age.main.addMesh(age.main.object("Sign"), card(vec2(4)), age.main.material("Sign", {{.texture = canvas}}));
        parameters.push_back(keyParameter(1, canvas));
        parameters.push_back(textParameter(2, textName));
        age.script(script, parameters);
        const scene::Scene scene = load(age.write(folder / "dat"));
        problems = scene.problems;
        return scene.textures[{0}].readFaces().front().image(0);
    }
};

TEST_F(Signs, AreSetInTheGamesFontWithinTheMarginsOfTheWholeTexture) {
    putText("AA");
    putFont();
    const Image image = picture({integerParameter(9, 5), integerParameter(10, 2)});
    EXPECT_EQ(image.size, Extent(16));
    EXPECT_THAT(inkOf(image), ElementsAre(Pair(2, 5), Pair(5, 5), Pair(2, 6), Pair(5, 6), Pair(2, 7), Pair(5, 7)));
    EXPECT_EQ(image.at(2, 5), Rgba(0, 0, 0, 255));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Signs, BreakAtTheLastSpaceAndStopWhenALineHasNoRoom) {
    putText("BC CCB\nB\nB");
    putFont();
    // The fifth glyph of a line reaches 16. Lines are 3 + 4 apart, so that a third would end at 17.
    EXPECT_THAT(inkOf(picture({integerParameter(13, 4), booleanParameter(19, true)})),
                ElementsAre(Pair(0, 0), Pair(6, 7)));
}

TEST_F(Signs, AreJustifiedByTheSumOfTheirAdvances) {
    putText("BC");
    putFont();
    EXPECT_THAT(inkOf(picture({textParameter(14, "center"), booleanParameter(19, true)})), ElementsAre(Pair(5, 0)));
    EXPECT_THAT(inkOf(picture({textParameter(14, "right"), booleanParameter(19, true)})), ElementsAre(Pair(10, 0)));
}

TEST_F(Signs, PartlyCoveredPixelsKeepTheirAlphaUnlessDrawnIntoIt) {
    putText("B");
    putFont();
    EXPECT_EQ(picture({integerParameter(5, 1)}).at(0, 0), Rgba(128, 0, 0, 0));
    EXPECT_EQ(picture({integerParameter(5, 1), booleanParameter(19, true)}).at(0, 0), Rgba(255, 0, 0, 128));
}

TEST_F(Signs, OurOwnFontShrinksUntilAllOfTheTextFits) {
    size = {128, 64};
    putText("one\ntwo\nsix\nten");
    std::set<int> rows;
    for (const auto& [x, y] : inkOf(picture({integerParameter(4, 60)}))) {
        rows.insert(y);
    }
    EXPECT_EQ(std::ranges::count_if(rows, [&](int y) { return !rows.contains(y - 1); }), 4);
    EXPECT_GT(*rows.rbegin(), 48);
}

TEST_F(Signs, InUruComeFromAgeResources) {
    game = Game::Pots;
    textName = "Gate";
    putFont();
    put("AgeResources/test--gate.TXT", asBytes("C\r\nA"));
    EXPECT_THAT(inkOf(picture()), ElementsAre(Pair(0, 3), Pair(0, 4), Pair(0, 5)));
}

TEST_F(Signs, MayHoldTheirOwnTextInSeveralLanguages) {
    textName = "$Fr$CA$En$A";
    putFont();
    const Image image = picture({}, "xDynaTextBoy");
    EXPECT_EQ(image.at(0, 1), Rgba(255));
    EXPECT_EQ(image.at(3, 1), Rgba(0, 0, 0, 255));
}

TEST_F(Signs, WithoutTheirTextAreBlankAndSayWhy) {
    put("dat/any.loc", asBytes("<localizations><age>"));
    EXPECT_THAT(inkOf(picture()), IsEmpty());
    EXPECT_THAT(described(problems), testing::UnorderedElementsAre(HasSubstr("\"Test.Signs.Gate\" is in none of"),
                                                                   HasSubstr("the XML is damaged")));
}

TEST_F(Signs, ADamagedFontGivesWayToOurOwn) {
    putText("A");
    Bytes font = fontFileOf(blockFont());
    font.resize(290);
    put("dat/any.p2f", font);
    EXPECT_GT(inkOf(picture()).size(), 3U);
    EXPECT_THAT(described(problems), ElementsAre(HasSubstr("any.p2f")));
}

TEST(LocFiles, GiveEnglishWithItsWhiteSpaceHoweverTheyAreSaved) {
    const std::string xml = locFileWith(R"(<translation language="French">Non</translation>)" +
                                        inEnglish(" a &lt;b&gt;\r\n<![CDATA[<p>]]> 5\\%"));
    std::string wide = "\xFF\xFE";
    for (const char c : xml) {
        wide += {c, '\0'};
    }
    const Bytes encrypted = encrypt(asBytes(xml), format::Cipher::Aes);
    for (const std::string& file : {xml, "\xEF\xBB\xBF" + xml, wide, std::string(asText(encrypted))}) {
        EXPECT_THAT(format::parseLocFile(asBytes(file)), ElementsAre(Pair("Test.Signs.Gate", " a <b>\n<p> 5%")));
    }
}

TEST(FontFiles, TheNearestSizeOfTheFaceIsChosenAndThenArial) {
    const std::vector fonts{blockFont("Arial", 12), blockFont("Sharper", 10), blockFont("Sharper", 20),
                            blockFont("Sharper", 30, format::Font::Bold)};
    EXPECT_EQ(format::chooseFont(fonts, "sharp", 28), &fonts[2]);
    EXPECT_EQ(format::chooseFont(fonts, "Sharper Hand", 8), &fonts[1]);
    EXPECT_EQ(format::chooseFont(fonts, "Sharper", 8, format::Font::Bold), &fonts[3]);
    EXPECT_EQ(format::chooseFont(fonts, "Sharper", 8, format::Font::Italic), &fonts[1]);
    EXPECT_EQ(format::chooseFont(fonts, "Atrus", 20), fonts.data());
    EXPECT_EQ(format::chooseFont(std::span(fonts).subspan(1), "Atrus", 20), nullptr);
}

TEST(FontFiles, MystVPacksThem) {
    format::Writer pack(Game::Eoa);
    pack.u32(0xCBBCF00D);
    pack.u32(0);
    pack.u32(2);
    pack.bytes(fontFileOf(blockFont("Arial", 12)));
    pack.bytes(fontFileOf(blockFont("Atrus", 28)));
    EXPECT_EQ(format::parseFontPack(pack.written()).at(1).points, 28);
}

} // namespace
} // namespace ageview::test
