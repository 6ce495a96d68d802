#include "format/records/regions.h"
#include "support/test_age.h"
#include "world/light_gathering.h"

namespace ageview::test {
namespace {

using namespace format;
using author::translation;
using testing::ElementsAre;
using testing::IsEmpty;

struct Gathering : testing::Test {
    TestAge age;
    Key card = age.card("Card", {}, age.paint(vec3(0)), 2);

    Key omni(const std::string& name, const vec3& position, LightValues values = {}, std::uint32_t properties = 0) {
        return age.main.light(name, Class::plOmniLightInfo, translation(position),
                              {{.properties = properties}, values});
    }

    std::vector<std::string> names() {
        const scene::Scene scene = age.scene();
        const world::Pose pose(scene);
        lights = world::LightGatherer(pose, {pose, vec3(0)}).gather(spanNamed(scene, "Card")).ordinary;
        std::vector<std::string> result;
        result.reserve(lights.size());
        for (const world::LightUse& use : lights) {
            result.push_back(scene.lights[use.light].origin.name);
        }
        return result;
    }

    std::vector<world::LightUse> lights;
};

TEST_F(Gathering, APrelitSpanTakesOnlyMovableLights) {
    omni("Static", {});
    omni("Movable", {}, {}, light_prop::kMovable);
    EXPECT_THAT(names(), ElementsAre("Movable"));
}

TEST_F(Gathering, AShinySpanTakesLightsWithSpecular) {
    age.main.get<Layer>(age.main.get<Material>(age.main.get<Drawable>(age.main.drawable({})).materials[0]).layers[0])
        .flags.shade = shade::kSpecular;
    omni("Dull", {});
    omni("Glinting", {}, {}, light_prop::kHasSpecular);
    EXPECT_THAT(names(), ElementsAre("Glinting"));
}

TEST_F(Gathering, IdleDistantAndReservedLightsAreLeftOut) {
    age.icicleOf(card).props = span_prop::kRunTimeLight;
    omni("Off", {}, {}, light_prop::kDisabled);
    omni("Dim", {}, {.diffuse = vec3(0.005F)});
    omni("Shadow", {}, {}, light_prop::kShadowOnly);
    omni("Reserved", {}, {}, light_prop::kHasIncludes);
    omni("Distant", {0, -20, 0}, {.cutoff = 19});
    age.main.light("Averted", Class::plSpotLightInfo, translation({0, 0, -9}), {.values = {.outerRadians = 0.5F}});
    age.main.light("Boxed", Class::plLimitedDirLightInfo, translation({0, 0, 9}), {.boxSize = vec3(5)});
    EXPECT_THAT(names(), IsEmpty());
}

TEST_F(Gathering, PermanentLightsLeadThenTheStrongestAndTheLastFade) {
    age.icicleOf(card).props = span_prop::kRunTimeLight;
    for (const int tenths : {1, 2, 4, 5, 9, 10, 11, 12, 13, 14}) {
        omni(std::to_string(tenths), {}, {.diffuse = vec3(static_cast<float>(tenths) / 10)});
    }
    age.main.lastSpanOf(card).lights = {omni("Permanent", {}, {.diffuse = vec3(0.05F)})};
    EXPECT_THAT(names(), ElementsAre("Permanent", "14", "13", "12", "11", "10", "9", "5"));
    EXPECT_FLOAT_EQ(lights[6].scale, 1);
    EXPECT_FLOAT_EQ(lights[7].scale, 0.5F) << "halfway between the ninth and 1.5 times the ninth";
}

float strengthOf(const Isect& shape, const vec3& point, Class wrapper = Class::plSoftVolumeUnion) {
    TestAge age;
    const Key owner = age.main.object("Owner", translation({100, 0, 0}));
    const Key simple =
        age.main.addInterface(owner, Class::plSoftVolumeSimple, SoftVolume{.softDistance = 4, .shape = shape});
    age.main.addInterface(owner, wrapper, SoftVolume{.parts = {simple}});
    const scene::Scene scene = age.scene();
    return strengthAt(world::Pose(scene), {1}, point + vec3(100, 0, 0));
}

TEST(SoftVolumes, FallOffLinearlyOutsideEveryShape) {
    using enum Class;
    const Isect ball{.type = plSphereIsect, .sphere = {.radius = 2}};
    const Isect slab{.type = plParallelIsect, .slabs = {{.pointA = kUp, .pointB = -kUp}}};
    EXPECT_FLOAT_EQ(strengthOf({.type = plConvexIsect, .planes = {{kUp, kUp}, {-kUp, -kUp}}}, {50, 0, -3}), 0.5F);
    EXPECT_FLOAT_EQ(strengthOf({.type = plBoundsIsect, .localBounds = Box{vec3(-1), vec3(1)}}, {0, 4, 0}), 0.25F);
    EXPECT_FLOAT_EQ(strengthOf(ball, {0, 1, 0}), 1);
    EXPECT_FLOAT_EQ(strengthOf(ball, {0, 3, 0}), 0.75F);
    EXPECT_FLOAT_EQ(strengthOf(ball, {0, 3, 0}, Class::plSoftVolumeInvert), 0.25F);
    EXPECT_FLOAT_EQ(strengthOf(slab, {50, 0, -3}), 0.5F);
    EXPECT_FLOAT_EQ(strengthOf({.type = plCylinderIsect, .cylinder = {.top = {0, 0, 9}, .radius = 1}}, {2, 0, 8}),
                    0.75F);
    EXPECT_FLOAT_EQ(strengthOf({.type = plConeIsect, .cone = {.capped = 1, .radians = 1, .length = 5}}, {0, 0, -7}),
                    0.5F);
    EXPECT_FLOAT_EQ(strengthOf({.type = plUnionIsect, .parts = {ball, slab}}, {9, 0, 0}), 1);
    EXPECT_FLOAT_EQ(strengthOf({.type = plIntersectionIsect, .parts = {ball, slab}}, {9, 0, 0}), 0);
}

} // namespace
} // namespace ageview::test
