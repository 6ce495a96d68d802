#include "author/demo/noise.h"

#include "base/random.h"

#include <glm/gtc/noise.hpp>

#include <algorithm>

namespace ageview::author::demo {

float mottle(vec2 place, vec2 cells, int layers) {
    float sum = 0;
    float weight = 0.7F;
    for (int layer = 0; layer < layers; ++layer) {
        place += vec2(0.37F, 0.61F);
        sum += weight * glm::perlin(place * cells, cells);
        cells *= 2;
        weight *= 0.55F;
    }
    return sum;
}

float lotOf(vec2 cell) {
    return Random(static_cast<std::uint64_t>(std::lround(cell.x) * 7919 + std::lround(cell.y))).unit();
}

Tile tileAt(vec2 place, vec2 cells) {
    const vec2 point = place * cells;
    Tile tile{};
    float nearest = kInfinity;
    float second = kInfinity;
    for (int i = 0; i < 9; ++i) {
        const vec2 cell = glm::floor(point) + vec2(glm::ivec2(i % 3, i / 3) - 1);
        const vec2 wrapped = glm::mod(cell, cells);
        const vec2 center = cell + 0.1F + 0.8F * vec2(lotOf(wrapped + 100.0F), lotOf(wrapped + 200.0F));
        const float distance = glm::distance(point, center);
        second = std::min(second, std::max(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            tile = {0, lotOf(wrapped), center / cells};
        }
    }
    tile.toEdge = second - nearest;
    return tile;
}

} // namespace ageview::author::demo
