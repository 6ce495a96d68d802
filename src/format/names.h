#pragma once

#include "format/archive.h"

namespace ageview::format {

/// Each name by its number.
std::map<std::uint32_t, std::string_view> parseNames(Names names);

/// The names of the bits that are set, lowest first. One that has none goes by its value, or past 31 by its number.
std::vector<std::string> namesOfBits(std::span<const std::uint32_t> words, Names names);

} // namespace ageview::format
