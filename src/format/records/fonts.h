#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plFont. A .p2f file holds the same, with no class index or key before it.
struct Font {
    enum Flag : std::uint32_t { Bold = 0x1, Italic = 0x2 };
    struct Glyph {
        std::uint32_t firstByte = 0; ///< In the strip.
        std::uint32_t rows = 0;
        std::int32_t baseline = 0; ///< The rows above it.
        float left = 0;
        float right = 0; ///< The pen moves on by this and the strip's width.
    };

    std::string face; ///< Ends at the first NUL.
    std::uint8_t points = 0;
    std::uint32_t flags = 0;
    std::uint32_t stripWidth = 0;
    std::uint32_t stripHeight = 0;
    std::uint32_t tallestGlyph = 0;
    std::uint8_t bitsPerPixel = 8; ///< 8: coverage. 1: the highest bit is the leftmost pixel.
    Bytes strip;                   ///< All the glyphs, one beneath the other.
    std::uint16_t firstCode = 0;   ///< The code point of the first glyph.
    std::vector<Glyph> glyphs;
};

void layout(auto& ar, Font& font) {
    ar.chars("face", font.face, 256);
    ar.field("points", font.points);
    ar.flags("flags", font.flags, "Bold Italic");
    ar.field("strip_width", font.stripWidth);
    ar.limit(font.stripWidth, limits::kTextureSide, "pixels across a glyph");
    ar.field("strip_height", font.stripHeight);
    ar.field("tallest_glyph", font.tallestGlyph);
    ar.field("bits_per_pixel", font.bitsPerPixel);
    ar.bulk("strip", font.strip, std::size_t{font.stripWidth} * font.stripHeight * font.bitsPerPixel / 8);
    ar.field("first_code", font.firstCode);
    ar.list("glyphs", font.glyphs, [&](Font::Glyph& glyph) {
        ar.field("first_byte", glyph.firstByte);
        ar.field("rows", glyph.rows);
        ar.field("baseline", glyph.baseline);
        ar.field("left", glyph.left);
        ar.field("right", glyph.right);
    });
}

} // namespace ageview::format
