#include "format/texels.h"

#include "format/limits.h"

#include <fmt/format.h>
#include <squish.h>

#include <algorithm>

namespace ageview::format {
namespace {

std::size_t bytesPerPixel(Encoding encoding) {
    using enum Encoding;
    if (encoding == Intensity8) {
        return 1;
    }
    return encoding == Argb4444 || encoding == Argb1555 || encoding == AlphaIntensity88 ? 2 : 4;
}

/// Widens a field of `bits` bits to a byte.
std::uint8_t widen(unsigned value, unsigned shift, unsigned bits) {
    const unsigned most = (1U << bits) - 1;
    return static_cast<std::uint8_t>(((value >> shift & most) * 255 + most / 2) / most);
}

Rgba readPixel(Reader& in, Encoding encoding) {
    switch (encoding) {
    case Encoding::Argb4444: {
        const unsigned v = in.u16();
        return {widen(v, 8, 4), widen(v, 4, 4), widen(v, 0, 4), widen(v, 12, 4)};
    }
    case Encoding::Argb1555: {
        const unsigned v = in.u16();
        return {widen(v, 10, 5), widen(v, 5, 5), widen(v, 0, 5), widen(v, 15, 1)};
    }
    case Encoding::Intensity8: return {glm::u8vec3(in.u8()), 255};
    case Encoding::AlphaIntensity88: return {glm::u8vec3(in.u8()), in.u8()};
    default: return fromArgb(in.u32());
    }
}

Level toLevel(const Image& image) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(image.pixels.data());
    return {image.size, Bytes(first, first + image.pixels.size() * sizeof(Rgba))};
}

Level decodePlainLevel(ByteView bytes, Extent size, Encoding encoding) {
    Reader in(bytes, Game::Moul);
    in.fitting(areaOf(size), bytesPerPixel(encoding));
    Image image(size);
    for (Rgba& pixel : image.pixels) {
        pixel = readPixel(in, encoding);
    }
    return toLevel(image);
}

bool isPacked(const Mipmap& mipmap) {
    return mipmap.encoding() == Encoding::Jpeg || mipmap.encoding() == Encoding::Png;
}

Image decodeRuns(Reader& in, Extent size) {
    std::vector<glm::uvec2> runs;
    std::uint64_t total = 0;
    for (auto run = in.plain<glm::uvec2>(); run.x != 0; run = in.plain<glm::uvec2>()) {
        runs.push_back(run);
        total += run.x;
    }
    if (total < areaOf(size)) {
        throw Error(fmt::format("its runs cover {} of its {} pixels", total, areaOf(size)));
    }
    Image image(size);
    auto next = image.pixels.begin();
    for (const glm::uvec2& run : runs) {
        next = std::fill_n(next, std::min<std::ptrdiff_t>(run.x, image.pixels.end() - next), fromArgb(run.y));
    }
    return image;
}

Image decodeJpegPlanes(ByteView bytes, Extent size) {
    Reader in(bytes, Game::Moul);
    const unsigned runLengthPlanes = in.u8();
    const auto plane = [&](unsigned bit) {
        return runLengthPlanes & bit ? decodeRuns(in, size) : decodeImageFile(in.bytes(in.u32()), areaOf(size));
    };
    Image color = plane(0x1);
    Image alpha = plane(0x2);
    if (alpha.size != color.size) {
        alpha = resized(alpha, color.size);
    }
    for (std::size_t i = 0; i < color.pixels.size(); ++i) {
        color.pixels[i].a = alpha.pixels[i].r;
    }
    return color;
}

} // namespace

std::vector<LevelLayout> levelLayouts(const Mipmap& mipmap) {
    std::vector<LevelLayout> levels;
    Extent size = mipmap.size;
    std::size_t rowBytes = mipmap.rowBytes;
    std::size_t offset = 0;
    const std::size_t pixelBytes = bytesPerPixel(mipmap.encoding());
    for (int level = 0; level < std::clamp<int>(mipmap.levelCount, 1, limits::kTextureLevels); ++level) {
        // The engine leaves a level uncompressed when it does not divide into 4x4 blocks.
        const bool compressed = isDxt(mipmap.encoding()) && size.x % 4 == 0 && size.y % 4 == 0;
        const std::size_t blockBytes = mipmap.encoding() == Encoding::Dxt1 ? 8 : 16;
        const std::size_t plainBytes = std::max(size.y * rowBytes / pixelBytes, areaOf(size)) * pixelBytes;
        levels.push_back({size, offset, compressed ? areaOf(size) / 16 * blockBytes : plainBytes, compressed});
        offset += levels.back().bytes;
        rowBytes = size.x > 1 ? rowBytes / 2 : rowBytes;
        size = glm::max(size / 2, 1);
    }
    return levels;
}

std::vector<LevelLayout> drawnLevels(const Mipmap& mipmap) {
    std::vector<LevelLayout> drawn;
    for (const LevelLayout& level : isPacked(mipmap) ? drawn : levelLayouts(mipmap)) {
        // The engine does not draw with the uncompressed levels that end a DXT chain.
        const bool ended =
            !drawn.empty() && (drawn.back().size == Extent(1) || drawn.back().compressed != level.compressed);
        if (ended || level.offset + level.bytes > mipmap.texels.size || areaOf(level.size) == 0) {
            break;
        }
        drawn.push_back(level);
    }
    return drawn;
}

int squishFlags(Encoding encoding) {
    return encoding == Encoding::Dxt1 ? squish::kDxt1 : encoding == Encoding::Dxt3 ? squish::kDxt3 : squish::kDxt5;
}

Image Texels::image(std::size_t level) const {
    const Level& source = levels[level];
    Image result(source.size);
    auto* pixels = reinterpret_cast<std::uint8_t*>(result.pixels.data());
    if (!dxt) {
        std::ranges::copy(source.bytes, pixels);
        return result;
    }
    // Block by block: libsquish's whole-image call starts threads of its own, and callers run on all cores already.
    const std::size_t blockBytes = *dxt == Encoding::Dxt1 ? 8 : 16;
    const std::uint8_t* block = source.bytes.data();
    for (int y = 0; y < source.size.y; y += 4) {
        for (int x = 0; x < source.size.x; x += 4, block += blockBytes) {
            std::array<Rgba, 16> decoded;
            squish::Decompress(reinterpret_cast<std::uint8_t*>(decoded.data()), block, squishFlags(*dxt));
            for (int row = 0; row < 4; ++row) {
                std::copy_n(&decoded[4 * row], 4, &result.at(x, y + row));
            }
        }
    }
    return result;
}

Texels Texels::fromImage(const Image& image) {
    return {.levels = {toLevel(image)}};
}

Texels readTexels(const Mipmap& mipmap) {
    if (areaOf(mipmap.size) == 0 || mipmap.texels.size == 0) {
        throw Error("it has no texels");
    }
    if (isPacked(mipmap) &&
        areaOf(mipmap.size) > std::max(limits::kFreeTexels, mipmap.texels.size * limits::kTexelsInByte)) {
        throw Error(fmt::format("it claims {}x{} in {} bytes, above the limit of {} texels to a byte", mipmap.size.x,
                                mipmap.size.y, mipmap.texels.size, limits::kTexelsInByte));
    }
    if (isPacked(mipmap)) {
        const Bytes bytes = mipmap.texels.read();
        return Texels::fromImage(mipmap.encoding() == Encoding::Jpeg ? decodeJpegPlanes(bytes, mipmap.size)
                                                                     : decodeImageFile(bytes, areaOf(mipmap.size)));
    }
    const std::vector<LevelLayout> levels = drawnLevels(mipmap);
    if (levels.empty()) {
        throw Error(fmt::format("it needs {} bytes of texels and has {}", levelLayouts(mipmap).front().bytes,
                                mipmap.texels.size));
    }
    return readLevels(mipmap, levels);
}

Texels readLevels(const Mipmap& mipmap, std::span<const LevelLayout> levels) {
    const std::size_t start = levels.front().offset;
    const Bytes bytes =
        mipmap.texels.file->read(mipmap.texels.offset + start, levels.back().offset + levels.back().bytes - start);
    Texels texels{.dxt = levels.front().compressed ? std::optional(mipmap.encoding()) : std::nullopt};
    for (const LevelLayout& level : levels) {
        const ByteView own = ByteView(bytes).subspan(level.offset - start, level.bytes);
        texels.levels.push_back(level.compressed ? Level{level.size, {own.begin(), own.end()}}
                                                 : decodePlainLevel(own, level.size, mipmap.encoding()));
    }
    return texels;
}

Texels decompressed(const Texels& texels) {
    Texels result;
    for (std::size_t level = 0; level < texels.levels.size(); ++level) {
        result.levels.push_back(toLevel(texels.image(level)));
    }
    return result;
}

} // namespace ageview::format
