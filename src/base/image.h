#pragma once

#include "base/bytes.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

namespace ageview {

/// Width and height in pixels.
using Extent = glm::ivec2;

/// Red, green, blue and alpha, in that order in memory.
using Rgba = glm::u8vec4;

inline std::size_t areaOf(Extent size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

inline Rgba fromArgb(std::uint32_t argb) {
    return {argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, argb >> 24};
}

inline std::uint32_t toArgb(Rgba color) {
    return std::uint32_t{color.a} << 24 | color.r << 16 | color.g << 8 | color.b;
}

/// Rounds a colour of 0..1 to bytes.
inline Rgba toRgba(const glm::vec4& color) {
    return {glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F};
}

/// A picture, top row first.
struct Image {
    Extent size{0};
    std::vector<Rgba> pixels;

    Image() = default;
    explicit Image(Extent extent, Rgba fill = {0, 0, 0, 255}) : size(extent), pixels(areaOf(extent), fill) {}

    Rgba& at(int x, int y) { return pixels[areaOf({size.x, y}) + x]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels[areaOf({size.x, y}) + x]; }

    void flipVertically();
};

/// The picture at another size. Each new pixel is the mean of the old ones it covers.
Image resized(const Image& image, Extent size);

/// A PNG file, with an alpha channel only if the picture has use for one.
Bytes encodePng(const Image& image);

/// A JPEG file, without alpha. Above a quality of 90, colour is kept for every pixel and not for every fourth.
Bytes encodeJpeg(const Image& image, int quality = 92);

/// Decodes a JPEG or PNG file. Throws Error if it is damaged or has more than `maxPixels`.
Image decodeImageFile(ByteView file, std::size_t maxPixels);

} // namespace ageview
