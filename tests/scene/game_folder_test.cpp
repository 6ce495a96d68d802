#include "base/output_file.h"
#include "format/page_writer.h"
#include "scene/checks/age_files.h"
#include "scene/checks/checks.h"
#include "support/folders.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct GameOnDisk : testing::Test {
    void put(std::string_view name, std::string_view text) const {
        fs::create_directories((root / name).parent_path());
        writeFile(root / name, asBytes(text));
    }

    [[nodiscard]] std::vector<std::string> problems() const { return described(load(path).problems); }

    TempFolder root;
    fs::path path = samplerAge(Game::Moul).write(root / "dat");
};

TEST_F(GameOnDisk, TheCompanionsThatMacosLeavesAreNoFiles) {
    for (const char* name : {"dat/._Sampler.age", "dat/._Sampler_District_Yard.prp", "SDL/._Sampler.sdl"}) {
        put(name, "\1\5\26\7 Mac OS X");
    }
    EXPECT_THAT(described(load(root.path()).problems), IsEmpty());
    EXPECT_EQ(format::findFiles(root.path(), ".prp").size(), 2U);
}

TEST_F(GameOnDisk, OnlyAGzippedCopyHidesBehindAFileOfItsName) {
    put("Sampler.age", "Page=Yard");
    put("dat/Sampler.age.gz", "x");
    EXPECT_THAT(format::findAges(root.path()), ElementsAre(root / "Sampler.age", path));
}

TEST_F(GameOnDisk, NamesInLatin1FindEachOther) {
    writeFile(root.path() / "Caf\xE9.age", asBytes("Page=Main"));
    writeFile(root.path() / "caf\xE9.fni", asBytes("Graphics.Renderer.SetYon 1234"));
    EXPECT_EQ(format::openAgeFolder(root.path() / "Caf\xE9.age").environment.yon, 1234);
}

TEST_F(GameOnDisk, AFolderThatCannotBeListedIsNamed) {
    fs::remove_all(root / "SDL");
    fs::create_directory_symlink("nowhere", root / "SDL");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("the folder SDL cannot be read")));
    fs::create_directory(root / "other");
    fs::create_directory_symlink("nowhere", root / "other/dat");
    EXPECT_THAT([&] { load(root / "other"); }, testing::ThrowsMessage<Error>(HasSubstr("folder dat cannot be read")));
}

TEST_F(GameOnDisk, AnSdlFileIsBlamedByTheAgeThatItMayDescribe) {
    put("SDL/Sampler.sdl", "");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("Sampler.sdl: the file is empty")));

    fs::remove(root / "SDL/Sampler.sdl");
    put("SDL/Mine.sdl", "STATEDSC Sampler { VERSION 1 }");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("Mine.sdl: line 1")));

    put("SDL/Sampler.sdl", "STATEDESC Sampler { VERSION 1 VAR $Door door[1] }");
    put("SDL/Parts.sdl", "STATEDESC Door { VERSION 1 VAR BOOL open[1] DEFAULT=l }");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("Parts.sdl: line 1")));
}

TEST_F(GameOnDisk, SharedFilesAreReadOnceInARunAndAgainInTheNext) {
    put("SDL/Sampler.sdl", "STATEDESC Sampler { VERSION 1 }");
    put("sfx/Old.ogg", "x");
    format::GameFolders folders;
    const auto game = openAgeFolder(path, folders).game;
    const std::uint32_t sequence =
        scene::loadScene(openAgeFolder(path, folders), {}).pages[scene::PageId{0}].header->location.sequence;
    ASSERT_EQ(game->pages().at(sequence).size(), 1U);

    put("SDL/Sampler.sdl", "STATEDESC Sampler { VERSION 2 }");
    put("sfx/New.ogg", "x");
    fs::copy_file(root / "dat/Sampler_District_Yard.prp", root / "dat/Copy.prp");
    const auto expectSeen = [&](format::GameFolder& folder, bool seen) {
        EXPECT_EQ(folder.sdl().descriptions().find("Sampler")->version, seen ? 2 : 1);
        EXPECT_EQ(folder.sfx()->entries().size(), seen ? 2U : 1U);
        EXPECT_EQ(folder.pages().at(sequence).size(), seen ? 2U : 1U);
    };
    expectSeen(*openAgeFolder(path, folders).game, false);
    expectSeen(*format::openAgeFolder(path).game, true);
}

TEST_F(GameOnDisk, APageThatIsReplacedWhileItIsNeededIsAFailure) {
    const scene::Scene scene = load(path);
    const fs::path textures = root / "dat/Sampler_District_Textures.prp";
    fs::last_write_time(textures, fs::last_write_time(textures) + std::chrono::seconds(5));
    EXPECT_NO_THROW(requireUnchangedPages(scene)) << "nothing is lost yet";
    EXPECT_THAT(examineStoredData(scene), testing::Not(IsEmpty()));
    EXPECT_THAT([&] { requireUnchangedPages(scene); },
                testing::ThrowsMessage<Error>(HasSubstr("Textures.prp changed")));
}

TEST_F(GameOnDisk, APageOfAnotherAgeInPlaceOfItsOwnIsOneWarning) {
    const fs::path textures = root / "dat/Sampler_District_Textures.prp";
    format::Page page = readPage(contentOf(textures));
    page.header.age = "Another";
    format::arrangePage(page);
    writeFile(textures, format::encodePage(page));
    EXPECT_THAT(problems(),
                ElementsAre(AllOf(HasSubstr("from the age Another"), HasSubstr("goes by a page's header"))));

    fs::rename(textures, root / "dat/Another_District_Textures.prp");
    EXPECT_THAT(problems(), ElementsAre(AllOf(HasSubstr("borrows Another_District_Textures.prp"),
                                              HasSubstr("one sequence prefix"))));
}

TEST(BorrowedPages, OnlyThoseOfGlobalAgesAreNoWarning) {
    for (const Game game : {Game::Pots, Game::Moul}) {
        for (const int prefix : {7, -2}) {
            const TempFolder folder;
            author::AgeBuilder other("Other", game, prefix);
            TestAge age(game);
            age.main.spawnPoint("LinkInPointDefault", {});
            age.card("Card", {}, age.main.material("M", {{.texture = other.page("Art").texture("T", Image({1, 1}))}}));
            other.write(folder.path());
            const scene::Scene scene = load(age.write(folder.path()));
            EXPECT_EQ(borrowedPages(scene).size(), 1U);
            EXPECT_EQ(scene.problems.size(), prefix < 0 ? 0U : 1U);
        }
    }
}

} // namespace
} // namespace ageview::test
