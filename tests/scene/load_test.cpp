#include "author/text_writer.h"
#include "base/output_file.h"
#include "format/records/regions.h"
#include "scene/first_visit.h"
#include "support/document.h"
#include "support/folders.h"
#include "support/sampler_age.h"
#include "support/test_age.h"
#include "viewer/view_request.h"
#include "world/pose.h"

namespace ageview::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool hasTexture(const scene::Scene& scene, const std::string& object) {
    const scene::Material& material = scene.materials[scene.spans[spanNamed(scene, object)].material];
    return static_cast<bool>(scene.layers[material.layers.front()].texture);
}

TEST(Load, EveryVersionGivesTheSameScene) {
    for (const Game game : format::kAllGames) {
        const TempFolder folder;
        const scene::Scene scene = load(samplerAge(game).write(folder.path()));
        EXPECT_THAT(described(scene.problems), IsEmpty());
        EXPECT_EQ(scene.environment.yon, 300);
        EXPECT_EQ(scene.lights.size(), 2U);
        EXPECT_TRUE(hasTexture(scene, "Floor"));
        EXPECT_THAT(world::Pose(scene).spans[spanNamed(scene, "Lid")].bounds.center(), isNear(vec3(-9, 0, 6), 0.01));
    }
}

TEST(Load, ALonePageFindsItsTexturesAndFog) {
    const TempFolder folder;
    samplerAge(Game::Pots).write(folder.path());
    const scene::Scene scene = load(folder / "Sampler_District_Yard.prp");
    EXPECT_TRUE(hasTexture(scene, "Floor"));
    EXPECT_TRUE(scene.environment.fog.active());
}

TEST(Load, FindsFilesInAnyCaseGzippedOrRenamed) {
    const TempFolder root;
    const fs::path dat = root / "Mÿst Ünd Uru/DAT";
    samplerAge(Game::Moul).write(dat);
    writeFile(dat / "SAMPLER_district_textures.PRP.gz", author::gzip(contentOf(dat / "Sampler_District_Textures.prp")));
    fs::remove(dat / "Sampler_District_Textures.prp");
    fs::rename(dat / "Sampler_District_Yard.prp", dat / "anything.prp");
    fs::rename(dat / "Sampler.fni", dat / "sampler.FNI");
    for (const fs::path& path : {dat / "Sampler.age", dat, dat.parent_path()}) {
        const scene::Scene scene = load(path);
        EXPECT_THAT(described(scene.problems), IsEmpty());
        EXPECT_TRUE(hasTexture(scene, "Floor"));
        EXPECT_EQ(scene.environment.yon, 300);
    }
}

TEST(Load, APointOfTravelStandsInForAMissingLinkInPoint) {
    const TempFolder folder;
    TestAge age(Game::Eoa);
    age.card("Card", {}, age.paint(vec3(1)));
    const fs::path path = age.write(folder.path());
    const Bytes nodes = author::nodeFile({{{10, 20, 33}, {2}}, {{0, 0, 0}, {}}, {{14, 23, 35}, {0, 1}}});
    ASSERT_EQ(nodes.size(), 8U + 3 * 16 + 3 * 17);
    writeFile(folder / "test.NODE", author::encrypt(nodes, format::Cipher::Aes));

    const scene::Scene scene = load(path);
    const plan::Camera camera = documentOf(scene).camera;
    EXPECT_THAT(described(scene.problems), IsEmpty());
    EXPECT_THAT(camera.eye, isNear(vec3(10, 20, 30 + 5.5F), 1e-4));
    EXPECT_THAT(camera.forward(), isNear(vec3(0.8F, 0.6F, 0), 1e-4));

    writeFile(folder / "test.NODE", author::nodeFile({{{0, 0, 0}, {7}}}));
    EXPECT_THAT(described(load(path).problems), ElementsAre(HasSubstr("point 7 of 1"), HasSubstr("no link-in point")));
}

TEST(Load, AMissingOrBrokenPageCostsOnlyItself) {
    const TempFolder folder;
    TestAge age;
    age.card("Card", {}, age.paint(vec3(1)));
    for (const char* name : {"Gone", "Empty", "Pointer", "Future", "Short"}) {
        age.page(name).sceneNode();
    }
    const fs::path path = age.write(folder.path());
    fs::remove(folder / "Test_District_Gone.prp");
    writeFile(folder / "Test_District_Empty.prp", {});
    writeFile(folder / "Test_District_Pointer.prp", asBytes("version https://git-lfs.github.com/spec/v1\n"));
    writeFile(folder / "Test_District_Future.prp", Bytes(64, 7));
    fs::resize_file(folder / "Test_District_Short.prp", 60);

    const scene::Scene scene = load(path);
    EXPECT_EQ(scene.spans.size(), 1U);
    EXPECT_THAT(described(scene.problems),
                ElementsAre(HasSubstr("Gone: this page is listed but has no file"), HasSubstr("is empty"),
                            HasSubstr("Git LFS pointer"), HasSubstr("known version"), HasSubstr("cut short"),
                            HasSubstr("no link-in point")));
}

TEST(Load, ABadObjectCostsOnlyItselfAndAnUnknownClassNothing) {
    TestAge age;
    age.card("Broken", {}, age.main.add(Class::hsGMaterial, "Stump", author::RawRecord{{1, 2, 3}}));
    age.main.addModifier(age.card("Whole", {}, age.paint(vec3(1))), format::classFromIndex(Game::Moul, 0x1F0),
                         author::RawRecord{{9}});
    const scene::Scene scene = age.scene();
    EXPECT_THAT(described(scene.problems),
                ElementsAre(testing::ContainsRegex("Main.prp: Stump .at byte [0-9]+.: this hsGMaterial cannot be read"),
                            HasSubstr("Broken: a part of it is not drawn")));
    EXPECT_EQ(scene.spans[spanNamed(scene, "Broken")].stored, scene::Absence::NoMaterial);
    EXPECT_EQ(scene.spans[spanNamed(scene, "Whole")].stored, scene::Absence::None);
}

TEST(Load, AnIndexOutOfRangeDropsOnlyItsSpan) {
    using Damage = void (*)(format::Icicle&);
    for (const Damage damage : std::initializer_list<Damage>{
             [](auto& span) { span.material = 9; }, [](auto& span) { span.group = 9; },
             [](auto& span) { span.vertexBuffer = 9; }, [](auto& span) { span.indexBuffer = 9; },
             [](auto& span) { span.indexStart = 0xFFFFFFFE; }}) {
        TestAge age;
        damage(age.icicleOf(age.card("Broken", {}, age.paint(vec3(1)))));
        age.card("Whole", {}, age.paint(vec3(1)));
        const scene::Scene scene = age.scene();
        EXPECT_THAT(described(scene.problems), testing::Contains(HasSubstr("span 0")));
        EXPECT_NE(scene.spans[spanNamed(scene, "Broken")].stored, scene::Absence::None);
        EXPECT_EQ(scene.spans[spanNamed(scene, "Whole")].stored, scene::Absence::None);
    }
}

TEST(Load, CyclesAreCutAndListed) {
    TestAge age;
    const Key parent = age.main.object("Parent");
    const Key child = age.main.object("Child", mat4(1), parent);
    age.main.get<format::CoordinateInterface>(age.main.get<format::SceneObject>(child).coordinate).children = {parent};
    const Key layer = age.main.add(Class::plLayerOr, "Ouroboros", format::LayerWrapper());
    age.main.get<format::LayerWrapper>(layer).underlay = layer;
    age.main.add(Class::hsGMaterial, "Material", format::Material{{layer}});
    const Key volume = age.main.addInterface(parent, Class::plSoftVolumeUnion, format::SoftVolume());
    age.main.get<format::SoftVolume>(volume).parts = {volume};
    EXPECT_THAT(described(age.scene().problems),
                ElementsAre(HasSubstr("also its ancestor"), HasSubstr("contains itself"), HasSubstr("form a cycle")));
}

TEST(Load, AKeyGoesByItsNameBeforeAStaleIdAndByItsIdWhenRenamed) {
    TestAge age;
    const Key first = age.main.texture("First", Image({1, 1}));
    Key stale = age.main.texture("Second", Image({1, 1}));
    stale.objectId = first.objectId;
    stale.name = "SECOND";
    Key renamed = first;
    renamed.name = "Other";
    age.main.material("Material", {{.texture = stale}, {.texture = renamed}});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(scene.textures[scene.layers[{0}].texture].origin.name, "Second");
    EXPECT_EQ(scene.textures[scene.layers[{1}].texture].origin.name, "First");
}

TEST(Load, TexturesComeFromPagesThatAreNotLoadedAndFromOtherAges) {
    const TempFolder folder;
    author::AgeBuilder other("Other", Game::Moul, 7);
    TestAge age;
    author::PageBuilder& later = age.page("Later", format::ListedPage::kLoadedByScript);
    later.addMesh(later.object("NotYet"), author::card(vec2(1)), age.paint(vec3(1)));
    age.card("Near", {}, age.main.material("Near", {{.texture = later.texture("Own", Image({1, 1}))}}));
    age.card("Far", {},
             age.main.material("Far", {{.texture = other.page("Textures").texture("Theirs", Image({1, 1}))}}));
    other.write(folder.path());

    const scene::Scene scene = load(age.write(folder.path()));
    EXPECT_TRUE(hasTexture(scene, "Near"));
    EXPECT_TRUE(hasTexture(scene, "Far"));
    EXPECT_FALSE(scene.findObject("NotYet"));
    EXPECT_TRUE(load(folder / "Test.age", {.pages = {{"later", true}}}).findObject("NotYet"));
}

TEST(Load, AnAgeThatLeavesItsSceneryToAScriptGetsItsLargestPage) {
    const TempFolder folder;
    TestAge age;
    age.main.spawnPoint("LinkInPointDefault", {});
    for (const auto& [name, rings] : {std::pair{"Small", 3}, {"Large", 9}, {"trailerCam", 20}}) {
        author::PageBuilder& page = age.page(name, format::ListedPage::kLoadedByScript);
        page.addMesh(page.object(name), author::sphere(1, rings), age.paint(vec3(1)));
    }
    const scene::Scene scene = load(age.write(folder.path()));
    EXPECT_TRUE(scene.findObject("Large"));
    EXPECT_EQ(scene.spans.size(), 1U);
}

TEST(Load, KnowsWhatTheScriptsOfShippedAgesLoad) {
    const auto loaded = [](const char* age, const char* page, std::uint32_t flags) {
        return scene::loadedOnFirstVisit(age, {.name = page, .flags = flags});
    };
    EXPECT_TRUE(loaded("Minkata", "minkExteriorDay", 1));
    EXPECT_FALSE(loaded("Minkata", "minkExteriorNight", 1));
    EXPECT_TRUE(loaded("CITY", "Harbor", 1));
    EXPECT_FALSE(loaded("Neighborhood", "nb01Ayhoheek5Man1State", 0));
}

TEST(Load, CanBeCancelled) {
    const TempFolder folder;
    Progress progress;
    progress.cancel();
    EXPECT_THROW(scene::loadScene(samplerAge(Game::Moul).write(folder.path()), {}, progress), Cancelled);
}

} // namespace
} // namespace ageview::test
