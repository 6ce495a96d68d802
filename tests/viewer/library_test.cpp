#include "base/output_file.h"
#include "support/process.h"
#include "support/wired_age.h"
#include "viewer/library/library.h"
#include "viewer/library/thumbnailer.h"

namespace ageview::test {
namespace {

using testing::ElementsAre;

TEST(Library, ATitleIsFromTheGamesTextsOrElseTheTableOrElseTheFile) {
    const TempFolder game;
    for (int prefix = 100; const char* name : {"Garden", "gira", "Nexus", "Personal", "Zed"}) {
        WiredAge(Game::Moul, name, prefix++).write(game / "DAT");
    }
    writeFile(game / "DAT/Damaged.loc", asBytes("<localizations"));
    writeFile(game / "DAT/GlobalEnglish.loc", asBytes(R"(<localizations><age name="Global"><set name="AgeNames">
        <element name="Nexus"><translation language="English">The Hub</translation></element>
        <element name="Relto"><translation language="English">My Island</translation></element>
        <element name="Zed"><translation language="English"> </translation></element></set></age></localizations>)"));
    std::vector<std::string> titles;
    std::ranges::transform(viewer::listGame(game.path()).ages, std::back_inserter(titles), &viewer::ListedAge::title);
    EXPECT_THAT(titles, ElementsAre("Eder Gira", "Eder Kemo", "My Island", "The Hub", "Zed"));
}

TEST(Library, AGameIsListedOnceHoweverItsFolderIsNamed) {
    const TempFolder folder;
    const fs::path age = WiredAge().write(folder / "game/dat");
    viewer::Library library;
    library.discover([&] { return std::vector{folder / "game"}; });
    library.setPlaces(
        {.added = {utf8(folder / "game/dat/"), utf8(folder / "game/dat/..")}, .openedFiles = {utf8(age)}});
    library.finishListing();
    ASSERT_EQ(library.games().size(), 1U);
    EXPECT_EQ(library.games().front().name, "game");
    EXPECT_EQ(library.findAgeNamed("TEST"), age);
    EXPECT_EQ(library.findAge("Test.age"), nullptr);
}

TEST(Library, OfTwoAgesOfOneNameTheWantedVersionIsFound) {
    const TempFolder folder;
    const fs::path uru = WiredAge(Game::Moul, "Descent").write(folder / "uru/dat");
    const fs::path myst = WiredAge(Game::Eoa, "Descent").write(folder / "myst/dat");
    viewer::Library library;
    library.setPlaces({.added = {utf8(folder / "uru"), utf8(folder / "myst")}});
    library.finishListing();
    EXPECT_EQ(library.findAgeNamed("Descent", "eoa"), myst);
    EXPECT_EQ(library.findAgeNamed("Descent", "moul"), uru);
}

TEST(Library, ADriveThatNeverAnswersHoldsUpNoOtherGame) {
    const TempFolder folder;
    WiredAge().write(folder / "game/dat");
    std::promise<void> answer;
    viewer::Library library;
    library.discover([&] {
        answer.get_future().wait();
        return std::vector<fs::path>();
    });
    library.setPlaces({.added = {utf8(folder / "game")}});
    EXPECT_TRUE(eventually([&] {
        library.poll();
        return library.games().front().listed.has_value();
    }));
    EXPECT_TRUE(library.reading());
    answer.set_value();
}

TEST(Library, NamesComeFromTheIndexesAlone) {
    const TempFolder game;
    WiredAge age;
    age.bell("Brass bell");
    age.main.material("Brass", {{.texture = age.main.texture("brass.dds", Image({4, 4}))}});
    age.write(game / "dat");
    const fs::path page = game / "dat/Test_District_Main.prp";
    Bytes bytes = contentOf(page);
    const format::PageHeader header = format::readPageHeader(bytes);
    std::fill(bytes.begin() + header.dataStart, bytes.begin() + header.indexStart, 0xFF);
    writeFile(page, bytes);

    const viewer::GameNames names(game.path());
    std::set<inspect::Kind> kinds;
    for (const viewer::GameNames::Hit& hit : names.find(inspect::Query("BRASS"), {})) {
        kinds.insert(hit.entry->kind);
    }
    using enum inspect::Kind;
    EXPECT_THAT(kinds, ElementsAre(Mesh, Sound, Material, Texture));
}

TEST(Thumbnail, OfABookmarkDiffersWithAllThatItShows) {
    const viewer::Bookmark plain{.path = "/game/Test.age", .moment = viewer::Moment()};
    std::array others{plain, plain, plain};
    others[0].camera.rollRadians = 0.5F;
    others[1].moment->variables["lit"] = 1;
    others[2].moment->history.add({0, action::Click{{"Lever"}, true}});
    for (const viewer::Bookmark& other : others) {
        EXPECT_NE(viewer::Thumbnail::of(other).key, viewer::Thumbnail::of(plain).key);
    }
}

TEST(ThumbnailCache, KeepsToItsBoundByDroppingWhatWasReadLongestAgo) {
    const TempFolder folder;
    const Bytes jpeg = encodeJpeg(Image({16, 16}));
    const viewer::ThumbnailCache cache(folder / "cache", 3 * jpeg.size());
    for (const char* key : {"a", "b", "c"}) {
        cache.write(key, jpeg);
        for (const fs::path& file : listFolder(folder / "cache")) {
            fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
        }
    }
    EXPECT_TRUE(cache.read("a"));
    cache.write("d", jpeg);
    EXPECT_TRUE(cache.contains("a") && cache.contains("c") && cache.contains("d"));
    EXPECT_FALSE(cache.contains("b"));

    cache.write("d", ByteView(jpeg).first(20));
    EXPECT_FALSE(cache.read("d"));
}

} // namespace
} // namespace ageview::test
