#pragma once

#include "format/classes.h"

#include <vector>

namespace ageview::format {

/// Identifies a page throughout a game.
struct Location {
    static constexpr std::uint32_t kNowhere = 0xFFFFFFFF;
    std::uint32_t sequence = kNowhere;
    std::uint16_t flags = 0;

    bool operator==(const Location&) const = default;
};

/// The name of a keyed object, or a null reference to one.
struct Key {
    Location location;
    Class type = Class::None;
    std::uint32_t objectId = 0;   ///< Counts from 1 within a class of a page; 0 if unknown.
    std::uint8_t loadMask = 0xFF; ///< The quality settings at which the object exists.
    std::string name;             ///< The bytes as stored: UTF-8 or Latin-1.

    explicit operator bool() const { return location.sequence != Location::kNowhere; }
    bool operator==(const Key&) const = default;

    /// Ages hold alternatives for each quality setting, and we show the highest.
    [[nodiscard]] bool existsAtBestQuality() const { return (loadMask & 0x08) != 0; }
};

using Keys = std::vector<Key>;

} // namespace ageview::format
