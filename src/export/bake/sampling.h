// Bilinear filtering. It is inline, and in whole numbers, because it is most of the time that baking takes.
#pragma once

#include "base/geometry.h"
#include "base/image.h"

namespace ageview::exports {

/// The two texels nearest to a coordinate, and the second's share in 256ths.
struct Neighbours {
    int low;
    int high;
    unsigned share;
};

inline Neighbours neighboursOf(float coordinate, int size, bool clamps) {
    const float within = saturate(clamps ? coordinate : coordinate - std::floor(coordinate));
    const auto place = static_cast<int>(within * static_cast<float>(256 * size) + 128.5F);
    const int next = place >> 8;
    return {next > 0 ? next - 1 : clamps ? 0 : size - 1, next < size ? next : clamps ? size - 1 : 0, place & 255U};
}

/// Each channel in 16 bits, so that one multiplication scales all four. Filtering is most of the time that baking
/// takes.
inline std::uint64_t spread(Rgba texel) {
    return texel.r | std::uint64_t{texel.g} << 16 | std::uint64_t{texel.b} << 32 | std::uint64_t{texel.a} << 48;
}

inline std::uint64_t mixed(std::uint64_t a, std::uint64_t b, unsigned share) {
    return (a * (256 - share) + b * share + 0x0080'0080'0080'0080) >> 8 & 0x00FF'00FF'00FF'00FF;
}

inline vec4 sample(const Image& image, vec2 uv, glm::bvec2 clamps) {
    const Neighbours x = neighboursOf(uv.x, image.size.x, clamps.x);
    const Neighbours y = neighboursOf(uv.y, image.size.y, clamps.y);
    const auto row = [&](int at) { return mixed(spread(image.at(x.low, at)), spread(image.at(x.high, at)), x.share); };
    const std::uint64_t texel =
        x.share + y.share == 0 ? spread(image.at(x.low, y.low)) : mixed(row(y.low), row(y.high), y.share);
    return vec4(glm::ivec4(texel & 255, texel >> 16 & 255, texel >> 32 & 255, texel >> 48)) * (1 / 255.0F);
}

} // namespace ageview::exports
