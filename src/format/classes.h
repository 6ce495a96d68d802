#pragma once

#include "format/game.h"

#include <cstdint>
#include <optional>
#include <string>

namespace ageview::format {

/// A Plasma class, the same in every version. An index that no table knows is kept, offset by `Unknown`.
enum class Class : std::uint32_t {
#define CLASS(name, ...) name,
#include "format/classes.def"
#undef CLASS
    None,
    Unknown = 0x10000,
};

/// Stands in a file for an embedded object that is absent.
constexpr std::uint16_t kNullClassIndex = 0x8000;

Class classFromIndex(Game game, std::uint16_t index);

/// Nothing if the class does not exist in that version.
std::optional<std::uint16_t> indexOf(Game game, Class type);

/// The engine's name for it, or "class 0x01FF".
std::string nameOf(Class type);

} // namespace ageview::format
