#include "author/writer.h"
#include "format/clusters.h"
#include "format/scene_objects.h"
#include "support/test_age.h"

// Layouts that our own writer never produces, spelled out byte by byte.
namespace ageview::test {
namespace {

using namespace format;
using namespace std::string_literals;

template <class Read>
auto readAll(const std::string& bytes, Game game, Read read) {
    Reader in(asBytes(bytes), game);
    auto result = std::invoke(read, in);
    EXPECT_EQ(in.left(), 0U);
    return result;
}

template <class Read>
auto readAll(const author::Writer& out, Read read) {
    return readAll(std::string(asText(out.written())), out.game(), read);
}

TEST(Reader, ReadsEveryFormOfString) {
    EXPECT_EQ(readAll("\x02\xF0\xB7\x96"s, Game::Pots, &Reader::string), "Hi") << "inverted";
    EXPECT_EQ(readAll("\x02\xF0Hi"s, Game::Pots, &Reader::string), "Hi") << "plain";
    EXPECT_EQ(readAll("\x02\0\0\0Hi"s, Game::Prime, &Reader::string), "Hi") << "from before 2003";
    EXPECT_EQ(readAll("\0\0"s, Game::Moul, &Reader::string), "");
    EXPECT_EQ(readAll("\x02\0\x25\x10"s, Game::Eoa, &Reader::string), "Hi");
}

TEST(Reader, FindsTheLoadMaskInEitherPlaceAndSkipsCloneIds) {
    const Key classic = readAll("\x03\x22\x05\0\0\0\0\x0C\x4C\0\x01\xF0"
                                "A"
                                "12345678"s,
                                Game::Pots, &Reader::uoid);
    EXPECT_EQ(classic, (Key{{0x522}, Class::plDrawableSpans, 0, 0x0C, "A"}));
    const Key eoa = readAll("\x04\x22\x05\0\0\0\x49\0\x07\0\0\0\x01\0\x2C\xF3"s, Game::Eoa, &Reader::uoid);
    EXPECT_EQ(eoa, (Key{{0x522}, Class::plDrawableSpans, 7, 0xF3, "A"}));
    EXPECT_TRUE(classic.existsAtBestQuality());
    EXPECT_FALSE(eoa.existsAtBestQuality());
}

TEST(Reader, SkipsAnOrientedBoxAndStateLists) {
    EXPECT_EQ(readAll(std::string(32 + 72, '\0'), Game::Moul, &Reader::bounds), (Box{vec3(0), vec3(0)}));
    const auto synched = [](Reader& in) { return skipSynchedObject(in), in.u8(); };
    EXPECT_EQ(readAll("\x50\0\0\0\x01\0\x02\0ab\x01\0\x01\0c\x07"s, Game::Pots, synched), 7);
    EXPECT_EQ(readAll("\x04\0\0\0\x07"s, Game::Eoa, synched), 7);
}

TEST(Reader, ChecksACountBeforeAllocatingForIt) {
    EXPECT_THROW(readAll("\xFF\xFF\xFF\x7F\0"s, Game::Moul, [](Reader& in) { return in.keys(); }), FormatError);
}

TEST(Reader, ReadsANonFiniteNumberAsZeroAndSaysSo) {
    const std::string nan = "\0\0\xC0\x7F"s;
    Reader in(asBytes(nan), Game::Moul);
    EXPECT_EQ(in.f32(), 0);
    EXPECT_TRUE(in.sawNonFinite());
}

TEST(Vertices, PlainCellsMayKeepTheirColoursApart) {
    author::Writer out(Game::Pots);
    out.u8(0);
    out.u32(0);
    out.u32(1);
    out.array(Bytes(24)); // one position and normal
    out.u32(2);
    for (const std::uint32_t argb : {0xFF000000U, 0U, 0x80102030U, 0U}) {
        out.u32(argb);
    }
    out.u32(0);                        // index buffers
    out.plain(glm::uvec4(1, 0, 1, 1)); // one cell, of one vertex, with colour 1
    EXPECT_EQ(readAll(out, readBufferGroup).vertexBuffers.at(0).colors.at(0), Rgba(0x10, 0x20, 0x30, 0x80));
}

TEST(Vertices, HexIsleHasTangentsAndChannelsOfAnySize) {
    author::Writer out(Game::Hex);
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
    const Vertices vertices = readAll(out, readBufferGroup).vertexBuffers.at(0);
    EXPECT_EQ(vertices.positions.at(0), vec3(1.5F, 2.5F, 3.5F));
    EXPECT_THAT(vertices.normals.at(0), isNear(vec3(1, -1, 1), 1e-5));
    EXPECT_EQ(vertices.uvwOrZero(0, 0), vec3(0.5F, -2, 0));
}

ClusterInstance clusterInstance(std::uint8_t code, const Bytes& perVertex) {
    author::Writer out(Game::Pots);
    out.plain(glm::u16vec3(1, 0x1, 0)); // one vertex, with a position alone
    out.zeros(12);
    out.key({});
    out.u32(1);
    out.u8(code);
    out.f32(0.5F);
    out.u32(1);
    out.plain(glm::mat3x4(1));
    out.bytes(perVertex);
    out.zeros(4 + 4 + 12 + 1);
    return readAll(out, readClusterGroup).clusters.at(0).at(0);
}

TEST(Clusters, OffsetsAreSignedButForThePackedKind) {
    EXPECT_EQ(clusterInstance(1, {0xFE, 2, 4}).offsets.at(0), vec3(-1, 1, 2));
    EXPECT_EQ(clusterInstance(2, {0xFE, 0xFF, 0, 1, 0, 0}).offsets.at(0), vec3(-1, 128, 0));
    EXPECT_EQ(clusterInstance(4, {0xFF, 0x0B, 0x40, 0}).offsets.at(0), vec3(31.5F, 1, 2));
    EXPECT_EQ(clusterInstance(8, {0xFC}).offsets.at(0), vec3(0, 0, -2));
}

TEST(Clusters, AnnouncedColoursAreReadOnlyIfTheyAreThere) {
    EXPECT_THAT(clusterInstance(0x40, {}).colors, testing::IsEmpty());
    EXPECT_THAT(clusterInstance(0x40, {7, 9}).colors, testing::ElementsAre(Rgba(7, 7, 7, 9)));
}

} // namespace
} // namespace ageview::test
