#include "author/demo/layout.h"

#include "author/demo/noise.h"
#include "base/parallel.h"

#include <algorithm>
#include <vector>

namespace ageview::author::demo {
namespace {

constexpr float kStairFoot = -64;
constexpr float kStairHead = -24;
constexpr float kSamplesInFoot = 1.5F;
constexpr auto kSamples = static_cast<std::size_t>(kSamplesInFoot * kIslandSide);

float shareOfStairs(vec2 place) {
    return saturate((place.y - kStairFoot) / (kStairHead - kStairFoot));
}

float hill(vec2 place, vec2 center, float top, float foot, float height) {
    return height * ramp(foot, top, glm::distance(place, center));
}

float wildHeight(vec2 place) {
    constexpr float kSeabed = -14;
    const vec2 uv = place / kIslandSide;
    const vec2 bent = place + 16.0F * vec2(mottle(uv, vec2(5), 2), mottle(uv + 0.3F, vec2(5), 2));
    const vec3 hills(hill(bent, {4, 4}, 14, 102, 34), hill(bent, {62, -8}, 0, 78, 31), hill(bent, kBeacon, 2, 36, 22));
    // A high norm is a greatest value with the creases rounded off.
    const float land = std::pow(glm::dot(glm::pow(hills, vec3(6)), vec3(1)), 1.0F / 6) + kSeabed;
    const float rough = land + ramp(kSeabed, 6, land) * 4.5F * mottle(uv, vec2(11), 4);
    const float ledges = std::sin(0.8F * rough + 5 * mottle(uv, vec2(7), 1));
    return rough + ramp(0, 5, land) * 0.9F * ledges;
}

/// Levelled where something is built.
float shapedHeight(vec2 place) {
    float height = wildHeight(place);
    height = glm::mix(height, kBeacon.z - 0.7F, ramp(15, kBeaconRadius, glm::distance(place, vec2(kBeacon))));
    height = glm::mix(height, std::min(height, kTerraceHeight - 3), ramp(38, kTerraceRadius, glm::length(place)));
    return glm::mix(height, stairsAt(shareOfStairs(place)).z - 1.2F, ramp(13, 4.5F, distanceToStairs(place)));
}

/// Heights are asked for millions of times, so they are worked out once, on a grid.
std::vector<float> survey() {
    std::vector<float> heights(kSamples * kSamples);
    parallelFor(kSamples, [&](std::size_t y) {
        for (std::size_t x = 0; x < kSamples; ++x) {
            heights[y * kSamples + x] = shapedHeight(vec2(x, y) / kSamplesInFoot - kIslandSide / 2);
        }
    });
    return heights;
}

/// The trodden way from the stairs to the beacon.
float distanceToTrack(vec2 place) {
    const vec2 start = stairsAt(0.75F);
    const float share = saturate((place.x - start.x) / (kBeacon.x - start.x));
    return glm::distance(place, glm::mix(start, vec2(kBeacon), share) + vec2(0, 2 * std::sin(3 * kPi * share)));
}

} // namespace

vec3 stairsAt(float share) {
    return {glm::mix(-10.0F, 0.0F, ramp(0, 1, share)), glm::mix(kStairFoot, kStairHead, share),
            glm::mix(kJettyEnd.z, kTerraceHeight, share)};
}

float distanceToStairs(vec2 place) {
    return glm::distance(place, vec2(stairsAt(shareOfStairs(place))));
}

float groundHeight(vec2 place) {
    static const std::vector<float> heights = survey();
    const vec2 grid = glm::clamp(place + kIslandSide / 2, 0.0F, kIslandSide - 1) * kSamplesInFoot;
    const float* corner = &heights[static_cast<std::size_t>(grid.y) * kSamples + static_cast<std::size_t>(grid.x)];
    const vec2 share = glm::fract(grid);
    return glm::mix(glm::mix(corner[0], corner[1], share.x), glm::mix(corner[kSamples], corner[kSamples + 1], share.x),
                    share.y);
}

vec3 groundAt(vec2 place) {
    return {place, groundHeight(place)};
}

vec3 groundNormal(vec2 place) {
    const vec3 here = groundAt(place);
    return glm::normalize(glm::cross(groundAt(place + vec2(0.5F, 0)) - here, groundAt(place + vec2(0, 0.5F)) - here));
}

float turfAt(vec2 place) {
    const float fray = mottle(place / kIslandSide, vec2(48), 3);
    return ramp(0.74F, 0.82F, groundNormal(place).z + 0.2F * fray) * ramp(2, 3.5F, groundHeight(place) + 3 * fray);
}

float sandAt(vec2 place) {
    const float fray = mottle(place / kIslandSide, vec2(64), 2);
    const float beach = ramp(2.6F, 1.2F, groundHeight(place) + 2 * fray);
    return std::max(beach, 0.85F * ramp(2.2F, 0.8F, distanceToTrack(place) + 2 * fray));
}

bool isBuiltOn(vec2 place, float margin) {
    return glm::length(place) < kTerraceRadius + margin || distanceToStairs(place) < kStairWidth / 2 + 1 + margin ||
           glm::distance(place, vec2(kBeacon)) < kBeaconRadius + margin;
}

} // namespace ageview::author::demo
