#include "author/behaviour.h"
#include "author/text_writer.h"
#include "base/output_file.h"
#include "format/records/clusters.h"
#include "format/records/regions.h"
#include "format/records/render_targets.h"
#include "format/writer.h"
#include "scene/budget.h"
#include "scene/checks/checks.h"
#include "support/folders.h"
#include "support/test_age.h"

#include <fmt/format.h>

namespace ageview::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint64_t kMiB = 1 << 20;

TEST(MemoryBudget, GrowsWithTheBytesStoredAndKeepsRoomForSmallThings) {
    scene::MemoryBudget budget;
    EXPECT_FALSE(budget.take(129 * kMiB));
    EXPECT_TRUE(budget.take(128 * kMiB));
    EXPECT_FALSE(budget.take(128 * kMiB));
    EXPECT_TRUE(budget.take(kMiB));
    budget.addStored(8 * kMiB);
    EXPECT_TRUE(budget.take(128 * kMiB));
}

struct Budget : testing::Test {
    TestAge age;

    void addFlatTexture(const std::string& name, std::uint32_t side) {
        format::Writer runs(Game::Moul);
        runs.u8(3);
        runs.plain(std::array<std::uint32_t, 8>{side * side, 0, 0, 0, side * side, 0, 0, 0});
        age.main.add(Class::plMipmap, name,
                     format::Bitmap{{{.size = Extent(static_cast<int>(side)),
                                      .header = {.compression = format::BitmapHeader::Compression::Jpeg},
                                      .totalSize = 1,
                                      .texels = format::StoredBytes::inMemory(runs.written())}}});
    }

    /// Each instance takes about 1 MiB.
    void addClusters(const std::string& name, std::size_t instances) {
        age.main.add(Class::plClusterGroup, name,
                     format::ClusterGroup{.vertices = format::Vertices(8192, 8),
                                          .indices = {0, 1, 2},
                                          .material = age.paint(vec3(1)),
                                          .clusters = {{std::vector<format::ClusterInstance>(instances)}}});
    }
};

TEST_F(Budget, ClustersThatDoNotFitAreNamedAndTheOthersStay) {
    addClusters("Forest", 1000);
    addClusters("Tuft", 1);
    const scene::Scene scene = age.scene();
    EXPECT_THAT(described(scene.problems), ElementsAre(AllOf(HasSubstr("Forest"), HasSubstr("memory limit"))));
    EXPECT_EQ(scene.spans.size(), 1U);
}

TEST_F(Budget, PackedTexturesAddUpAndASmallOneAfterThemIsStillRead) {
    for (int i = 0; i < 20; ++i) {
        addFlatTexture("Huge", 4096);
    }
    addFlatTexture("Small", 64);
    const scene::Scene scene = age.scene();
    const auto refused = [](const scene::Texture& texture) { return !texture.refusal.empty(); };
    EXPECT_EQ(std::ranges::count_if(scene.textures, refused), 17) << "of 256 MiB, three times 64 leave enough";
    EXPECT_THAT([&] { return scene.textures[{19}].readFaces(); },
                testing::ThrowsMessage<Error>(HasSubstr("memory limit")));
    EXPECT_EQ(scene.textures[{20}].readFaces().at(0).levels.at(0).size, Extent(64));
}

TEST_F(Budget, IsOneForTexturesAndClusters) {
    addClusters("Meadow", 70);
    EXPECT_THAT(described(age.scene().problems), testing::IsEmpty());
    for (int i = 0; i < 3; ++i) {
        addFlatTexture("Huge", 4096);
    }
    EXPECT_THAT(described(age.scene().problems), ElementsAre(HasSubstr("Meadow")));
}

TEST_F(Budget, EachRenderedMapThatIsShrunkIsNamed) {
    std::vector<Key> maps;
    for (const int side : {4096, 1024, 1024, 1024, 1024, 1024}) {
        maps.push_back(age.main.add(Class::plDynamicEnvMap, "Sphere", format::DynamicMap{.target = {Extent(side)}}));
        age.main.material("Shiny", {{maps.back()}});
    }
    const scene::Scene scene = age.scene();
    std::vector<std::string> shrunk;
    for (const scene::Texture& texture : scene.textures) {
        if (texture.size() != (*scene.records)[texture.origin.record].as<format::DynamicMap>()->target.size) {
            shrunk.push_back(texture.origin.name);
        }
    }
    EXPECT_GE(shrunk.size(), 2U);
    EXPECT_THAT(scene.problems, testing::Pointwise(testing::Truly([](const auto& pair) {
                                                       return std::get<0>(pair).object == std::get<1>(pair);
                                                   }),
                                                   shrunk));
}

TEST_F(Budget, AModifierThatManyObjectsShareIsPaidForByEach) {
    format::ParticleSystem system{.material = age.paint(vec3(1)),
                                  .emitters = std::vector<format::ParticleEmitter>(200, {{.sources = {{}}}, 0})};
    system.lights.assign(20'000, age.main.light("Lamp", Class::plOmniLightInfo, mat4(1), {}));
    const Key source = age.main.object("Source");
    author::addParticles(age.main, source, system);
    const format::Keys once = age.main.get<format::SceneObject>(source).modifiers;
    age.main.get<format::SceneObject>(source).modifiers.assign(30, once.back());
    EXPECT_THAT(described(age.scene().problems), ElementsAre(HasSubstr("an emitter is left out")));
}

TEST_F(Budget, CoversWhatPagesInflateTo) {
    const TempFolder folder;
    const std::array names{"A", "B", "C"};
    for (const char* name : names) {
        age.page(name);
    }
    const fs::path path = age.write(folder.path());
    for (const char* name : names) {
        const fs::path page = folder / fmt::format("Test_District_{}.prp", name);
        Bytes padded = contentOf(page);
        padded.resize(40 * kMiB);
        writeFile(page, author::gzip(padded));
    }
    EXPECT_THAT(described(load(path).problems),
                testing::Contains(HasSubstr("inflated, this page needs 80.0 MiB")).Times(1));
}

TEST(Limits, EffectsBeyondTheLimitAreNamed) {
    TestAge age;
    const Key wind = age.main.add(Class::plParticleUniformWind, "Wind", format::ParticleWind());
    format::ParticleSystem system{.material = age.paint(vec3(1))};
    system.forces.assign(65, wind);
    author::addParticles(age.main, age.main.object("Source"), system);
    EXPECT_THAT(described(age.scene().problems), ElementsAre(HasSubstr("65 effects are cut to the limit of 64")));
}

/// With the innermost stored first, or last.
struct Nesting : testing::TestWithParam<bool> {
    TestAge age;

    static void link(std::vector<Key> chain, const std::function<void(const Key&, const Key&)>& contain) {
        if (GetParam()) {
            std::ranges::reverse(chain);
        }
        for (std::size_t i = 1; i < chain.size(); ++i) {
            contain(chain[i - 1], chain[i]);
        }
    }
};

INSTANTIATE_TEST_SUITE_P(, Nesting, testing::Bool());

TEST_P(Nesting, OfObjectsIsCutAtTheLimit) {
    std::vector<Key> chain(600);
    std::ranges::generate(chain, [&, i = 0]() mutable { return age.main.object(fmt::format("Link{}", i++)); });
    link(chain, [&](const Key& outer, const Key& inner) {
        age.main.get<format::CoordinateInterface>(age.main.get<format::SceneObject>(outer).coordinate).children = {
            inner};
    });
    const scene::Scene scene = age.scene();
    EXPECT_THAT(described(scene.problems), ElementsAre(HasSubstr("limit of 512")));
    EXPECT_EQ(scene.family(scene.parentsFirst.front()).size(), 513U);
    EXPECT_EQ(scene.parentsFirst.size(), 600U);
}

TEST_P(Nesting, OfVolumesIsCutAtTheLimit) {
    std::vector<Key> chain(600);
    std::ranges::generate(chain, [&, i = 0]() mutable {
        return age.main.add(Class::plSoftVolumeUnion, fmt::format("Shell{}", i++), format::SoftVolume());
    });
    link(chain, [&](const Key& outer, const Key& inner) { age.main.get<format::SoftVolume>(outer).parts = {inner}; });
    EXPECT_THAT(described(age.scene().problems), AllOf(testing::SizeIs(1), Each(HasSubstr("512 levels"))));
}

} // namespace
} // namespace ageview::test
