// Textures on which scripts and dialogs write.
#pragma once

#include "format/records/bitmaps.h"
#include "format/records/fonts.h"

namespace ageview::scene {

/// What is drawn on a canvas after it has been cleared. Lengths are in pixels.
struct Lettering {
    enum class Justify { Left, Center, Right };

    Extent size{0}; ///< Of the whole texture.
    vec4 background{0};
    std::string text;
    std::shared_ptr<const format::Font> font; ///< Null: our own, shrunk until the text fits.
    int points = 12;
    vec4 color{0, 0, 0, 1};
    bool intoAlpha = false; ///< Glyphs replace what is there, and their coverage becomes its alpha.
    Extent corner{0};
    std::optional<Extent> box; ///< Without one the text is a single line.
    int lineSpacing = 0;
    Justify justify = Justify::Left;
};

struct Canvas {
    const format::TextMap* stored = nullptr;
    std::optional<Lettering> lettering;

    /// That of the texture, by which scripts measure.
    [[nodiscard]] Extent wholeSize() const;
    [[nodiscard]] Image picture() const;
};

} // namespace ageview::scene
