#include "author/texture_encoder.h"
#include "format/texels.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using namespace format;

Mipmap stored(Extent size, Encoding encoding, const Bytes& bytes, std::uint32_t pixelBytes = 4) {
    return {.size = size,
            .header = author::headerFor(encoding),
            .rowBytes = pixelBytes * size.x,
            .texels = StoredBytes::inMemory(bytes)};
}

Rgba firstTexel(const Mipmap& mipmap) {
    return readTexels(mipmap).image(0).at(0, 0);
}

std::vector<std::size_t> levelBytes(Extent size, std::uint8_t levels) {
    std::vector<std::size_t> bytes;
    for (const LevelLayout& level : levelLayouts({size, author::headerFor(Encoding::Dxt1), levels, 4U * size.x})) {
        bytes.push_back(level.bytes);
    }
    return bytes;
}

TEST(Texels, DxtLevelsThatDoNotDivideIntoBlocksAreUncompressed) {
    EXPECT_THAT(levelBytes({8, 8}, 4), testing::ElementsAre(32, 8, 16, 4));
    EXPECT_THAT(levelBytes({16, 4}, 5), testing::ElementsAre(32, 64, 16, 8, 4));
    EXPECT_EQ(readTexels(author::encodeMipmap(Image({8, 8}), Encoding::Dxt1)).levels.size(), 2U) << "and are not drawn";
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Dxt5, {1, 2, 3, 4})), Rgba(3, 2, 1, 4)) << "unless there is no other";
}

TEST(Texels, ReadsEveryPixelFormat) {
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Argb8888, {1, 2, 3, 4})), Rgba(3, 2, 1, 4));
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Argb4444, {0x21, 0xF3}, 2)), Rgba(0x33, 0x22, 0x11, 0xFF));
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Argb1555, {0x1F, 0x7C}, 2)), Rgba(255, 0, 255, 0));
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Intensity8, {9}, 1)), Rgba(9, 9, 9, 255));
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::AlphaIntensity88, {9, 7}, 2)), Rgba(9, 9, 9, 7));
}

TEST(Texels, AlphaIsTheRedOfTheSecondPlane) {
    const Bytes planes{3, 1, 0, 0, 0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0,
                       1, 0, 0, 0, 5, 6, 7, 8, 0, 0, 0, 0, 0, 0, 0, 0};
    EXPECT_EQ(firstTexel(stored({1, 1}, Encoding::Jpeg, planes)), Rgba(3, 2, 1, 7));
}

TEST(Texels, EveryEncodingKeepsItsColourAndRefusesToBeCutShort) {
    const Rgba color(200, 120, 40, 136);
    for (const Encoding encoding :
         {Encoding::Argb8888, Encoding::Dxt3, Encoding::Dxt5, Encoding::Jpeg, Encoding::Png}) {
        Mipmap mipmap = author::encodeMipmap(Image({8, 8}, color), encoding, false);
        EXPECT_THAT(firstTexel(mipmap), isNear(color, 4)) << nameOf(encoding);
        mipmap.texels.size /= 2;
        EXPECT_THROW(readTexels(mipmap), Error) << nameOf(encoding);
    }
}

} // namespace
} // namespace ageview::test
