#include "export/dds.h"

namespace ageview::exports {
namespace {

/// As Microsoft documents it, with the magic number in front.
struct Header {
    std::array<char, 4> magic{'D', 'D', 'S', ' '};
    std::uint32_t size = 124;
    std::uint32_t flags = 0x1 | 0x2 | 0x4 | 0x1000 | 0x20000; // caps, height, width, pixel format, levels
    std::uint32_t height = 0;
    std::uint32_t width = 0;
    std::uint32_t pitchOrBytes = 0;
    std::uint32_t depth = 0;
    std::uint32_t levels = 0;
    std::array<std::uint32_t, 11> reserved{};
    std::uint32_t formatSize = 32;
    std::uint32_t formatFlags = 0;
    std::array<char, 4> fourCc{};
    std::array<std::uint32_t, 5> bitsAndMasks{};
    std::array<std::uint32_t, 5> caps{0x1000}; // a texture
};
static_assert(sizeof(Header) == 128);

Header headerFor(const format::Texels& face, bool cube) {
    const format::Level& top = face.levels.front();
    Header header{.height = static_cast<std::uint32_t>(top.size.y),
                  .width = static_cast<std::uint32_t>(top.size.x),
                  .levels = static_cast<std::uint32_t>(face.levels.size())};
    if (face.dxt) {
        header.flags |= 0x80000; // the size of the top level
        header.pitchOrBytes = static_cast<std::uint32_t>(top.bytes.size());
        header.formatFlags = 0x4; // a four-letter code
        std::ranges::copy(nameOf(*face.dxt), header.fourCc.begin());
    } else {
        header.flags |= 0x8; // the size of a row
        header.pitchOrBytes = 4 * header.width;
        header.formatFlags = 0x40 | 0x1; // colour and alpha
        header.bitsAndMasks = {32, 0x00FF0000, 0x0000FF00, 0x000000FF, 0xFF000000};
    }
    header.caps[0] |= (face.levels.size() > 1 ? 0x400008 : 0) | (cube ? 0x8 : 0);
    header.caps[1] = cube ? 0xFE00 : 0; // all six faces
    return header;
}

} // namespace

Bytes encodeDds(const std::vector<format::Texels>& faces) {
    const bool cube = faces.size() == 6;
    const auto header = std::bit_cast<std::array<std::uint8_t, sizeof(Header)>>(headerFor(faces.front(), cube));
    Bytes file(header.begin(), header.end());
    // Direct3D's order is +X, -X, +Y, -Y, +Z, -Z, with Y up.
    for (const std::size_t face : cube ? std::vector<std::size_t>{1, 0, 4, 5, 2, 3} : std::vector<std::size_t>{0}) {
        for (const format::Level& level : faces[face].levels) {
            file.insert(file.end(), level.bytes.begin(), level.bytes.end());
        }
    }
    for (std::size_t pixel = sizeof(Header); !faces.front().dxt && pixel < file.size(); pixel += 4) {
        std::swap(file[pixel], file[pixel + 2]);
    }
    return file;
}

} // namespace ageview::exports
