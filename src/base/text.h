#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text helpers. None depends on the locale, and "case" always means ASCII case, as in the engine.
namespace ageview {

constexpr char lowercase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
std::string lowercase(std::string_view text);

bool equalsIgnoringCase(std::string_view a, std::string_view b);
bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);
bool endsWithIgnoringCase(std::string_view text, std::string_view suffix);
bool containsIgnoringCase(std::string_view text, std::string_view part);

std::string_view trim(std::string_view text);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The finite decimal number that the whole text spells, if it does. For int, uint32_t, int64_t, float and double.
template <class Number>
std::optional<Number> parseNumber(std::string_view text);

/// The double that prints as the float does: 0.2, not 0.20000000298.
double shortest(float value);

/// Valid UTF-8 as it is; anything else read as Latin-1, which older exporters wrote.
std::string toUtf8(std::string_view bytes);

/// The same for a stored string that ends at its first NUL, if it has one.
inline std::string toUtf8UpToNul(std::string_view bytes) {
    return toUtf8(bytes.substr(0, bytes.find('\0')));
}

/// Throws Error if the text is not valid UTF-16.
std::string toUtf8(std::u16string_view text);

/// Of what `toUtf8` makes of the bytes.
std::u32string codePointsOf(std::string_view bytes);

/// Text that was written in Windows-1252 and read as Latin-1 has controls where its dashes and quotation marks were.
std::string withWindowsPunctuation(std::string_view text);

/// `toUtf8`, with controls spelled out so that they cannot steer a terminal or reorder the text around them.
std::string printable(std::string_view bytes);

/// "1 page", "2 pages".
std::string counted(std::size_t count, std::string_view noun);

} // namespace ageview
