#include "scene/text/canvas.h"

#include "base/text.h"
#include "scene/text/typeface.h"

#include <bit>

namespace ageview::scene {
namespace {

constexpr int kEndlessLine = 1 << 20;

/// Sets a text in lines, as the engine's plFont does.
class Typesetter {
public:
    Typesetter(const Lettering& lettering, Typeface face, std::u32string_view text)
        : lettering_(lettering), face_(std::move(face)), box_(lettering.box.value_or(Extent(kEndlessLine))),
          rest_(text) {
        const int step = std::max(face_.lineHeight + lettering.lineSpacing, 1);
        for (int baseline = face_.ascent; !rest_.empty() && box_.y - baseline >= face_.descent; baseline += step) {
            lines_.emplace_back(takeLine(), baseline);
        }
    }

    [[nodiscard]] bool fits() const { return rest_.empty() && !splitsWord_; }

    void drawOn(Image& image) const {
        // Glyphs that do not move the pen could otherwise be drawn over each other without end.
        std::size_t pixelsLeft = 64 * image.pixels.size();
        for (const auto& [line, baseline] : lines_) {
            Extent pen = lettering_.corner + Extent(indentOf(line), baseline);
            for (const char32_t code : line) {
                const Typeface::Glyph& glyph = glyphFor(code);
                if (glyph.coverage.size() > pixelsLeft) {
                    return;
                }
                pixelsLeft -= glyph.coverage.size();
                pen.x += glyph.before;
                stamp(glyph, pen + glyph.corner, image);
                pen.x += glyph.after;
            }
        }
    }

private:
    [[nodiscard]] const Typeface::Glyph& glyphFor(char32_t code) const {
        static const Typeface::Glyph kUnknown;
        const auto found = face_.glyphs.find(code);
        return found == face_.glyphs.end() ? kUnknown : found->second;
    }

    std::u32string_view takeLine() {
        constexpr std::u32string_view kBreaks = U" \t,.;";
        std::size_t end = 0;
        for (int pen = 0; end < rest_.size() && rest_[end] != '\n' && pen > -kEndlessLine; ++end) {
            const Typeface::Glyph& glyph = glyphFor(rest_[end]);
            if (end > 0 && pen + glyph.before + std::max(glyph.after, glyph.corner.x + glyph.size.x) >= box_.x) {
                break;
            }
            pen += glyph.before + glyph.after;
        }
        std::size_t next = end + 1;
        if (end < rest_.size() && rest_[end] != '\n') {
            std::size_t gap = rest_.find_last_of(kBreaks, end);
            while (gap != std::u32string_view::npos && gap > 0 && rest_.substr(gap, 2) == U"..") {
                gap = rest_.find_last_of(kBreaks, gap - 1);
            }
            const bool inWord = gap == std::u32string_view::npos || gap == 0;
            splitsWord_ |= inWord;
            end = inWord ? end : gap + (rest_[gap] == ' ' || rest_[gap] == '\t' ? 0 : 1);
            next = rest_.find_first_not_of(kBreaks, end);
        }
        const std::u32string_view line = rest_.substr(0, end);
        rest_.remove_prefix(std::min(next, rest_.size()));
        return line;
    }

    [[nodiscard]] int indentOf(std::u32string_view line) const {
        if (lettering_.justify == Lettering::Justify::Left || !lettering_.box) {
            return line.empty() ? 0 : -glyphFor(line.front()).before;
        }
        int spare = box_.x;
        for (const char32_t code : line) {
            spare -= glyphFor(code).before + glyphFor(code).after;
        }
        return lettering_.justify == Lettering::Justify::Center ? spare / 2 : spare;
    }

    void stamp(const Typeface::Glyph& glyph, Extent corner, Image& image) const {
        const Extent end = glm::min(glyph.size, image.size - corner);
        for (int y = std::max(-corner.y, 0); y < end.y; ++y) {
            for (int x = std::max(-corner.x, 0); x < end.x; ++x) {
                if (const std::uint8_t coverage = glyph.coverage[y * glyph.size.x + x]; coverage > 0) {
                    Rgba& pixel = image.at(corner.x + x, corner.y + y);
                    pixel = toRgba(inked(vec4(pixel) / 255.0F, static_cast<float>(coverage) / 255));
                }
            }
        }
    }

    [[nodiscard]] vec4 inked(const vec4& old, float coverage) const {
        const vec4& ink = lettering_.color;
        const float share = coverage * ink.a;
        if (lettering_.intoAlpha || coverage == 1) {
            return {vec3(ink), share};
        }
        if (lettering_.font || share <= 0) {
            return {glm::mix(vec3(old), vec3(ink), share), old.a};
        }
        // Our thin strokes seldom cover a whole pixel, and by the engine's rule would vanish from a clear canvas.
        const float alpha = glm::mix(old.a, 1.0F, share);
        return {glm::mix(vec3(old), vec3(ink), share / alpha), alpha};
    }

    const Lettering& lettering_;
    Typeface face_;
    Extent box_;
    std::u32string_view rest_;
    std::vector<std::pair<std::u32string_view, int>> lines_; ///< Each with its baseline.
    bool splitsWord_ = false;
};

/// At the largest size, up to the one asked for, at which the text fits.
Typesetter setInOwnFont(const Lettering& lettering, const std::u32string& text) {
    constexpr float kLeastEmPixels = 6;
    float emPixels = static_cast<float>(std::clamp(lettering.points, 1, 255)) * 4 / 3;
    while (true) {
        Typesetter setter(lettering, ownTypeface(emPixels, text), text);
        if (setter.fits() || emPixels <= kLeastEmPixels) {
            return setter;
        }
        emPixels *= 0.92F;
    }
}

Image letteredPicture(const Lettering& lettering) {
    // The fonts of Uru are in the order of Windows-1252 themselves.
    std::u32string text = codePointsOf(lettering.font ? lettering.text : withWindowsPunctuation(lettering.text));
    std::erase(text, U'\r');
    const Typesetter setter =
        lettering.font ? Typesetter(lettering, typefaceOf(*lettering.font, text), text) : setInOwnFont(lettering, text);
    Image image(lettering.size, toRgba(lettering.background));
    setter.drawOn(image);
    return image;
}

} // namespace

Extent Canvas::wholeSize() const {
    return {std::bit_ceil<unsigned>(stored->size.x), std::bit_ceil<unsigned>(stored->size.y)};
}

Image Canvas::picture() const {
    if (lettering) {
        return letteredPicture(*lettering);
    }
    const Rgba blank(0, 0, 0, stored->hasAlpha ? 0 : 255);
    if (stored->initialArgb.empty() || stored->initialArgb.size() != areaOf(stored->size)) {
        return Image({1, 1}, blank);
    }
    Image image(wholeSize(), blank);
    auto next = stored->initialArgb.begin();
    for (int y = 0; y < stored->size.y; ++y) {
        for (int x = 0; x < stored->size.x; ++x) {
            image.at(x, y) = fromArgb(*next++ | (stored->hasAlpha ? 0 : 0xFF000000));
        }
    }
    return image;
}

} // namespace ageview::scene
