#include "author/text_writer.h"
#include "author/texture_encoder.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "base/text.h"
#include "format/page_writer.h"
#include "format/text_file.h"
#include "format/writer.h"
#include "render/renderer.h"
#include "support/animated_age.h"
#include "support/document.h"
#include "support/exhibits.h"
#include "support/fuzz_targets.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Check : testing::Test {
    TempFolder folder;
    fs::path age = samplerAge(Game::Moul).write(folder / "game/dat");
    fs::path yard = folder / "game/dat/Sampler_District_Yard.prp";
};

TEST_F(Check, ACleanGameFolderHasNoProblems) {
    const Outcome outcome = runAgeview({"check", folder / "game"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("Sampler.age: 2 pages (moul)"), HasSubstr("0 errors, 0 warnings")));
    EXPECT_EQ(outcome.errors, "") << "progress is for terminals";
}

TEST_F(Check, NamesTheCauseOfEachFileThatIsNoPageAndGoesOn) {
    writeFile(folder / "game/dat/A.prp", {});
    writeFile(folder / "game/dat/B.prp", asBytes("version https://git-lfs.github.com/spec/v1\n"));
    writeFile(folder / "game/dat/C.prp", Bytes(99, 7));
    writeFile(folder / "game/dat/D.age", author::encrypt(Bytes(99, 7), format::Cipher::Xxtea));
    const Outcome outcome = runAgeview({"check", folder / "game", folder / "nothing", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(json::parse(outcome.output)["errors"], 5);
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("is empty"), HasSubstr("Git LFS"), HasSubstr("known version"),
                                      HasSubstr("unknown key"), HasSubstr("no such file")));
    EXPECT_THAT(outcome.output, Not(HasSubstr(utf8(folder.path())))) << "the report says nothing of the user's folders";
}

TEST_F(Check, ReportsClassesOffsetsAndUnreadBytesAndSpellsOutEscapeCodes) {
    TestAge odd;
    odd.main.add(Class::plSpawnModifier, "\x1B[31mLong", author::RawRecord{Bytes(11)});
    odd.main.add(format::classFromIndex(Game::Moul, 0x1F0), "Novelty", author::RawRecord{Bytes(5)});
    const fs::path path = odd.write(folder / "odd");
    const Outcome outcome = runAgeview({"check", path});
    EXPECT_EQ(outcome.status, 0) << "warnings alone";
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("skipped: 1 class 0x01F0"), HasSubstr("\\x1B[31mLong"),
                                      Not(HasSubstr("\x1B")), HasSubstr("no-spawn-point")));

    const json problem = json::parse(runAgeview({"check", path, "--json"}).output)["ages"][0]["problems"][0];
    EXPECT_EQ(problem["kind"], "unread-bytes");
    EXPECT_EQ(problem["class"], "plSpawnModifier");
    EXPECT_GT(problem["offset"], 0);
}

TEST_F(Check, FindsACorruptJpegThatRenderDrawsWhite) {
    const fs::path textures = folder / "game/dat/Sampler_District_Textures.prp";
    Bytes bytes = contentOf(textures);
    bytes.at(asText(bytes).find("\xFF\xD8")) = 0;
    writeFile(textures, bytes);
    const Outcome checked = runAgeview({"check", age});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.output, HasSubstr("error [bad-texture] Sampler_District_Textures.prp: Lightmap"));
    EXPECT_EQ(runAgeview({"render", age, "-o", folder / "out.png", "--size", "64x64"}).status, 0);
}

TEST_F(Check, TheSamplesHaveNoErrors) {
    REQUIRE_SAMPLES();
    for (const char* path : {"Gallery/prime", "Gallery/pots", "Gallery/moul", "Gallery/eoa", "Gallery/hex",
                             "Quirks/pots", "Quirks/moul", "Quirks/eoa", "real/pages"}) {
        EXPECT_EQ(runAgeview({"check", sample(path)}).status, 0) << path;
    }
}

TEST_F(Check, QuirksMistakesAreNamedAndNoneIsAnError) {
    for (const Game game : {Game::Pots, Game::Moul, Game::Eoa}) {
        SCOPED_TRACE(nameOf(game));
        const Outcome outcome = runAgeview({"check", quirksAge(game).write(folder / nameOf(game) / "dat")});
        EXPECT_EQ(outcome.status, 0);
        for (const char* expected : {"missing-page[^\n]*: Lost[^\n]*\"Gone\"", "bad-material[^\n]*: AbsentMaterial",
                                     "missing-uv-channel[^\n]*: UvOutOfRange", "bad-texture[^\n]*: CubeOddFace",
                                     "blend-conflict[^\n]*: TwoBlendModes"}) {
            EXPECT_THAT(outcome.output, testing::ContainsRegex(expected));
        }
    }
}

TEST_F(Check, AnUntidyCopyGivesTheSamePicture) {
    const fs::path untidy = folder / "Mÿ games/URU live/DAT";
    fs::create_directories(untidy);
    const auto asNotepadSavesIt = [](const fs::path& path) {
        Bytes bytes{0xFF, 0xFE};
        for (const char c : "\r\n\t" + lowercase(format::readTextFile(path))) {
            for (const char letter : c == '\n' ? std::string(" \r\n\r\n") : std::string(1, c)) {
                bytes.insert(bytes.end(), {static_cast<std::uint8_t>(letter), 0});
            }
        }
        return bytes;
    };
    writeFile(untidy / "SAMPLER.AGE", asNotepadSavesIt(age));
    writeFile(untidy / "sampler.Fni", asNotepadSavesIt(folder / "game/dat/Sampler.fni"));
    writeFile(untidy / "sampler_district_yard.PRP.gz", author::gzip(contentOf(yard)));
    // The page of textures comes from another version, in which its location is the same.
    writeFile(untidy / "Sampler_District_Textures.prp", [&] {
        format::Page page = readPage(contentOf(folder / "game/dat/Sampler_District_Textures.prp"));
        page.header.game = Game::Pots;
        format::arrangePage(page);
        return format::encodePage(page);
    }());
    fs::permissions(untidy, fs::perms::owner_write, fs::perm_options::remove);
    const scene::Scene scene = load(untidy.parent_path());
    EXPECT_THAT(described(scene.problems), testing::IsEmpty());
    EXPECT_EQ(shareDiffering(renderView(scene, {.size = {160, 90}}), renderView(load(age), {.size = {160, 90}}), 0), 0);
    fs::permissions(untidy, fs::perms::owner_write, fs::perm_options::add);
}

TEST_F(Check, AnEmptyFniFileIsAWarning) {
    fs::resize_file(folder / "game/dat/Sampler.fni", 0);
    const Outcome outcome = runAgeview({"check", age});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("Sampler.fni: the file is empty"));
}

TEST_F(Check, APageNameCannotLeadOutOfTheFolder) {
    fs::rename(yard, folder / "game/Sampler_District_Yard.prp");
    fs::create_directory(folder / "game/dat/Sampler_District_");
    writeFile(age, asBytes("Page=/../../Sampler_District_Yard,0\nPage=../Sampler_District_Yard,1"));
    EXPECT_TRUE(load(age).objects.empty());
}

TEST_F(Check, APageThatIsShortenedWhileOpenCostsOnlyItsTextures) {
    const scene::Scene scene = load(age);
    fs::resize_file(folder / "game/dat/Sampler_District_Textures.prp", 100);
    const viewer::Document document = documentOf(scene);
    const world::Pose& pose = document.pose;
    render::Renderer renderer(scene, device());
    renderer.render(pose, document.camera, document.drawnWith(), {64, 64});
    EXPECT_THAT(described(renderer.problems()),
                AllOf(testing::SizeIs(4), testing::Each(HasSubstr("has changed since"))));
    expectQuietDriver();
}

TEST(Limits, AHugePictureInAFewBytesIsRefusedByName) {
    format::Writer runs(Game::Moul);
    runs.u8(3);
    runs.plain(std::array<std::uint32_t, 8>{1U << 28, 0, 0, 0, 1U << 28, 0, 0, 0});
    const format::Mipmap huge{.size = Extent(16384),
                              .header = {.compression = format::BitmapHeader::Compression::Jpeg},
                              .texels = format::StoredBytes::inMemory(runs.written())};
    EXPECT_THAT([&] { readTexels(huge); }, testing::ThrowsMessage<Error>(HasSubstr("limit")));

    format::Mipmap boastful = author::encodeMipmap(Image({8, 8}), format::Encoding::Png);
    boastful.size = Extent(4096);
    EXPECT_EQ(readTexels(boastful).levels.front().size, Extent(8));
}

/// Damages one file of a game folder. Most of a page of textures is texels, so that is chosen less often.
void damageOneFile(const fs::path& root, Random& random) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        const std::string name = utf8(entry.path().filename());
        if (entry.is_regular_file()) {
            files.insert(files.end(), name.ends_with(".prp") && !name.ends_with("Textures.prp") ? 8 : 1, entry.path());
        }
    }
    std::ranges::sort(files);
    const fs::path& victim = files[random.below(files.size())];
    Bytes bytes = format::decrypt(contentOf(victim));
    mutate(bytes, random);
    writeFile(victim, bytes);
}

/// AGEVIEW_MUTATIONS sets how many.
TEST(Mutations, OfWholeAgesEndInAPictureOrAMessageWithin20SecondsAnd1Gigabyte) {
    // Four ages and five versions, so twenty seeds reach every pair.
    constexpr std::array kAges{galleryAge, quirksAge, animatedAge, samplerAge};
    const int count = parseNumber<int>(platform::environment("AGEVIEW_MUTATIONS").value_or("")).value_or(8);
    for (int seed = 0; seed < count; ++seed) {
        const TempFolder folder;
        kAges[seed % kAges.size()](format::kAllGames[seed % format::kAllGames.size()]).write(folder / "dat");
        Random random(seed);
        damageOneFile(folder.path(), random);
        Process process({"timeout", "20", platform::programPath().parent_path() / "ageview", "render", folder.path(),
                         "-o", folder / "out.png", "--size", "320x180", "--time", "1.5"});
        const int status = process.wait();
        EXPECT_TRUE(status == 0 || (status == 1 && process.errors().find("ageview: ") != std::string::npos))
            << "seed " << seed << " gave " << status << process.errors();
        EXPECT_LT(process.peakResidentBytes(), 1'000'000'000U) << "seed " << seed;
    }
}

} // namespace
} // namespace ageview::test
