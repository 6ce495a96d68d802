#include "format/classes.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

struct Row {
    const char* name;
    std::array<std::int16_t, kAllGames.size()> indices;
};

constexpr auto kClassCount = static_cast<std::size_t>(Class::None);
constexpr std::array<Row, kClassCount> kRows{{
#define CLASS(name, ...) {#name, {__VA_ARGS__}},
#include "format/classes.def"
#undef CLASS
}};

constexpr std::size_t kIndexLimit = 0x500;

constexpr Class unknownClass(std::size_t index) {
    return static_cast<Class>(static_cast<std::size_t>(Class::Unknown) + index);
}

constexpr auto kClassByIndex = [] {
    std::array<std::array<Class, kIndexLimit>, kAllGames.size()> tables{};
    for (std::size_t game = 0; game < tables.size(); ++game) {
        for (std::size_t index = 0; index < kIndexLimit; ++index) {
            tables[game][index] = unknownClass(index);
        }
        for (std::size_t type = 0; type < kClassCount; ++type) {
            if (const int index = kRows[type].indices[game]; index >= 0) {
                tables[game][index] = static_cast<Class>(type);
            }
        }
    }
    return tables;
}();

std::uint16_t storedIndex(Class unknown) {
    return static_cast<std::uint16_t>(unknown);
}

} // namespace

Class classFromIndex(Game game, std::uint16_t index) {
    if (index < kIndexLimit) {
        return kClassByIndex[static_cast<std::size_t>(game)][index];
    }
    return index == kNullClassIndex ? Class::None : unknownClass(index);
}

std::optional<std::uint16_t> indexOf(Game game, Class type) {
    if (type >= Class::None) {
        return type == Class::None ? kNullClassIndex : storedIndex(type);
    }
    const int index = kRows[static_cast<std::size_t>(type)].indices[static_cast<std::size_t>(game)];
    return index < 0 ? std::nullopt : std::optional(static_cast<std::uint16_t>(index));
}

std::string nameOf(Class type) {
    if (type >= Class::None) {
        return type == Class::None ? "no class" : fmt::format("class 0x{:04X}", storedIndex(type));
    }
    return kRows[static_cast<std::size_t>(type)].name;
}

} // namespace ageview::format
