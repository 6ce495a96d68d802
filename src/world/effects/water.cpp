#include "world/effects/water.h"

#include "base/random.h"

namespace ageview::world {
namespace {

constexpr double kWaveGravity = 30;

float fraction(double turns) {
    return static_cast<float>(turns - std::floor(turns));
}

/// Opacity, reflection and the height of the waves.
vec3 byDepth(const format::WaveSet& set, float depth) {
    return glm::mix(set.shallow, set.deep, (depth + set.depthOffset) / glm::max(set.depthFalloff, 1e-3F));
}

} // namespace

std::array<Breaker, 3> breakersOf(const format::Foam& foam, double seconds) {
    std::array<std::pair<double, Breaker>, 3> byBirth{};
    Random rates(3);
    for (std::size_t place = 0; place < byBirth.size(); ++place) {
        const double life = kPi * 3.0 * std::max(foam.period, 1e-3F) * (1 + rates.unit()) / (place == 1 ? 1.5 : 1);
        const double generation = std::floor(seconds / life);
        Random random(3 * static_cast<std::uint64_t>(std::fmod(std::abs(generation), 1e9)) + place);
        Breaker breaker{std::sin(kPi * fraction(seconds / life)), random.unit()};
        for (int i = 0; i < 4; ++i) {
            breaker.turns[i] = static_cast<float>(i == 0 ? 1 + random.below(2) : 3 + random.below(7));
            breaker.amplitudes[i] = (1 + random.unit()) / (8 * breaker.turns[i]);
            breaker.phasesRadians[i] = 2 * kPi * random.unit();
        }
        byBirth[place] = {generation * life, breaker};
    }
    std::ranges::stable_sort(byBirth, {}, &std::pair<double, Breaker>::first);
    return {byBirth[0].second, byBirth[1].second, byBirth[2].second};
}

float waterHeight(const Water& water, const Pose& pose) {
    return water.reference ? pose.objects[water.reference][3].z : water.settings->height;
}

WaterSurface surfaceOf(const Water& water, const Pose& pose) {
    const format::WaveSet& set = *water.settings;
    const vec3 wind = water.reference ? -vec3(pose.objects[water.reference][1]) : set.wind;
    const vec2 w = -unitOr(wind * vec3(1, 1, 0), {0, 1, 0});
    const float steepness = set.swell.amplitudeOverLength;
    WaterSurface surface{waterHeight(water, pose), w, steepness > 0 ? set.swell.chop / (8 * kPi * steepness) : 0};

    Random random(7);
    for (WaterSurface::Swell& swell : surface.swells) {
        const float length = std::max(random.between(set.swell.minLength, set.swell.maxLength), 1e-3F);
        const float angle = std::atan2(w.y, w.x) + random.within(set.swell.spreadRadians);
        const double turns = pose.seconds() * std::sqrt(kWaveGravity * 2 * kPi / length) / (2 * kPi);
        swell = {{std::cos(angle), std::sin(angle)}, length, steepness * length / 4, 2 * kPi * fraction(turns)};
    }
    for (float step = 0; WaterSurface::Ripple & ripple : surface.ripples) {
        const float length = std::max(glm::mix(set.ripples.minLength, set.ripples.maxLength, step++ / 15), 1e-3F);
        const float a = random.within(set.ripples.spreadRadians);
        const vec2 direction(w.y * std::sin(a) - w.x * std::cos(a), w.x * std::sin(a) + w.y * std::cos(a));
        ripple.turnsInTile = glm::round(direction * set.rippleScale / length);
        ripple.phaseTurns =
            fraction(random.unit() -
                     pose.seconds() * std::sqrt(2 * kPi * kWaveGravity * glm::length(ripple.turnsInTile) / 256) / 3);
    }
    return surface;
}

float riseAt(const WaterSurface& surface, vec2 place) {
    float rise = 0;
    for (const WaterSurface::Swell& swell : surface.swells) {
        rise +=
            swell.amplitude * std::sin(2 * kPi / swell.length * glm::dot(swell.direction, place) + swell.phaseRadians);
    }
    return rise;
}

float opacityAt(const Water& water, const Pose& pose, float bedHeight) {
    return saturate(byDepth(*water.settings, waterHeight(water, pose) - bedHeight).x);
}

float reflectionAt(const Water& water, const Pose& pose, float bedHeight) {
    return saturate(byDepth(*water.settings, waterHeight(water, pose) - bedHeight).y);
}

Box reachOfWater(const Water& water, const Pose& pose, Box bed) {
    if (bed.empty()) {
        return bed;
    }
    const format::Waves& swell = water.settings->swell;
    const float longest = std::max(std::abs(swell.maxLength), std::abs(swell.minLength));
    const float rise = std::abs(swell.amplitudeOverLength) * longest + 0.2F;
    const vec2 sway(std::abs(swell.chop) * longest / (8 * kPi));
    const float height = waterHeight(water, pose);
    return Box{{vec2(bed.min) - sway, std::max(bed.min.z, height - rise)},
               {vec2(bed.max) + sway, std::max(bed.max.z + 0.2F, height + rise)}}
        .transformed(mat4(1));
}

} // namespace ageview::world
