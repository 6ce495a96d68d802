#pragma once

#include "format/classes.h"
#include "format/primitives.h"

namespace ageview::format {

/// Identifies a page throughout a game.
struct Location {
    static constexpr std::uint32_t kNowhere = 0xFFFFFFFF;
    std::uint32_t sequence = kNowhere;
    std::uint16_t flags = 0;

    bool operator==(const Location&) const = default;
};

/// What is unusual in how a key was stored.
struct KeyForm {
    static constexpr std::uint8_t kHasCloneIds = 0x1;
    static constexpr std::uint8_t kHasLoadMask = 0x2;
    static constexpr std::uint8_t kHasNewLoadMask = 0x6; ///< Myst V goes by either of two bits.

    std::uint8_t presence = 0; ///< The flag before a reference, unless that is 1 for an object and 0 for none.
    std::uint8_t contents = 0; ///< The byte that announces the optional parts, unless the load mask alone explains it.
    StringForm name;

    bool operator==(const KeyForm&) const = default;
};

/// The name of a keyed object, or a null reference to one.
struct Key {
    Location location;
    Class type = Class::None;
    std::uint32_t objectId = 0;   ///< Counts from 1 within a class of a page; 0 if unknown.
    std::uint8_t loadMask = 0xFF; ///< The quality settings at which the object exists.
    KeyForm form;
    std::string name;          ///< The bytes as stored: UTF-8 or Latin-1.
    std::uint32_t cloneId = 0; ///< These two mark a copy made at run time.
    std::uint32_t clonePlayerId = 0;

    explicit operator bool() const { return location.sequence != Location::kNowhere; }
    bool operator==(const Key&) const = default;

    /// Ages hold alternatives for each quality setting, and we show the highest.
    [[nodiscard]] bool existsAtBestQuality() const { return (loadMask & 0x08) != 0; }
};

using Keys = std::vector<Key>;

} // namespace ageview::format
