#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>

namespace ageview::exports {

enum class Flavour {
    AsItLooks,  ///< All light is baked in, and materials are unlit.
    Relighting, ///< Materials have their own colour alone, and take light.
};

/// How much one span may add to a file, so that a large age stays within bounds.
struct Allowance {
    int tileSide = 2048;             ///< Of a baked texture that spans can share.
    std::size_t ownTexels = 4 << 20; ///< In a baked texture of its own.
    std::size_t triangles = 60'000;  ///< Beyond those that it has.
};

/// What glTF cannot hold of a material.
enum class Loss : std::uint8_t {
    Adding,
    Multiplying,
    Reflection,
    ViewMapping,
    Highlights,
    Bumps,
    Animation,
    Waves,
    Sharpness,
    Repeat,
    DepthRules,
    Wireframe,
    Passes,
};

using Losses = std::set<Loss>;

/// In a few words each, for the user.
std::string describe(const Losses& losses);

} // namespace ageview::exports
