#include "format/records/physics.h"
#include "format/writer.h"
#include "scene/build/curves.h"
#include "support/folders.h"
#include "support/read_whole.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using format::Writer;

vec4 xyzw(const glm::quat& q) {
    return {q.x, q.y, q.z, q.w};
}

scene::Curve leafOf(Game game, int keyType, const std::vector<std::uint32_t>& payload) {
    Writer out(game);
    out.u8(keyType);
    out.u32(1);
    game == Game::Moul ? out.u16(45) : out.f32(1.5F);
    for (const std::uint32_t word : payload) {
        out.u32(word);
    }
    return scene::curveOf(readWhole<format::Controller>(out, Class::plLeafController), game);
}

TEST(Controllers, PackedRotationsLeaveOutOneComponent) {
    const scene::KeyFrame key = leafOf(Game::Moul, 8, {0xDFF7FF69}).keys.at(0);
    EXPECT_EQ(key.seconds, 1.5F);
    EXPECT_THAT(xyzw(key.rotation), isNear(vec4(-0.0007F, -0.0007F, 0.4997F, 0.8662F), 2e-4));

    // Y is left out, x is at its greatest, and z and w are midway. The high word comes first.
    const std::uint64_t word = 1ULL << 62 | 0xFFFFFULL << 42 | 0x100000ULL << 21 | 0x100000;
    const scene::Curve wide =
        leafOf(Game::Moul, 9, {static_cast<std::uint32_t>(word >> 32), static_cast<std::uint32_t>(word)});
    EXPECT_THAT(xyzw(wide.keys.at(0).rotation), isNear(vec4(0.7071F, 0.7071F, 0, 0), 2e-4));
}

TEST(Controllers, MystVNumbersItsLastKeyTypesOneLower) {
    EXPECT_EQ(leafOf(Game::Eoa, 11, std::vector<std::uint32_t>(16)).matrices.size(), 1U);
    EXPECT_TRUE(leafOf(Game::Moul, 11, std::vector<std::uint32_t>(9)).empty()) << "3x3 keys are read past";
    EXPECT_TRUE(leafOf(Game::Eoa, 9, std::vector<std::uint32_t>(16)).empty()) << "and so are affine ones";
}

TEST(Controllers, GarbageInAClassicRotationsFlagsIsIgnored) {
    Writer out(Game::Pots);
    out.zeros(12);
    out.plain(glm::uvec3(1, 0xFFFFFFFF, 30));
    out.f32(1);
    out.plain(vec4(0, 0, 1, 0));
    EXPECT_EQ(readWhole<format::Controller>(out, Class::plQuatController).keys.at(0).rotation.z, 1);
}

TEST(LayerAnimation, OneThatCannotBeReadLeavesItsUnderlayAndAProblem) {
    TestAge age;
    const Key material = age.paint({0, 1, 0});
    Key& layer = age.main.get<format::Material>(material).layers[0];
    Writer body(Game::Moul);
    body.u32(0);
    body.write(layer);
    body.write(Class::plMipmap);
    layer = age.main.add(Class::plLayerAnimation, "Broken", author::RawRecord{body.written()});
    age.card("Card", {}, material);
    const scene::Scene scene = age.scene();
    EXPECT_THAT(described(scene.problems), testing::ElementsAre(testing::HasSubstr("only an embedded class")));
    EXPECT_EQ(scene.layers.begin()->values.preshade, vec3(0, 1, 0));
}

/// A PhysX physical up to its mesh.
Writer physXHeader(int shape) {
    Writer out(Game::Moul);
    out.u32(0);
    out.zeros(12);
    out.u8(shape);
    out.zeros(1 + 4 + 2 + 4 + 12 + 16 + 4);
    out.bytes(asBytes("NXS\x01"));
    return out;
}

/// The tree, eleven numbers, and a volume that announces no inertia.
void addCookedModel(Writer& out) {
    out.u32(5);
    out.zeros(5 + 44);
    out.f32(-1);
}

scene::Physical colliderFrom(const Writer& body, bool whole) {
    TestAge age;
    const Key object = age.main.object("Rock");
    const Key physical = age.main.add(Class::plGenericPhysical, "Rock", author::RawRecord{body.written()});
    age.main.get<format::SceneObject>(object).simulation =
        age.main.add(Class::plSimulationInterface, "Rock", format::SimulationInterface{{object}, physical});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(scene.problems.empty(), whole);
    return scene.colliders[{0}].physical;
}

TEST(Physics, CookedMeshesGiveTheirPointsAndTrianglesEvenIfTheRestIsMissing) {
    const std::array<vec3, 3> points{vec3(1, 2, 3), vec3(4, 5, 6), vec3(7, 8, 10)};
    Writer mesh = physXHeader(4);
    mesh.bytes(asBytes("MESH"));
    mesh.plain(std::array<std::uint32_t, 7>{0, 0x10 | 0x2, 0, 0, 0, 3, 1});
    mesh.plain(points);
    mesh.plain(glm::u16vec3(2, 0, 1));
    EXPECT_THAT(colliderFrom(mesh, false).indices, testing::ElementsAre(2, 0, 1));
    mesh.zeros(4 + 1); // the order of the faces
    mesh.plain(glm::uvec2(1, 300));
    mesh.zeros(2 + 2); // each triangle's convex and flat part
    addCookedModel(mesh);
    mesh.u32(1);
    mesh.u8(0);
    const scene::Physical triangles = colliderFrom(mesh, true);
    EXPECT_THAT(triangles.points, testing::ElementsAreArray(points));
    EXPECT_THAT(triangles.indices, testing::ElementsAre(2, 0, 1));
    EXPECT_EQ(triangles.placement, mat4(1)) << "a rotation of all zeros is none";

    constexpr std::uint32_t kEdges = 3;
    Writer hull = physXHeader(3);
    hull.zeros(40 - 4);
    hull.plain(std::array<std::uint32_t, 6>{3, 1, kEdges, 1, 2 * kEdges, 2 * kEdges});
    hull.plain(points);
    EXPECT_THAT(colliderFrom(hull, false).points, testing::ElementsAreArray(points));
    hull.zeros((4 + 3) + (14 + 2 * 3 + 36 + 2 * kEdges) + (4 + 2 * kEdges) + (8 + 4 * kEdges) + 3 * (4 + kEdges) +
               2 * kEdges);
    hull.bytes(asBytes("ICE\x01VALE"));
    hull.plain(glm::uvec3(2, 3, 6));
    hull.zeros((4 + 3) + 6);
    addCookedModel(hull);
    EXPECT_THAT(colliderFrom(hull, true).points, testing::ElementsAreArray(points));
}

} // namespace
} // namespace ageview::test
