#include "base/text.h"

#include "base/error.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>

namespace ageview {
namespace {

bool sameLetter(char a, char b) {
    return lowercase(a) == lowercase(b);
}

/// Unicode's controls of direction, and its separators of lines and paragraphs.
bool steersLayout(char32_t c) {
    return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

} // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = lowercase(c);
    }
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, sameLetter);
}

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix) {
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

bool endsWithIgnoringCase(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

bool containsIgnoringCase(std::string_view text, std::string_view part) {
    return part.empty() || !std::ranges::search(text, part, sameLetter).empty();
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    const char* const end = text.data() + text.size();
    Number value{};
    const auto isWhole = [&](auto result) { return result.ec == std::errc() && result.ptr == end; };
    if constexpr (std::is_floating_point_v<Number>) { // Apple's library has no from_chars for these.
        return isWhole(fast_float::from_chars(text.data(), end, value)) && std::isfinite(value) ? std::optional(value)
                                                                                                : std::nullopt;
    } else {
        return isWhole(std::from_chars(text.data(), end, value)) ? std::optional(value) : std::nullopt;
    }
}
template std::optional<int> parseNumber(std::string_view);
template std::optional<std::uint32_t> parseNumber(std::string_view);
template std::optional<std::int64_t> parseNumber(std::string_view);
template std::optional<float> parseNumber(std::string_view);
template std::optional<double> parseNumber(std::string_view);

double shortest(float value) {
    return parseNumber<double>(fmt::format("{}", value)).value_or(0);
}

std::string toUtf8(std::string_view bytes) {
    if (::utf8::is_valid(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    for (const char byte : bytes) {
        ::utf8::append(char32_t{static_cast<unsigned char>(byte)}, text);
    }
    return text;
}

std::string toUtf8(std::u16string_view text) {
    try {
        return ::utf8::utf16to8(text);
    } catch (const ::utf8::exception&) {
        throw Error("the text is not valid UTF-16: it holds half of a surrogate pair");
    }
}

std::u32string codePointsOf(std::string_view bytes) {
    return ::utf8::utf8to32(toUtf8(bytes));
}

std::string withWindowsPunctuation(std::string_view text) {
    constexpr std::u32string_view kFrom128 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    std::string result;
    for (const char32_t c : codePointsOf(text)) {
        ::utf8::append(c >= 128 && c - 128 < kFrom128.size() ? kFrom128[c - 128] : c, result);
    }
    return result;
}

std::string printable(std::string_view bytes) {
    std::string result;
    for (const char32_t c : codePointsOf(bytes)) {
        if (c < 0x20 || (c >= 0x7F && c < 0xA0)) {
            result += fmt::format("\\x{:02X}", std::uint32_t{c});
        } else if (steersLayout(c)) {
            result += fmt::format("\\u{:04X}", std::uint32_t{c});
        } else {
            ::utf8::append(c, result);
        }
    }
    return result;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace ageview
