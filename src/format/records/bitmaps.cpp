#include "format/records/bitmaps.h"

#include "format/texels.h"

namespace ageview::format {
namespace {

void skipPng(Reader& in) {
    in.skip(8);
    for (bool ended = false; !ended;) {
        const ByteView length = in.bytes(4);
        const std::size_t size = std::size_t{length[0]} << 24 | length[1] << 16 | length[2] << 8 | length[3];
        ended = asText(in.bytes(4)) == "IEND";
        in.skip(size + 4);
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

} // namespace

std::string_view nameOf(Encoding encoding) {
    constexpr std::array<std::string_view, 10> kNames{"ARGB8888", "ARGB4444", "ARGB1555", "I8",   "AI88",
                                                      "DXT1",     "DXT3",     "DXT5",     "JPEG", "PNG"};
    return kNames[static_cast<std::size_t>(encoding)];
}

std::optional<Encoding> BitmapHeader::encoding() const {
    using enum Encoding;
    switch (compression) {
    case Compression::None: return variant <= 4 ? std::optional(static_cast<Encoding>(variant)) : std::nullopt;
    case Compression::Dxt:
        return variant == 1 ? Dxt1 : variant == 3 ? Dxt3 : variant == 5 ? std::optional(Dxt5) : std::nullopt;
    case Compression::Jpeg: return Jpeg;
    case Compression::Png: return Png;
    }
    return std::nullopt;
}

void skipTexels(Reader& in, const Mipmap& mipmap) {
    if (mipmap.encoding() == Encoding::Jpeg) {
        skipJpegPlanes(in);
    } else if (mipmap.encoding() == Encoding::Png) {
        skipPng(in);
    } else if (isDxt(mipmap.encoding())) {
        in.skip(mipmap.totalSize);
    } else {
        for (const LevelLayout& level : levelLayouts(mipmap)) {
            in.skip(level.bytes);
        }
    }
}

} // namespace ageview::format
