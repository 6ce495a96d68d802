#pragma once

#include "base/geometry.h"

#include <cstdint>

namespace ageview {

/// Random numbers that depend on the seed alone, on every system, and cost nothing to start. This is SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed * 0xD1342543DE82EF95) {}

    std::uint32_t bits() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return static_cast<std::uint32_t>(z >> 32);
    }

    /// From 0 up to 1.
    float unit() { return static_cast<float>(bits() >> 8) / (1 << 24); }
    float between(float least, float most) { return least + (most - least) * unit(); }
    /// From -`reach` to `reach`.
    float within(float reach) { return between(-reach, reach); }
    std::size_t below(std::size_t count) { return bits() % count; }

private:
    std::uint64_t state_;
};

} // namespace ageview
