#include "format/record_writer.h"
#include "format/records/clusters.h"
#include "format/records/scene_objects.h"
#include "format/writer.h"
#include "support/read_whole.h"
#include "support/test_age.h"

// Layouts that our own writer never produces, spelled out byte by byte.
namespace ageview::test {
namespace {

using namespace format;
using namespace std::string_literals;

/// Also expects the value to be written again in the same way.
template <class T>
T readSpelled(const std::string& bytes, Game game) {
    T value = readWhole<T>(asBytes(bytes), game);
    Writer out(game);
    const Version version{game};
    RecordWriter(out, version, Class::None).field(nullptr, value);
    EXPECT_EQ(asText(out.written()), bytes);
    return value;
}

TEST(Reader, KeepsEveryFormOfString) {
    EXPECT_EQ(readSpelled<String>("\x02\xF0\xB7\x96"s, Game::Pots), "Hi") << "inverted";
    EXPECT_EQ(readSpelled<String>("\x02\xF0Hi"s, Game::Pots), "Hi") << "plain";
    EXPECT_EQ(readSpelled<String>("\x02\0\x05\0Hi"s, Game::Prime), "Hi") << "from before 2003";
    EXPECT_EQ(readSpelled<String>("\0\0"s, Game::Moul), "");
    EXPECT_EQ(readSpelled<String>("\x02\0\x25\x10"s, Game::Eoa), "Hi");
    EXPECT_EQ(readSpelled<WideString>("\x01\xF0\x16\xFF\0\0"s, Game::Moul).units, u"\u00E9");
    EXPECT_EQ(readSpelled<WideString>("\x01\0\x25\0\0\0"s, Game::Eoa).units, u"H");
}

TEST(Reader, FindsTheLoadMaskInEitherPlaceAndKeepsCloneIds) {
    const Key classic = readSpelled<Key>("\x01\x03\x22\x05\0\0\0\0\x0C\x4C\0\x01\xF0"
                                         "A\x05\0\0\0\x06\0\0\0"s,
                                         Game::Pots);
    EXPECT_THAT(classic, testing::FieldsAre(Location{0x522}, Class::plDrawableSpans, 0, 0x0C, testing::_, "A", 5, 6));
    const Key eoa = readSpelled<Key>("\x04\x22\x05\0\0\0\x49\0\x07\0\0\0\x01\0\x2C\xF3"s, Game::Eoa);
    EXPECT_THAT(eoa, testing::FieldsAre(Location{0x522}, Class::plDrawableSpans, 7, 0xF3, testing::_, "A", 0, 0));
    EXPECT_TRUE(classic.existsAtBestQuality());
    EXPECT_FALSE(eoa.existsAtBestQuality());
}

TEST(Reader, KeepsAnOrientedBoxStateListsAndLaterBits) {
    EXPECT_EQ(readSpelled<Bounds>(std::string(32 + 72, '\0'), Game::Moul).axes.size(), 3U);
    const auto synched = readSpelled<Synched>("\x50\0\0\0\x01\0\x02\0ab\x01\0\x01\0c"s, Game::Pots);
    EXPECT_THAT(synched.excludedStates, testing::ElementsAre("ab"));
    EXPECT_THAT(synched.volatileStates, testing::ElementsAre("c"));
    EXPECT_EQ(readSpelled<Synched>("\x04\0\0\0"s, Game::Eoa).flags, 4U);
    EXPECT_THAT(readSpelled<Bits>("\x03\0\0\0\x01\0\0\0\x02\0\0\0\0\0\0\0"s, Game::Moul).words,
                testing::ElementsAre(1, 2, 0));
}

TEST(Reader, KeepsAnIdentityThatIsSpelledOutAndTheBitsOfANaN) {
    const mat4 identity(1);
    EXPECT_EQ(readSpelled<Matrix>("\x01" + std::string(reinterpret_cast<const char*>(&identity), 64), Game::Moul),
              identity);
    EXPECT_EQ(readSpelled<Matrix>("\0"s, Game::Hex), identity);
    EXPECT_TRUE(std::isnan(readSpelled<float>("\x01\0\x80\x7F"s, Game::Moul)));
    EXPECT_TRUE(readSpelled<Bool>("\xCD"s, Game::Moul));
}

TEST(Reader, ChecksACountBeforeAllocatingForIt) {
    EXPECT_THAT([] { readSpelled<SceneNode>("\xFF\xFF\xFF\x7F\0"s, Game::Moul); },
                testing::ThrowsMessage<FormatError>(testing::HasSubstr("cannot fit")));
}

TEST(Vertices, PlainCellsMayKeepTheirColoursApart) {
    Writer out(Game::Pots);
    out.u8(0);
    out.u32(0);
    out.u32(1);
    out.u32(24);
    out.zeros(24); // one position and normal
    out.u32(2);
    for (const std::uint32_t argb : {0xFF000000U, 0U, 0x80102030U, 0U}) {
        out.u32(argb);
    }
    out.u32(0);                        // index buffers
    out.plain(glm::uvec4(1, 0, 1, 1)); // one cell, of one vertex, with colour 1
    EXPECT_EQ(readWhole<BufferGroup>(out).vertexBuffers.at(0).decoded.colors.at(0), Rgba(0x10, 0x20, 0x30, 0x80));
}

TEST(Vertices, HexIsleHasTangentsAndChannelsOfAnySize) {
    Writer out(Game::Hex);
    out.u32(0x4 | 0x8 | 0x10 | 0x100 | 1U << 30); // position, normal, one tangent, and a channel of two halves
    out.zeros(1 + 8);
    out.u32(1);
    out.u32(12 + 8 + 8 + 4);
    out.u8(0);
    for (const float base : {1.0F, 2.0F, 3.0F}) {
        out.f32(base);
        out.plain(glm::u16vec2(1, 512));
    }
    out.bytes(Bytes{255, 0, 255, 9, 9, 9, 0x00, 0x38, 0x00, 0xC0});
    out.u32(0);
    const Vertices vertices = readWhole<BufferGroup>(out).vertexBuffers.at(0).decoded;
    EXPECT_EQ(vertices.positions.at(0), vec3(1.5F, 2.5F, 3.5F));
    EXPECT_THAT(vertices.normals.at(0), isNear(vec3(1, -1, 1), 1e-5));
    EXPECT_EQ(vertices.uvwOrZero(0, 0), vec3(0.5F, -2, 0));
}

/// The first vertex of a cluster whose template is a triangle at the origin.
std::pair<vec3, Rgba> clusterVertex(std::uint8_t code, const Bytes& perVertex) {
    Writer out(Game::Pots);
    out.plain(glm::u16vec3(1, 0x1, 1)); // one vertex, with a position alone
    out.zeros(12 + 6);
    out.write(Key());
    out.u32(1);
    out.u8(code);
    out.f32(0.5F);
    out.u32(1);
    out.plain(glm::mat3x4(1));
    out.bytes(perVertex);
    out.zeros(4 + 4 + 12 + 1);
    TestAge age(Game::Pots);
    age.main.add(Class::plClusterGroup, "Group", author::RawRecord{out.written()});
    const scene::Scene scene = age.scene();
    EXPECT_FALSE((*scene.records)[{0}].unread);
    const Vertices& vertices = *scene.spans[{0}].mesh.vertices;
    return {vertices.positions.at(0), vertices.colors.at(0)};
}

TEST(Clusters, OffsetsAreSignedButForThePackedKind) {
    EXPECT_EQ(clusterVertex(1, {0xFE, 2, 4}).first, vec3(-1, 1, 2));
    EXPECT_EQ(clusterVertex(2, {0xFE, 0xFF, 0, 1, 0, 0}).first, vec3(-1, 128, 0));
    EXPECT_EQ(clusterVertex(4, {0xFF, 0x0B, 0x40, 0}).first, vec3(31.5F, 1, 2));
    EXPECT_EQ(clusterVertex(8, {0xFC}).first, vec3(0, 0, -2));
}

TEST(Clusters, AnnouncedColoursAreReadOnlyIfTheyAreThere) {
    EXPECT_EQ(clusterVertex(0x40, {}).second, Rgba(255));
    EXPECT_EQ(clusterVertex(0x40, {7, 9}).second, Rgba(7, 7, 7, 9));
}

} // namespace
} // namespace ageview::test
