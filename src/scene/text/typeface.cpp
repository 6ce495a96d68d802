#include "scene/text/typeface.h"

#include <stb_truetype.h>

#include <set>

namespace ageview {
std::string_view embeddedFont(std::string_view fileName);
}

namespace ageview::scene {
namespace {

constexpr int kLargestGlyphSide = 1024;

int wholePixels(float length) {
    return std::abs(length) < kLargestGlyphSide ? static_cast<int>(length) : 0;
}

bool liesInStrip(const format::Font& font, const format::Font::Glyph& glyph) {
    return font.stripWidth <= kLargestGlyphSide && glyph.rows <= kLargestGlyphSide &&
           std::abs(std::int64_t{glyph.baseline}) <= kLargestGlyphSide &&
           std::size_t{8} * glyph.firstByte + std::size_t{glyph.rows} * font.stripWidth * font.bitsPerPixel <=
               8 * font.strip.size();
}

Typeface::Glyph glyphOf(const format::Font& font, const format::Font::Glyph& stored) {
    Typeface::Glyph glyph{Extent(font.stripWidth, stored.rows),
                          {0, -stored.baseline},
                          wholePixels(stored.left),
                          static_cast<int>(font.stripWidth) + wholePixels(stored.right)};
    for (std::size_t i = 0; i < areaOf(glyph.size); ++i) {
        const std::uint8_t byte = font.strip[stored.firstByte + i * font.bitsPerPixel / 8];
        glyph.coverage.push_back(font.bitsPerPixel == 8 ? byte : (byte >> (7 - i % 8) & 1) * 255);
    }
    return glyph;
}

} // namespace

std::string_view ownFontFile() {
    return embeddedFont("Inter-Regular.otf");
}

Typeface typefaceOf(const format::Font& font, const std::u32string& text) {
    constexpr std::size_t kMostPixels = 16 << 20; // Glyphs may share their part of the strip.
    const std::set<char32_t> wanted(text.begin(), text.end());
    Typeface face;
    std::size_t pixels = 0;
    for (std::size_t i = 0; i < font.glyphs.size(); ++i) {
        const format::Font::Glyph& stored = font.glyphs[i];
        const auto code = static_cast<char32_t>(font.firstCode + i);
        if (liesInStrip(font, stored)) {
            face.ascent = code < 128 ? std::max(face.ascent, stored.baseline) : face.ascent;
            face.descent = std::max(face.descent, static_cast<int>(stored.rows) - stored.baseline);
            face.lineHeight = std::max(face.lineHeight, static_cast<int>(stored.rows));
            if (wanted.contains(code) && pixels < kMostPixels) {
                pixels += (face.glyphs[code] = glyphOf(font, stored)).coverage.size();
            }
        }
    }
    return face;
}

Typeface ownTypeface(float emPixels, const std::u32string& text) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, asBytes(ownFontFile()).data(), 0);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, emPixels);
    const auto inPixels = [&](int units) { return static_cast<int>(std::lround(static_cast<float>(units) * scale)); };
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(&font, &ascent, &descent, nullptr);
    Typeface face{{}, inPixels(ascent), inPixels(-descent), inPixels(ascent - descent)};
    for (const char32_t code : std::set(text.begin(), text.end())) {
        if (const int index = code < ' ' ? 0 : stbtt_FindGlyphIndex(&font, static_cast<int>(code)); index != 0) {
            Typeface::Glyph& glyph = face.glyphs[code];
            Extent end(0);
            stbtt_GetGlyphBitmapBox(&font, index, scale, scale, &glyph.corner.x, &glyph.corner.y, &end.x, &end.y);
            stbtt_GetGlyphHMetrics(&font, index, &glyph.after, nullptr);
            glyph.after = inPixels(glyph.after);
            glyph.size = end - glyph.corner;
            glyph.coverage.resize(areaOf(glyph.size));
            stbtt_MakeGlyphBitmap(&font, glyph.coverage.data(), glyph.size.x, glyph.size.y, glyph.size.x, scale, scale,
                                  index);
        }
    }
    return face;
}

} // namespace ageview::scene
