#include "author/texture_encoder.h"

#include "base/parallel.h"
#include "format/texels.h"
#include "format/writer.h"

#include <squish.h>
#include <stb_image_write.h>

namespace ageview::author {
namespace {

using format::Encoding;
using format::Game;
using format::Writer;

void writePixel(Writer& out, Rgba c, Encoding encoding) {
    switch (encoding) {
    case Encoding::Argb4444: out.u16((c.a >> 4) << 12 | (c.r >> 4) << 8 | (c.g >> 4) << 4 | c.b >> 4); break;
    case Encoding::Argb1555: out.u16((c.a >> 7) << 15 | (c.r >> 3) << 10 | (c.g >> 3) << 5 | c.b >> 3); break;
    case Encoding::Intensity8: out.u8(c.r); break;
    case Encoding::AlphaIntensity88: out.u16(c.a << 8 | c.r); break;
    default: out.u32(toArgb(c)); break;
    }
}

void writeLevel(Writer& out, const Image& image, Encoding encoding) {
    if (isDxt(encoding) && image.size % 4 == Extent(0)) {
        const int flags = format::squishFlags(encoding) | squish::kColourRangeFit;
        Bytes blocks(squish::GetStorageRequirements(image.size.x, image.size.y, flags));
        squish::CompressImage(&image.pixels.front().r, image.size.x, image.size.y, blocks.data(), flags);
        out.bytes(blocks);
        return;
    }
    for (const Rgba& pixel : image.pixels) {
        writePixel(out, pixel, encoding);
    }
}

void writeJpegPlanes(Writer& out, const Image& image) {
    Writer jpeg(out.game());
    const auto append = [](void* writer, void* data, int size) {
        static_cast<Writer*>(writer)->bytes({static_cast<const std::uint8_t*>(data), static_cast<std::size_t>(size)});
    };
    stbi_write_jpg_to_func(append, &jpeg, image.size.x, image.size.y, 4, image.pixels.data(), 95);
    out.u8(0x2);
    out.u32(jpeg.offset());
    out.bytes(jpeg.written());

    for (auto first = image.pixels.begin(), end = first; first != image.pixels.end(); first = end) {
        end = std::find_if(first, image.pixels.end(), [&](const Rgba& pixel) { return pixel.a != first->a; });
        out.u32(end - first);
        out.u32(toArgb({first->a, 0, 0, 0}));
    }
    out.zeros(8);
}

} // namespace

format::BitmapHeader headerFor(Encoding encoding) {
    using Compression = format::BitmapHeader::Compression;
    switch (encoding) {
    case Encoding::Dxt1: return {.compression = Compression::Dxt, .blockBytes = 8, .variant = 1};
    case Encoding::Dxt3: return {.compression = Compression::Dxt, .blockBytes = 16, .variant = 3};
    case Encoding::Dxt5: return {.compression = Compression::Dxt, .blockBytes = 16, .variant = 5};
    case Encoding::Jpeg: return {.compression = Compression::Jpeg};
    case Encoding::Png: return {.compression = Compression::Png};
    case Encoding::Argb8888: return {};
    case Encoding::Intensity8: return {.bitsPerPixel = 8, .variant = static_cast<std::uint8_t>(encoding)};
    default: return {.bitsPerPixel = 16, .variant = static_cast<std::uint8_t>(encoding)};
    }
}

Image paint(Extent size, const std::function<vec4(vec2)>& colorAt) {
    Image image(size);
    parallelFor(size.y, [&](std::size_t row) {
        const auto y = static_cast<int>(row);
        for (int x = 0; x < size.x; ++x) {
            image.at(x, y) = toRgba(colorAt((vec2(x, y) + 0.5F) / vec2(size)));
        }
    });
    return image;
}

format::Mipmap encodeMipmap(const Image& image, Encoding encoding, bool withLevels) {
    Writer onePixel(Game::Moul);
    writePixel(onePixel, {}, encoding);
    format::Mipmap mipmap{
        .size = image.size, .header = headerFor(encoding), .rowBytes = onePixel.offset() * image.size.x};

    Writer out(Game::Moul);
    if (encoding == Encoding::Jpeg) {
        writeJpegPlanes(out, image);
    } else if (encoding == Encoding::Png) {
        out.bytes(encodePng(image));
    } else {
        writeLevel(out, image, encoding);
        for (Image level = image; withLevels && level.size != Extent(1); ++mipmap.levelCount) {
            level = resized(level, glm::max(level.size / 2, 1));
            writeLevel(out, level, encoding);
        }
    }
    mipmap.totalSize = out.offset();
    mipmap.texels = format::StoredBytes::inMemory(out.written());
    return mipmap;
}

} // namespace ageview::author
