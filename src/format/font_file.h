#pragma once

#include "format/records/fonts.h"

namespace ageview::format {

/// A .p2f file. Throws Error.
Font parseFontFile(ByteView file);

/// Myst V's Fonts.pfp. Throws Error.
std::vector<Font> parseFontPack(ByteView file);

/// The engine's choice among these, which it never scales; null if it would find none.
const Font* chooseFont(std::span<const Font> fonts, std::string_view face, int points, std::uint32_t flags = 0);

} // namespace ageview::format
