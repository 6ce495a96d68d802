#pragma once

#include "base/image.h"
#include "format/records/fonts.h"

#include <map>

namespace ageview::scene {

/// The OpenType file of the program's own font.
std::string_view ownFontFile();

/// The glyphs that one text needs, at one size. Lengths are in pixels.
struct Typeface {
    struct Glyph {
        Extent size{0};
        Extent corner{0}; ///< Its top left, from the pen once that has moved by `before`.
        int before = 0;
        int after = 0;
        Bytes coverage;
    };

    std::map<char32_t, Glyph> glyphs;
    int ascent = 0;
    int descent = 0;
    int lineHeight = 0;
};

Typeface typefaceOf(const format::Font& font, const std::u32string& text);
Typeface ownTypeface(float emPixels, const std::u32string& text);

} // namespace ageview::scene
