#include "format/node_file.h"

#include "format/cipher.h"
#include "format/reader.h"
#include "format/text_file.h"

#include <fmt/format.h>

namespace ageview::format {

std::vector<TravelPoint> parseNodeFile(ByteView file) {
    constexpr std::uint32_t kVersion = 5;
    const Bytes plain = decrypt(contentOf(file));
    Reader in(plain, Game::Eoa);
    if (const std::uint32_t version = in.u32(); version != kVersion) {
        in.fail(fmt::format("this is version {} of the format, and only {} is known", version, kVersion));
    }
    std::vector<TravelPoint> points(in.count(16));
    for (TravelPoint& point : points) {
        point.position = in.finiteVec3();
        point.neighbours.resize(in.count(17));
        for (std::uint32_t& neighbour : point.neighbours) {
            neighbour = in.u32();
            if (neighbour >= points.size()) {
                in.fail(fmt::format("a path leads to point {} of {}", neighbour, points.size()));
            }
            in.skip(13); // Its kind, and a direction.
        }
    }
    return points;
}

} // namespace ageview::format
