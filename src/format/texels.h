#pragma once

#include "format/records/bitmaps.h"

namespace ageview::format {

/// Where one mip level lies in a bitmap's stored bytes.
struct LevelLayout {
    Extent size;
    std::size_t offset;
    std::size_t bytes;
    bool compressed;
};

/// The levels that an uncompressed or DXT bitmap announces, whether or not its bytes reach that far.
std::vector<LevelLayout> levelLayouts(const Mipmap& mipmap);

/// Those of them that are stored whole, and that the engine draws with. None for a JPEG or a PNG.
std::vector<LevelLayout> drawnLevels(const Mipmap& mipmap);

/// A mip level, ready for the GPU.
struct Level {
    Extent size{0};
    Bytes bytes;
};

/// The levels of a picture that the engine draws with, largest first. There is at least one.
struct Texels {
    std::optional<Encoding> dxt; ///< The levels are DXT blocks as stored, or with nothing here `Rgba` pixels.
    std::vector<Level> levels;

    [[nodiscard]] Image image(std::size_t level) const;
    static Texels fromImage(const Image& image);
};

/// Reads a picture from its page. Throws Error if it is damaged or the page has changed.
Texels readTexels(const Mipmap& mipmap);

/// The same for some of its `drawnLevels`, which must follow each other.
Texels readLevels(const Mipmap& mipmap, std::span<const LevelLayout> levels);

/// The same picture as `Rgba` pixels.
Texels decompressed(const Texels& texels);

/// The flags with which libsquish handles a DXT encoding.
int squishFlags(Encoding encoding);

} // namespace ageview::format
