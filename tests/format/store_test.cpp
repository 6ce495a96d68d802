#include "author/behaviour.h"
#include "format/page_writer.h"
#include "format/records/responders.h"
#include "format/summary.h"
#include "format/writer.h"
#include "support/every_class.h"
#include "support/invariants.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using Reason = format::Unread::Reason;
using testing::ElementsAre;
using testing::Pair;

TEST(Unread, WhatNoLayoutExplainsIsCountedAndWrittenBack) {
    TestAge age;
    age.main.add(format::classFromIndex(Game::Moul, 0x1F0), "Novelty", author::RawRecord{{9, 8, 7}});
    age.main.add(Class::plSpawnModifier, "Long", author::RawRecord{Bytes(11)});
    age.main.add(Class::plSpawnModifier, "Short", author::RawRecord{Bytes(7)});
    age.main.add(Class::plSpawnModifier, "Whole", format::SpawnModifier());
    const Bytes bytes = age.main.encode();
    const format::Page page = readPage(bytes);
    const format::ClassCounts counts = countClasses(page);
    EXPECT_THAT(counts.unread, ElementsAre(Pair("class 0x01F0", 1), Pair("plSpawnModifier", 2)));
    EXPECT_THAT(counts.read, ElementsAre(Pair("plSpawnModifier", 2))) << "a damaged record is not among them";
    EXPECT_EQ(page.entries[0].unread->bytes.size, 3U);
    EXPECT_TRUE(encodePage(page) == bytes);
}

TEST(Unread, AnUnknownMessageCostsAResponderOnlyWhatFollowsIt) {
    format::Writer body(Game::Moul);
    body.zeros(8);                             // the modifier's header
    body.bytes(Bytes{2, 0, 1, 0, 0});          // two states, the first with no commands
    body.bytes(Bytes{0, 0, 1, 0xFE, 0x04, 7}); // the second with one, of class 0x4FE
    TestAge age;
    age.main.add(Class::plResponderModifier, "Door", author::RawRecord{body.written()});
    const format::Page page = readPage(age.main.encode());
    EXPECT_EQ(page.entries[0].unread->reason, Reason::UnknownPart);
    EXPECT_NE(page.entries[0].as<format::Responder>(), nullptr);
    ASSERT_EQ(page.problems.size(), 1U);
    EXPECT_EQ(page.problems[0].severity, Severity::Warning);
    EXPECT_THAT(page.problems[0].message, testing::HasSubstr("class 0x04FE"));
}

TEST(PageWriter, KeepsGapsAndKeysThatHaveNoObject) {
    TestAge age(Game::Pots);
    age.main.spawnPoint("Start", vec3(0));
    format::Page page = age.main.page();
    page.entries.back().offset = page.entries.back().size = format::Entry::kNoObject;
    Bytes bytes = encodePage(page);
    bytes.at(page.header.indexStart - 1) = 77; // where that object was
    bytes.insert(bytes.end(), {1, 2, 3});
    const format::Page read = readPage(bytes);
    EXPECT_EQ(summarize(read).keys, page.entries.size() - 1);
    EXPECT_TRUE(encodePage(read) == bytes);
}

TEST(PageWriter, RefusesARecordThatContradictsItself) {
    TestAge age;
    age.main.add(Class::plCubicEnvironmap, "Cube", format::Bitmap{std::vector<format::Mipmap>(5)});
    EXPECT_THAT([&] { static_cast<void>(age.main.encode()); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("5 of its faces")));
}

TEST(Store, KnowsWhoUsesEachRecordAndKeepsNamesakesApart) {
    TestAge age(Game::Pots);
    const Key texture = age.page("Textures").texture("Stone", Image({4, 4}));
    age.page("Annex").texture("Stone", Image({4, 4}));
    age.main.material("Wall", {{.texture = texture}, {.texture = texture}});
    const scene::Scene scene = age.scene();
    const format::Store& store = *scene.records;
    std::map<std::string, std::vector<std::string>> usersByPage;
    for (const format::RecordId id : store.ids()) {
        for (const format::RecordId user :
             store[id].key.name == "Stone" ? store.usersOf(id) : std::vector<format::RecordId>()) {
            usersByPage[store.pageOf(id).header.page].push_back(store[user].key.name);
        }
    }
    EXPECT_THAT(usersByPage, ElementsAre(Pair("Textures", ElementsAre("Wall_Layer0", "Wall_Layer1"))));
}

TEST(Store, KeepsANaNThatTheSceneReadsAsZero) {
    TestAge age;
    age.card("Card", {}, age.paint(vec3(1), {}, std::nanf("")));
    const scene::Scene scene = age.scene();
    const scene::Layer& layer = *scene.layers.begin();
    EXPECT_EQ(layer.values.opacity, 0);
    EXPECT_TRUE(std::isnan((*scene.records)[layer.origin.record].as<format::Layer>()->values.opacity));
    EXPECT_THAT(described(scene.problems), ElementsAre(testing::HasSubstr("read as 0 (in its opacity)")));
}

TEST(Store, ANaNInAValueThatNothingUsesIsNoProblem) {
    TestAge age;
    const Key card = age.card("Card", {}, age.main.material("Paint", {{.unusedAlphas = vec3(std::nanf(""))}}));
    age.icicleOf(card).localToWorld.inverse = mat4(kInfinity);
    EXPECT_THAT(described(age.scene().problems), testing::IsEmpty());
}

TEST(Store, ASceneCanBeBuiltFromRandomRecordsOfEveryClass) {
    for (const Game game : format::kAllGames) {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const scene::Scene scene =
                scene::sceneFromPages({readPage(encodePage(everyClassPage(game, seed)))}, {}, {});
            checkInvariants(scene);
            EXPECT_EQ(scene.objects.size(), 1U);
        }
    }
}

} // namespace
} // namespace ageview::test
