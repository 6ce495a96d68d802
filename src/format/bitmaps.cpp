#include "format/bitmaps.h"

#include "format/limits.h"
#include "format/texels.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

/// Nothing for a header that names no known encoding, which is no fault in one that has no pixels.
std::optional<Encoding> readBitmapHeader(Reader& in) {
    in.skip(1 + 1 + 1 + 2); // version, bits per pixel, space, flags
    const std::uint8_t compression = in.u8();
    if (compression == 1) {
        in.skip(1); // bytes in a block
    }
    const std::uint8_t variant = in.u8();
    in.skip(8); // time of the source file

    using enum Encoding;
    switch (compression) {
    case 0: return variant <= 4 ? std::optional(static_cast<Encoding>(variant)) : std::nullopt;
    case 1: return variant == 1 ? Dxt1 : variant == 3 ? Dxt3 : variant == 5 ? std::optional(Dxt5) : std::nullopt;
    case 2: return Jpeg;
    case 3: return Png;
    default: return std::nullopt;
    }
}

Extent readExtent(Reader& in) {
    const std::uint32_t width = in.u32();
    const std::uint32_t height = in.u32();
    if (std::max(width, height) > limits::kTextureSide) {
        in.fail(fmt::format("it is {}x{}, above the limit of {} a side", width, height, limits::kTextureSide));
    }
    return {width, height};
}

void skipPng(Reader& in) {
    in.skip(8);
    for (bool ended = false; !ended;) {
        const ByteView length = in.bytes(4);
        ended = asText(in.bytes(4)) == "IEND";
        in.skip((std::size_t{length[0]} << 24 | length[1] << 16 | length[2] << 8 | length[3]) + 4);
    }
}

void skipJpegPlanes(Reader& in) {
    const unsigned runLengthPlanes = in.u8();
    for (const unsigned plane : {0x1, 0x2}) {
        if (runLengthPlanes & plane) {
            while (in.plain<glm::uvec2>().x != 0) {
            }
        } else {
            in.skip(in.u32());
        }
    }
}

void skipTexels(Reader& in, const Mipmap& mipmap, std::size_t totalSize) {
    if (mipmap.encoding == Encoding::Jpeg) {
        skipJpegPlanes(in);
    } else if (mipmap.encoding == Encoding::Png) {
        skipPng(in);
    } else if (isDxt(mipmap.encoding)) {
        in.skip(totalSize);
    } else {
        for (const LevelLayout& level : levelLayouts(mipmap)) {
            in.skip(level.bytes);
        }
    }
}

/// The texels of an object's last picture are simply the rest of it, so they need not be looked at.
Mipmap readMipmap(Reader& in, const Page& page, bool last) {
    const std::optional<Encoding> encoding = readBitmapHeader(in);
    if (!encoding) {
        in.fail("its pixel format is unknown");
    }
    Mipmap mipmap{.size = readExtent(in), .encoding = *encoding, .rowBytes = in.u32()};
    const std::size_t totalSize = in.u32();
    mipmap.levelCount = std::min<int>(in.u8(), limits::kTextureLevels);
    const std::uint64_t start = in.offset();
    if (totalSize > 0 && last) {
        in.skipRest();
    } else if (totalSize > 0) {
        skipTexels(in, mipmap, totalSize);
    }
    mipmap.texels = {page.file, start, in.offset() - start};
    return mipmap;
}

Extent readRenderTarget(Reader& in) {
    readBitmapHeader(in);
    const Extent size{in.u16(), in.u16()};
    if (in.game() == Game::Hex) {
        in.skip(1);
    }
    const bool proportional = in.boolean();
    in.skip((proportional ? 16 : 8) + 2); // viewport, depth and stencil bits
    return size;
}

void skipFaceKey(Reader& in) {
    if (in.newEngine()) {
        in.uoid();
    }
}

void readView(Reader& in, DynamicMap& map) {
    map.hither = in.f32();
    map.yon = in.f32();
    map.fogStart = in.f32();
    map.clearColor = in.vec4();
    map.refreshSeconds = in.f32();
    map.includeCharacters = in.boolean();
}

void readVisRegions(Reader& in, DynamicMap& map) {
    map.visRegions = in.keys();
    if (!in.classic()) {
        map.visRegionNames = in.list(in.u32(), 2, [](Reader& r) { return r.string(); });
    }
}

} // namespace

std::string_view nameOf(Encoding encoding) {
    constexpr std::array<std::string_view, 10> kNames{"ARGB8888", "ARGB4444", "ARGB1555", "I8",   "AI88",
                                                      "DXT1",     "DXT3",     "DXT5",     "JPEG", "PNG"};
    return kNames[static_cast<std::size_t>(encoding)];
}

Bitmap readBitmap(Reader& in, Class type, const Page& page) {
    if (type == Class::plMipmap) {
        return {{readMipmap(in, page, true)}};
    }
    readBitmapHeader(in); // Exporters leave this one wrong; each face has its own.
    Bitmap cube;
    for (int face = 0; face < 6; ++face) {
        skipFaceKey(in);
        cube.faces.push_back(readMipmap(in, page, false));
    }
    return cube;
}

BitmapAlias readBitmapAlias(Reader& in) {
    return {in.key()};
}

TextMap readTextMap(Reader& in) {
    readBitmapHeader(in);
    TextMap map{.size = readExtent(in), .hasAlpha = in.boolean()};
    if (in.game() == Game::Hex) {
        in.skip(18);
    }
    map.initialArgb = in.array<std::uint32_t>(in.u32());
    if (map.initialArgb.size() != areaOf(map.size)) {
        map.initialArgb.clear();
    }
    return map;
}

DynamicMap readDynamicMap(Reader& in, Class type) {
    DynamicMap map{.size = readRenderTarget(in)};
    if (type == Class::plDynamicEnvMap) {
        for (int face = 0; face < 6; ++face) {
            skipFaceKey(in);
            readRenderTarget(in);
        }
        map.position = in.vec3();
        readView(in, map);
        readVisRegions(in, map);
        if (!in.classic()) {
            map.rootNode = in.key();
        }
    } else {
        readView(in, map);
        map.camera = in.key();
        map.rootNode = in.key();
        in.keys(in.u8()); // the objects that show it
        readVisRegions(in, map);
        map.fallbackTexture = in.key();
        in.keys(in.u8()); // the layers that use it
    }
    return map;
}

} // namespace ageview::format
