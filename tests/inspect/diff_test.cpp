#include "author/behaviour.h"
#include "base/output_file.h"
#include "inspect/diff/diff.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using inspect::Json;
using testing::AllOf;
using testing::HasSubstr;

struct Diff : testing::Test {
    TempFolder folder;
    TestAge before;
    TestAge after;

    std::vector<inspect::RecordChange> changes() {
        return inspect::compareGames(format::indexGame(before.write(folder / "a")),
                                     format::indexGame(after.write(folder / "b")));
    }
    std::string text() { return toText(changes()); }
};

TEST_F(Diff, RecordsThatChangedAlikeShareAnEntry) {
    for (const char* name : {"Left", "Right"}) {
        before.main.material(name, {{.values = {.opacity = 1}}});
        after.main.material(name, {{.values = {.opacity = 0.5F}}});
    }
    EXPECT_THAT(text(), HasSubstr("~ Left_Layer0, Right_Layer0 (plLayer)\n    opacity: 1 -> 0.5\n\n"));
}

TEST_F(Diff, NamesTheFieldWithItsValuesAndFlagsByWhatCameAndWent) {
    before.paint(vec3(1), {.blend = format::blend::kTest | format::blend::kDetail}, 1);
    after.paint(vec3(1), {.blend = format::blend::kAlpha | format::blend::kDetail}, 0.25F);
    EXPECT_EQ(text(), "Test, page Main\n"
                      "~ Paint_Layer0 (plLayer)\n"
                      "    blend_flags: +Alpha -Test\n"
                      "    opacity: 1 -> 0.25\n\n"
                      "0 added, 0 removed, 1 changed\n");
    const Json field = toJson(changes())["changed"][0]["fields"][1];
    EXPECT_EQ(field["path"], "opacity");
    EXPECT_EQ(field["before"], 1);
    EXPECT_EQ(field["after"], 0.25);
}

TEST_F(Diff, AnObjectThatRenumbersTheOthersIsOneAdditionAndOneLineOfItsNode) {
    after.main.spawnPoint("New", vec3(0));
    for (TestAge* age : {&before, &after}) {
        age->main.spawnPoint("First", vec3(1));
        age->main.spawnPoint("Second", vec3(2));
    }
    EXPECT_EQ(text(), "Test, page Main\n"
                      "+ New (plSceneObject, plCoordinateInterface, plSpawnModifier)\n"
                      "~ Test_Main (plSceneNode)\n"
                      "    objects[0]: added New (plSceneObject, page Main)\n\n"
                      "3 added, 0 removed, 1 changed\n");
}

TEST_F(Diff, ItemsThatComeAndGoInSeveralPlacesLeaveTheOthersAlone) {
    for (const char* name : {"A", "B", "C", "D", "E"}) {
        before.main.object(name);
    }
    for (const char* name : {"A", "X", "B", "C", "E", "Y"}) {
        after.main.object(name);
    }
    const Json fields = toJson(changes())["changed"][0]["fields"];
    ASSERT_EQ(fields.size(), 3U);
    EXPECT_EQ(fields[0]["after"]["name"], "X");
    EXPECT_EQ(fields[1]["before"]["name"], "D");
    EXPECT_EQ(fields[2]["path"], "objects[5]");
}

TEST_F(Diff, AKeyWhoseIdHasGoneStaleIsAChange) {
    before.main.material("Wall", {{.texture = before.flatTexture(Rgba(9))}});
    Key stale = after.flatTexture(Rgba(9));
    stale.objectId = 5;
    after.main.material("Wall", {{.texture = stale}});
    EXPECT_THAT(text(), AllOf(HasSubstr("texture: Flat"), HasSubstr("id 5")));
}

TEST_F(Diff, SaysHowMuchOfATextureAndOfWhoseMeshChanged) {
    Image picture({4, 4}, Rgba(10));
    before.main.texture("Stone", picture);
    picture.at(1, 1).g = 50;
    after.main.texture("Stone", picture);
    for (TestAge* age : {&before, &after}) {
        const Key paint = age->paint(vec3(1));
        age->card("Still", {}, paint);
        author::Model bent = author::card(vec2(2));
        bent.vertices.positions[0].y = age == &after ? 0.5F : 0;
        age->main.addMesh(age->main.object("Bent"), bent, paint);
    }
    EXPECT_THAT(text(),
                AllOf(HasSubstr("texels: 1 of 16 texels (6.25 %) differ, by up to 40 of 255"),
                      HasSubstr("mesh of Bent: of 4 vertices, 1 moved by up to 0.5 ft"), Not(HasSubstr("Still"))));
}

TEST_F(Diff, AMoveIsToldAsATranslation) {
    before.main.object("Crate", author::translation({1, 2, 3}));
    after.main.object("Crate", author::translation({1, 2, 4.5F}));
    EXPECT_THAT(text(), HasSubstr("local_to_parent: translation 1, 2, 3 -> 1, 2, 4.5"));
}

TEST_F(Diff, ADamagedRecordIsComparedAsBytes) {
    before.main.add(Class::plSpawnModifier, "Start", format::SpawnModifier());
    after.main.add(Class::plSpawnModifier, "Start", author::RawRecord{Bytes(5)});
    const Json change = toJson(changes())["changed"][0];
    EXPECT_THAT(change["problem"].get<std::string>(), HasSubstr("the second record is damaged"));
    EXPECT_EQ(change["fields"][0]["path"], "bytes");
}

TEST_F(Diff, SeesPagesAndFogToo) {
    after.page("Annex").object("Shed");
    after.environment.yon = 900;
    EXPECT_THAT(text(), AllOf(HasSubstr("yon: 500 -> 900"), HasSubstr("Test, page Annex: added, with 3 records")));
}

TEST_F(Diff, TwoVersionsOfTheFormatDifferOnlyInWhatTheyHold) {
    TestAge uru(Game::Pots);
    for (TestAge* age : {&before, &uru}) {
        age->main.material("Wall", {{.texture = age->page("Textures").texture("Stone", Image({4, 4}))}});
        age->main.spawnPoint("Start", vec3(0));
    }
    const auto found = inspect::compareGames(format::indexGame(before.write(folder / "a")),
                                             format::indexGame(uru.write(folder / "b")));
    EXPECT_THAT(found, AllOf(testing::SizeIs(2), testing::Each(testing::Field(&inspect::RecordChange::type, "page"))));
}

TEST_F(Diff, HasTheStatusesOfItsNamesake) {
    const fs::path a = samplerAge(Game::Moul).write(folder / "a/dat");
    author::AgeBuilder changed = samplerAge(Game::Moul);
    const fs::path same = changed.write(folder / "same/dat");
    changed.page("Yard").object("\x1B[2JNew");
    changed.write(folder / "b/dat");
    const Outcome alike = runAgeview({"diff", a, same});
    EXPECT_EQ(alike.status, 0);
    EXPECT_EQ(alike.output, "");

    const std::string page = "dat/Sampler_District_Yard.prp";
    for (const std::string& inside : {std::string(), std::string("dat/Sampler.age"), page}) {
        const Outcome different = runAgeview({"diff", folder / ("a/" + inside), folder / ("b/" + inside)});
        EXPECT_EQ(different.status, 1) << inside;
        EXPECT_THAT(different.output, AllOf(HasSubstr("+ \\x1B[2JNew"), HasSubstr("2 added, 0 removed, 1 changed")));
    }
    EXPECT_EQ(runAgeview({"diff", a, folder / "nothing"}).status, 2);
    writeFile(folder / ("same/" + page), Bytes(99, 7));
    EXPECT_EQ(runAgeview({"diff", a, same}).status, 2);
}

} // namespace
} // namespace ageview::test
