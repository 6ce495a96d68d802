#include "support/pictures.h"
#include "support/wired_age.h"
#include "world/effects/rings.h"

namespace ageview::test {
namespace {

using namespace author;

/// A pond at a height of 1, whose rings live for 4 seconds and are cut from a square of 10 feet around a raft.
struct Rings : testing::Test {
    WiredAge age;
    Key raft = age.main.object("Raft", translation({20, 0, 1}));

    scene::Scene sceneWithPond() {
        const Key pond = age.main.object("Pond", translation({30, 0, 1}));
        age.main.addMesh(pond, ground(vec2(40)), age.main.material("Pond", {{.values = {.preshade = vec3(0)}}}));
        const Key ring = age.main.material("Ring", {{.texture = age.main.texture("Ring", Image({4, 4}, Rgba(255))),
                                                     .flags = {.blend = format::blend::kAlpha}}});
        const Key manager = age.main.add(Class::plDynaRippleMgr, "Ripples",
                                         format::DecalManager{.litMaterial = ring,
                                                              .targets = {pond},
                                                              .intensity = 0.8F,
                                                              .fadeInEnd = 1,
                                                              .fadeOutStart = 2,
                                                              .lifeSeconds = 4,
                                                              .scale = {5, 5, 1},
                                                              .initialUvw = vec3(5),
                                                              .finalUvw = vec3(1)});
        age.main.addInterface(raft, Class::plActivePrintShape, format::PrintShape{{}, vec3(2), {manager}});
        return age.scene();
    }
};

TEST_F(Rings, FadeInAndGrowAroundWhatFloats) {
    const scene::Scene scene = sceneWithPond();
    const viewer::ViewRequest view{
        .size = {100, 100}, .eye = vec3(20, -1, 30), .lookAt = vec3(20, 0, 1), .seconds = 0.5, .settings = {.msaa = 1}};
    const Image picture = renderView(scene, view);
    EXPECT_THAT(colorAt(picture, view, {24, 0, 1}), isColor(102, 102, 102));
    EXPECT_THAT(colorAt(picture, view, {26.5F, 0, 1}), isColor(0, 0, 0));

    // After a quarter of its life the texture's scale is 1 / mix(1/5, 1, 1/4), which is 2.5.
    const scene::Mesh mesh = ringMesh(scene.rings.at(0), Visit(scene).at(1).pose());
    EXPECT_NEAR(std::ranges::max(mesh.vertices->uvws, {}, &vec3::x).x, 0.5 + 2.5 / 2, 1e-3);
}

TEST_F(Rings, ComeEveryTwoFeetBehindWhatMoves) {
    animate(age.main, raft,
            {.tracks = {{.controller = triple(pointKeys(4, {{15, 0, 1}, {37, 0, 1}}))}}, .clock = looping(4)});
    const scene::Scene scene = sceneWithPond();
    const std::vector<world::Ring> rings = ringsOf(scene.rings.at(0), Visit(scene).at(3.1).pose());
    ASSERT_EQ(rings.size(), 8U); // It has come 17 feet.
    for (std::size_t i = 1; i < rings.size(); ++i) {
        EXPECT_NEAR(rings[i].center.x - rings[i - 1].center.x, 2.2, 0.7);
    }
}

TEST_F(Rings, FollowTheVisitorOnlyInTheWaterAndDieAway) {
    raft = age.main.object("Ashore", translation({-50, 0, 1}));
    const scene::Scene scene = sceneWithPond();
    Visit visit(scene, {{1, action::Stand{{30, 0, 0}}}, {1, action::Walk{{33, 0, 0}}}, {5, action::Stand{vec3(0)}}});
    const auto trianglesAt = [&](double seconds) {
        return ringMesh(scene.rings.at(0), visit.at(seconds).pose()).triangleCount();
    };
    EXPECT_EQ(trianglesAt(0.9), 0U);
    EXPECT_GT(trianglesAt(2), 0U);
    EXPECT_GT(trianglesAt(6), 0U);
    EXPECT_EQ(trianglesAt(9.1), 0U);
}

} // namespace
} // namespace ageview::test
