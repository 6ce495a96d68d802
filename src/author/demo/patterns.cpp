#include "author/demo/patterns.h"

#include "author/demo/noise.h"

#include <algorithm>

namespace ageview::author::demo::pattern {
namespace {

constexpr vec3 kSandstone{0.93F, 0.86F, 0.76F};
constexpr vec3 kGold{1, 0.8F, 0.4F};
constexpr vec3 kLapis{0.13F, 0.22F, 0.46F};

float grain(vec2 uv) {
    return lotOf(uv * 512.0F) - 0.5F;
}

/// 1 on a line of this half-width, and 0 beside it.
float line(float distance, float halfWidth) {
    return ramp(1.4F * halfWidth, 0.6F * halfWidth, std::abs(distance));
}

vec2 polar(vec2 offset) {
    return {glm::length(offset), std::atan2(offset.y, offset.x) / (2 * kPi)};
}

/// Rises from 0 to 1 and falls again, `count` times in a turn.
float zigzag(float turns, float count) {
    return 2 * std::abs(glm::fract(turns * count) - 0.5F);
}

} // namespace

vec4 dressedStone(vec2 uv) {
    return {kSandstone * (0.95F + 0.16F * mottle(uv, vec2(4), 5) + 0.07F * grain(uv)), 1};
}

vec4 masonry(vec2 uv) {
    const vec2 worn = uv + 0.004F * mottle(uv, vec2(24), 2);
    const float course = glm::mod(std::floor(7 * worn.y), 7.0F);
    const float blocks = lotOf({course, 1}) < 0.5F ? 3 : 4;
    const vec2 place(blocks * worn.x + lotOf({course, 2}), 7 * worn.y);
    const float lot = lotOf({glm::mod(std::floor(place.x), blocks), course});
    const vec2 toEdge = (0.5F - glm::abs(glm::fract(place) - 0.5F)) / vec2(blocks, 7);
    const float joint = std::min(toEdge.x, toEdge.y);
    const vec3 block = glm::mix(vec3(0.76F, 0.78F, 0.82F), vec3(1.03F, 0.99F, 0.94F), lot) *
                       (1.03F - 0.1F * glm::fract(place.y)) * (0.88F + 0.12F * ramp(0, 0.025F, joint));
    return dressedStone(uv) * vec4(glm::mix(vec3(0.45F), block, ramp(0.001F, 0.007F, joint)), 1);
}

vec4 paving(vec2 uv) {
    const Tile flag = tileAt(uv + 0.008F * mottle(uv, vec2(12), 2), vec2(5));
    const vec3 stone = vec3(dressedStone(uv)) * (0.74F + 0.22F * flag.lot);
    return {glm::mix(vec3(0.3F, 0.33F, 0.22F), stone, ramp(0.01F, 0.07F, flag.toEdge)), 1};
}

vec4 rock(vec2 uv) {
    const float rough = mottle(uv, vec2(5), 6);
    const Tile block = tileAt(uv + 0.06F * rough, {3, 7});
    const float crack = line(block.toEdge, 0.03F) * ramp(-0.1F, 0.2F, mottle(uv, vec2(3), 1));
    const float tone = 0.64F + 0.12F * block.lot + 0.26F * rough + 0.16F * mottle(uv, {3, 30}, 2) + 0.08F * grain(uv);
    const float lichen = ramp(0.2F, 0.4F, mottle(uv + 0.5F, vec2(7), 4));
    return {glm::mix(vec3(1, 0.95F, 0.92F), vec3(0.98F, 1, 0.66F), lichen) * tone * (1 - 0.45F * crack), 1};
}

vec4 turf(vec2 uv) {
    const vec3 color = glm::mix(vec3(0.36F, 0.55F, 0.25F), vec3(0.62F, 0.66F, 0.3F), 0.5F + mottle(uv, vec2(3)));
    return {color * (0.95F + 0.3F * mottle(uv, vec2(48), 2) + 0.2F * grain(uv)), 1};
}

vec4 sand(vec2 uv) {
    const Tile pebble = tileAt(uv, vec2(40));
    const float stone = pebble.lot < 0.12F ? ramp(0.2F, 0.45F, pebble.toEdge) : 0;
    return {vec3(0.88F, 0.77F, 0.6F) * (0.95F + 0.14F * mottle(uv, vec2(5)) + 0.12F * grain(uv) - 0.25F * stone), 1};
}

vec4 timber(vec2 uv) {
    const float fibre = mottle(uv + vec2(0, 0.02F * mottle(uv, vec2(3), 2)), {2, 40}, 3);
    return {vec3(0.68F, 0.57F, 0.48F) * (0.9F + 0.35F * fibre + 0.2F * mottle(uv, vec2(3))), 1};
}

vec4 copper(vec2 uv) {
    const float streaks = mottle(uv, {14, 2}) + mottle(uv, vec2(4));
    const vec3 color = glm::mix(vec3(0.46F, 0.84F, 0.74F), vec3(0.4F, 0.56F, 0.5F), ramp(-0.3F, 0.6F, streaks));
    return {color * (1 - 0.25F * ramp(0.92F, 1, zigzag(uv.y, 4))), 1};
}

vec4 starryVault(vec2 uv) {
    const Tile cell = tileAt(uv, vec2(6));
    const vec2 star = polar(uv - cell.center);
    const float reach = (0.008F + 0.02F * cell.lot * cell.lot) * (0.4F + std::pow(zigzag(star.y, 4), 3.0F));
    return {glm::mix(kLapis * (1.3F + 0.5F * mottle(uv, vec2(3))), kGold, line(star.x, reach)), 1};
}

vec4 compassFloor(vec2 uv) {
    const vec2 place = polar(2.0F * uv - 1.0F);
    const float radius = place.x;
    const Tile tessera = tileAt(uv, vec2(120));
    const vec2 middle = polar(2.0F * tessera.center - 1.0F);
    vec3 color = middle.x < 0.66F ? kLapis * 1.5F : kSandstone;
    if (middle.x < 0.25F + 0.4F * zigzag(middle.y, 12)) {
        color = glm::fract(12 * middle.y) < 0.5F ? kSandstone : vec3(0.8F, 0.56F, 0.3F);
    } else if (middle.x > 0.72F && middle.x < 0.72F + 0.09F * zigzag(middle.y, 36)) {
        color = {0.66F, 0.3F, 0.22F};
    }
    color *= (0.86F + 0.14F * tessera.lot) * (0.72F + 0.28F * ramp(0, 0.25F, tessera.toEdge));
    return {glm::mix(color, 0.8F * kGold, line(radius - 0.69F, 0.012F) + line(radius - 0.84F, 0.012F)), 1};
}

vec4 stainedGlass(vec2 uv) {
    // A sun over the sea, in a window three times as high as it is wide.
    const Tile pane = tileAt(uv, {6, 17});
    const vec2 sun = polar((uv - vec2(0.5F, 0.3F)) * vec2(1, 3));
    const float swell = uv.y + 0.012F * std::sin(4 * kPi * uv.x);
    vec3 color = glm::mix(vec3(1, 0.72F, 0.25F), vec3(0.9F, 0.25F, 0.22F), ramp(0.3F, 1.1F, sun.x + 0.4F * pane.lot));
    float lead = line(pane.toEdge, 0.05F);
    if (sun.x < 0.27F) {
        color = {1, 0.95F, 0.62F};
        lead = sun.x > 0.15F ? line(zigzag(sun.y, 16) * sun.x, 0.03F) : line(sun.x - 0.14F, 0.01F);
    } else if (swell > 0.625F) {
        color = glm::mix(vec3(0.12F, 0.32F, 0.85F), vec3(0.25F, 0.85F, 0.8F),
                         lotOf({std::floor(16 * swell), 4 * pane.lot}));
        lead = std::max(lead, ramp(0.8F, 0.92F, zigzag(swell, 16)));
    }
    lead = std::max({lead, line(sun.x - 0.27F, 0.018F), line(std::abs(uv.x - 0.5F) - 0.5F, 0.04F)});
    return {glm::mix(color * (0.95F + 0.25F * mottle(uv, {6, 12})), vec3(0.08F, 0.06F, 0.06F), lead), 0.94F};
}

vec4 needles(vec2 uv) {
    float cover = 0;
    float tone = 0.8F;
    for (int i = 0; i < 26; ++i) {
        const vec2 lots(lotOf({i, 1}), lotOf({i, 2}));
        const vec2 sprig = polar(uv - 0.5F - 0.35F * std::sqrt(lots.x) * vec2(outwards(2 * kPi * lots.y)));
        if (sprig.x < 0.045F + 0.095F * zigzag(sprig.y + lots.x, 13)) {
            cover = 1;
            tone = 0.62F + 0.25F * lotOf({i, 3}) + 2 * sprig.x;
        }
    }
    return {vec3(0.36F, 0.54F, 0.34F) * tone, cover};
}

vec4 tufts(vec2 uv) {
    const bool flowering = uv.x > 0.5F;
    const vec2 place(glm::fract(2 * uv.x) - 0.5F, 1 - uv.y);
    vec4 color(glm::mix(vec3(0.32F, 0.48F, 0.26F), vec3(0.7F, 0.7F, 0.42F), place.y), 0);
    for (int i = 0; i < 22; ++i) {
        const float root = 0.5F * (lotOf({i, 1}) - 0.5F);
        const float height = 0.45F + 0.48F * lotOf({i, 2});
        const float lean = 0.4F * root + 0.2F * (lotOf({i, 3}) - 0.5F);
        const float along = place.y / height;
        const float aside = std::abs(place.x - root - lean * along * along);
        if (flowering && i % 3 == 0 && glm::distance(place, {root + lean, height}) < 0.035F) {
            return i % 2 == 0 ? vec4(1, 0.95F, 0.92F, 1) : vec4(0.95F, 0.6F, 0.95F, 1);
        }
        color.a = aside < 0.016F * (1 - along * along) ? 1 : color.a;
    }
    return color;
}

vec4 paper(vec2 uv) {
    return {vec3(0.95F, 0.87F, 0.68F) * (0.95F + 0.14F * mottle(uv, vec2(3), 4)), 1};
}

vec4 handwriting(vec2 uv) {
    constexpr float kLines = 14;
    const float row = std::floor(uv.y * kLines);
    const vec2 place(uv.x, row / kLines);
    const float stroke = glm::fract(uv.y * kLines) - 0.5F - 0.55F * mottle(place, {60, kLines}, 1);
    const bool inWord =
        mottle(place, {9, kLines}, 1) > -0.2F && std::abs(uv.x - 0.5F) < 0.36F && row > 1 && row < kLines - 2;
    return glm::mix(paper(uv), vec4(0.2F, 0.12F, 0.08F, 1), inWord ? line(stroke, 0.1F) : 0);
}

vec4 clouds(vec2 uv) {
    const vec2 blown = uv + 0.05F * mottle(uv, vec2(5), 2);
    const float depth = mottle(blown, {3, 5}, 6);
    // Thin edges catch the light.
    return {glm::mix(vec3(1), vec3(0.52F, 0.52F, 0.72F), ramp(0.1F, 0.55F, depth)), ramp(0, 0.36F, depth)};
}

vec4 glow(vec2 uv) {
    const float radius = 2 * glm::distance(uv, vec2(0.5F));
    return {1, 1, 1, ramp(1, 0, radius) / (1 + 10 * radius * radius)};
}

} // namespace ageview::author::demo::pattern
