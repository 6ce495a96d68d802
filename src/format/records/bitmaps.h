// Textures whose texels are stored.
#pragma once

#include "base/image.h"
#include "format/records/common.h"

namespace ageview::format {

enum class Encoding { Argb8888, Argb4444, Argb1555, Intensity8, AlphaIntensity88, Dxt1, Dxt3, Dxt5, Jpeg, Png };

/// "DXT1", "ARGB8888" and so on.
std::string_view nameOf(Encoding encoding);

constexpr bool isDxt(Encoding encoding) {
    return encoding == Encoding::Dxt1 || encoding == Encoding::Dxt3 || encoding == Encoding::Dxt5;
}

/// What every plBitmap starts with.
struct BitmapHeader {
    enum class Compression : std::uint8_t { None, Dxt, Jpeg, Png };

    std::uint8_t version = 2;
    std::uint8_t bitsPerPixel = 32;
    std::uint8_t space = 1;
    std::uint16_t flags = 1;
    Compression compression = Compression::None;
    std::uint8_t blockBytes = 0;
    std::uint8_t variant = 0; ///< The number of the DXT, or else the pixel format.
    glm::uvec2 sourceTime{0};

    /// Nothing for one that is unknown, which is no fault in a bitmap that has no texels.
    [[nodiscard]] std::optional<Encoding> encoding() const;
};

void layout(auto& ar, BitmapHeader& header) {
    ar.field("version", header.version);
    ar.field("bits_per_pixel", header.bitsPerPixel);
    ar.choice("space", header.space, "None Direct Gray Indexed");
    ar.flags("flags", header.flags,
             "AlphaChannel AlphaBit BumpEnvMap Force32Bit DontThrowAwayImage ForceOneMipLevel NoMaxSize IntensityMap "
             "HalfSize UserOwnsBitmap ForceRewrite ForceNonCompressed IsTexture IsOffscreen IsProjected IsOrtho");
    ar.choice("compression", header.compression, "None DXT JPEG PNG");
    if (header.compression == BitmapHeader::Compression::Dxt) {
        ar.field("block_bytes", header.blockBytes);
        ar.choice("dxt", header.variant, "1=DXT1 3=DXT3 5=DXT5");
    } else {
        ar.choice("pixel_format", header.variant, "ARGB8888 ARGB4444 ARGB1555 I8 AI88");
    }
    ar.field("source_time", header.sourceTime);
}

/// A picture and its mip levels. The texels stay in the file: see texels.h.
struct Mipmap {
    Extent size{0};
    BitmapHeader header;
    std::uint8_t levelCount = 1; ///< Fewer may be usable.
    std::uint32_t rowBytes = 0;
    std::uint32_t totalSize = 0; ///< For JPEG and PNG this is not the stored length.
    StoredBytes texels;
    Key faceKey; ///< Myst V stores one before each face of a cube, and does not use it.

    /// The layout refuses a picture that has none.
    [[nodiscard]] Encoding encoding() const { return header.encoding().value_or(Encoding::Argb8888); }
};

/// Moves the reader from the start of a picture's texels to their end.
void skipTexels(Reader& in, const Mipmap& mipmap);

void layoutExtent(auto& ar, Extent& size) {
    ar.field("width", size.x);
    ar.field("height", size.y);
    ar.limit(std::max<std::uint32_t>(size.x, size.y), limits::kTextureSide, "texels on a side");
}

void layout(auto& ar, Mipmap& mipmap, bool last) {
    layout(ar, mipmap.header);
    ar.require(mipmap.header.encoding().has_value(), "its pixel format is unknown");
    layoutExtent(ar, mipmap.size);
    ar.field("row_bytes", mipmap.rowBytes);
    ar.field("total_size", mipmap.totalSize);
    ar.field("levels", mipmap.levelCount);
    if (last) {
        ar.usable(); // The levels that are there can be drawn.
    }
    if (mipmap.totalSize > 0) {
        const Content content{&mipmap};
        ar.stored(
            "texels", mipmap.texels, [&](Reader& in) { skipTexels(in, mipmap); }, &content);
    }
}

/// plMipmap, plCubicEnvironmap
struct Bitmap {
    /// One, or a cube's six: left, right, front, back, top, bottom.
    std::vector<Mipmap> faces;
    BitmapHeader cubeHeader; ///< Exporters leave this one wrong; each face has its own.
};

void layout(auto& ar, Bitmap& bitmap) {
    if (ar.is(Class::plMipmap)) {
        return layout(ar, bitmap.faces.empty() ? bitmap.faces.emplace_back() : bitmap.faces.front(), true);
    }
    layout(ar, bitmap.cubeHeader);
    int number = 0;
    ar.listOf("faces", bitmap.faces, 6, [&](Mipmap& face) {
        if (ar.newEngine()) {
            ar.uoid("key", face.faceKey);
        }
        layout(ar, face, ++number == 6);
    });
}

/// plLODMipmap: stands for another bitmap.
struct BitmapAlias {
    Key base;
};

void layout(auto& ar, BitmapAlias& alias) {
    ar.field("base", alias.base);
}

/// plDynamicTextMap: a canvas that scripts draw on.
struct TextMap {
    Extent size{0};
    Bool hasAlpha;
    std::vector<std::uint32_t> initialArgb; ///< Of use only if there is one for each pixel.
    BitmapHeader header;
    glm::u8vec2 unknownBytes{0};
    vec4 unknownNumbers{0};
};

void layout(auto& ar, TextMap& map) {
    layout(ar, map.header);
    layoutExtent(ar, map.size);
    ar.field("has_alpha", map.hasAlpha);
    if (ar.hexIsle()) {
        ar.field("unknown_bytes", map.unknownBytes);
        ar.field("unknown_numbers", map.unknownNumbers);
    }
    ar.array("initial_pixels", map.initialArgb);
}

} // namespace ageview::format
