#include "author/records.h"
#include "format/records.h"
#include "format/sdl_file.h"
#include "format/text_file.h"
#include "support/folders.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using author::Writer;
using Kind = format::StateVariable::Kind;

vec4 xyzw(const glm::quat& q) {
    return {q.x, q.y, q.z, q.w};
}

format::Controller leafOf(Game game, int keyType, const std::vector<std::uint32_t>& payload) {
    Writer out(game);
    out.u8(keyType);
    out.u32(1);
    game == Game::Moul ? out.u16(45) : out.f32(1.5F);
    for (const std::uint32_t word : payload) {
        out.u32(word);
    }
    format::Reader in(out.written(), game);
    format::Controller controller = readController(in, Class::plLeafController);
    EXPECT_EQ(in.left(), 0U);
    return controller;
}

TEST(Controllers, PackedRotationsLeaveOutOneComponent) {
    const format::KeyFrame key = leafOf(Game::Moul, 8, {0xDFF7FF69}).keys.at(0);
    EXPECT_EQ(key.seconds, 1.5F);
    EXPECT_THAT(xyzw(key.rotation), isNear(vec4(-0.0007F, -0.0007F, 0.4997F, 0.8662F), 2e-4));

    // Y is left out, x is at its greatest, and z and w are midway. The high word comes first.
    const std::uint64_t word = 1ULL << 62 | 0xFFFFFULL << 42 | 0x100000ULL << 21 | 0x100000;
    const format::Controller wide =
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
    out.vec4({0, 0, 1, 0});
    format::Reader in(out.written(), Game::Pots);
    EXPECT_EQ(readController(in, Class::plQuatController).keys.at(0).rotation.z, 1);
    EXPECT_EQ(in.left(), 0U);
}

TEST(LayerAnimation, OneThatCannotBeReadLeavesItsUnderlayAndAProblem) {
    TestAge age;
    const Key material = age.paint({0, 1, 0});
    Key& layer = age.main.get<format::Material>(material).layers[0];
    Writer body(Game::Moul);
    body.synched();
    body.key(layer);
    body.type(Class::plMipmap);
    layer = age.main.add(Class::plLayerAnimation, "Broken", author::RawRecord{body.written()});
    age.card("Card", {}, material);
    const scene::Scene scene = age.scene();
    EXPECT_THAT(described(scene.problems), testing::ElementsAre(testing::HasSubstr("a controller was expected")));
    EXPECT_EQ(scene.layers.begin()->values.preshade, vec3(0, 1, 0));
}

/// A PhysX physical up to its mesh.
Writer physXHeader(int shape) {
    Writer out(Game::Moul);
    out.synched();
    out.zeros(12);
    out.u8(shape);
    out.zeros(1 + 4 + 2 + 4 + 12 + 16 + 4);
    out.bytes(asBytes("NXS\x01"));
    return out;
}

TEST(Physics, CookedMeshesGiveTheirPointsAndTriangles) {
    const std::array<vec3, 3> points{vec3(1, 2, 3), vec3(4, 5, 6), vec3(7, 8, 10)};
    Writer mesh = physXHeader(4);
    mesh.bytes(asBytes("MESH"));
    mesh.plain(std::array<std::uint32_t, 7>{0, 0x10, 0, 0, 0, 3, 1});
    mesh.plain(points);
    mesh.plain(glm::u16vec3(2, 0, 1));
    mesh.zeros(99);
    format::Reader meshIn(mesh.written(), Game::Moul);
    const format::Physical triangles = readPhysical(meshIn);
    EXPECT_THAT(triangles.points, testing::ElementsAreArray(points));
    EXPECT_THAT(triangles.indices, testing::ElementsAre(2, 0, 1));
    EXPECT_EQ(triangles.placement, mat4(1)) << "a rotation of all zeros is none";

    Writer hull = physXHeader(3);
    hull.zeros(40 - 4);
    hull.plain(std::array<std::uint32_t, 6>{3, 1, 0, 0, 0, 0});
    hull.plain(points);
    format::Reader hullIn(hull.written(), Game::Moul);
    EXPECT_THAT(readPhysical(hullIn).points, testing::ElementsAreArray(points));
}

TEST(RealPages, EveryColliderAnimationAndParticleSystemIsReadToItsIndexedSize) {
    REQUIRE_SAMPLES();
    std::map<Class, int> read;
    for (const fs::path& path : listFolder(sample("real/pages"))) {
        if (path.extension() == ".prp") {
            const format::Page page = readPage(contentOf(path));
            EXPECT_THAT(described(page.problems), testing::IsEmpty()) << path;
            for (const format::Entry& entry : page.entries) {
                EXPECT_EQ(entry.record.has_value(), hasRecord(entry.key.type)) << entry.key.name;
                read[entry.key.type] += entry.record.has_value() ? 1 : 0;
            }
        }
    }
    for (const Class type : {Class::plGenericPhysical, Class::plATCAnim, Class::plLayerAnimation,
                             Class::plParticleSystem, Class::plAvLadderMod}) {
        EXPECT_GT(read[type], 0) << nameOf(type);
    }
}

auto isVariable(const char* name, Kind kind, double initial) {
    return testing::FieldsAre(name, kind, initial, testing::_);
}

TEST(SdlFile, ReadsUrusSyntaxWithItsSlips) {
    const auto all =
        format::parseSdlFile("# x\nSTATEDESC A { VERSION 1 }\nstatedesc A\n{\nVERSION 2 # y\n"
                             "VAR BOOL open[1] DEFAULT = true; DEFAULTOPTION=VAULT\n"
                             "VAR POINT3 at[1] DEFAULT=(0, 0,1.5) INTERNAL\nVAR int list[]\n"
                             "VAR STRING32 s[1] DEFAULT=\"a b\" VAR $B inner[1] VAR BYTE n[1] DEFAULT=(3)}");
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[1].version, 2);
    EXPECT_THAT(all[1].variables,
                testing::ElementsAre(isVariable("open", Kind::Boolean, 1), isVariable("at", Kind::Other, 0),
                                     isVariable("list", Kind::Integer, 0), isVariable("s", Kind::Other, 0),
                                     isVariable("inner", Kind::Nested, 0), isVariable("n", Kind::Integer, 3)));
}

TEST(SdlFile, ReadsMystVsSyntax) {
    const auto all = format::parseSdlFile("struct A // x\n{ version 2; /* y; */ bool open default=false;\n"
                                          "int list[4] default=7 private; B inner; agetimeofday day; };");
    EXPECT_THAT(all.at(0).variables,
                testing::ElementsAre(isVariable("open", Kind::Boolean, 0), isVariable("list", Kind::Integer, 7),
                                     isVariable("inner", Kind::Nested, 0), isVariable("day", Kind::TimeOfDay, 0)));
}

TEST(SdlFile, AMistakeIsToldWithItsLine) {
    EXPECT_THAT([] { format::parseSdlFile("STATEDESC A\n{\nVERSION two }"); },
                testing::ThrowsMessage<Error>(testing::StartsWith("line 3")));
}

TEST(SdlFile, AllOfMystOnlinesParse) {
    REQUIRE_SAMPLES();
    std::size_t descriptions = 0;
    std::size_t variables = 0;
    for (const fs::path& path : listFolder(sample("real/sdl"))) {
        for (const format::StateDescription& description : format::parseSdlFile(format::readTextFile(path))) {
            ++descriptions;
            variables += description.variables.size();
        }
    }
    EXPECT_EQ(descriptions, 109U);
    EXPECT_EQ(variables, 1920U);
}

} // namespace
} // namespace ageview::test
