#pragma once

#include <array>
#include <string_view>

namespace ageview::format {

/// The five versions of the page format.
enum class Game {
    Prime, ///< Uru: Ages Beyond Myst
    Pots,  ///< Uru: The Path of the Shell, Complete Chronicles
    Moul,  ///< Myst Online: Uru Live
    Eoa,   ///< Myst V: End of Ages, Crowthistle
    Hex,   ///< Cosmic Osmo's Hex Isle
};

inline constexpr std::array kAllGames{Game::Prime, Game::Pots, Game::Moul, Game::Eoa, Game::Hex};

constexpr bool isClassic(Game game) {
    return game == Game::Prime || game == Game::Pots;
}

/// Myst V and Hex Isle, which descend from one later branch of the engine.
constexpr bool isNew(Game game) {
    return game == Game::Eoa || game == Game::Hex;
}

/// Whether a byte before each matrix says if it is stored at all.
constexpr bool hasMatrixFlag(Game game) {
    return game == Game::Moul || game == Game::Hex;
}

constexpr std::string_view nameOf(Game game) {
    constexpr std::array<std::string_view, 5> kNames{"prime", "pots", "moul", "eoa", "hex"};
    return kNames[static_cast<std::size_t>(game)];
}

} // namespace ageview::format
