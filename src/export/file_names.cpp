#include "export/file_names.h"

#include "base/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>

namespace ageview::exports {
namespace {

/// Windows keeps these for devices, whatever extension follows.
bool isDeviceName(std::string_view name) {
    const std::string stem = lowercase(name.substr(0, name.find('.')));
    const bool numbered =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return numbered || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// Letters that a file's name may hold. Signs, invisible characters and accents that combine are not among them.
struct Letters {
    char32_t first;
    char32_t last;
    /// The lower case of `first`, which the others follow in order. With 0, case is irregular, and all count as one.
    char32_t lower;
};

constexpr auto kLetters = std::to_array<Letters>({
    {U'0', U'9', U'0'},       {U'A', U'Z', U'a'},       {U'a', U'z', U'a'}, {0xC0, 0xD6, 0xE0}, // Latin
    {0xD8, 0xDE, 0xF8},       {0xDF, 0xF6, 0xDF},       {0xF8, 0xFE, 0xF8}, {0xFF, 0x24F, 0},
    {0x1E00, 0x1EFF, 0},      {0x386, 0x3CE, 0},                           // Greek
    {0x400, 0x40F, 0x450},                                                 // Cyrillic
    {0x410, 0x42F, 0x430},    {0x430, 0x45F, 0x430},    {0x48A, 0x586, 0}, // More Cyrillic, and Armenian
    {0x5D0, 0x5EA, 0x5D0},                                                 // Hebrew
    {0x620, 0x64A, 0x620},                                                 // Arabic
    {0x66E, 0x6D3, 0x66E},    {0x900, 0xEFF, 0x900},                       // The scripts of India, Thai and Lao
    {0x10D0, 0x10FA, 0x10D0},                                              // Georgian
    {0x3041, 0x3096, 0x3041},                                              // Kana
    {0x30A1, 0x30FF, 0x30A1}, {0x3400, 0x9FFF, 0x3400},                    // Han
    {0xAC00, 0xD7A3, 0xAC00},                                              // Hangul
});

const Letters* lettersWith(char32_t c) {
    const auto found = std::ranges::find_if(kLetters, [&](const Letters& it) { return c >= it.first && c <= it.last; });
    return found == kLetters.end() ? nullptr : &*found;
}

/// The same for any two names that a file system could take for one.
std::u32string withoutCase(std::string_view name) {
    std::u32string text = ::utf8::utf8to32(name);
    for (char32_t& c : text) {
        if (const Letters* letters = lettersWith(c)) {
            c = letters->lower == 0 ? U'?' : letters->lower + (c - letters->first);
        }
    }
    return text;
}

std::string withNumber(const std::string& stem, int number) {
    return number == 1 ? stem : fmt::format("{}-{}", stem, number);
}

} // namespace

std::string safeFileName(std::string_view name, std::size_t maxLetters) {
    // File systems allow 255 bytes, and a letter takes up to three.
    const std::size_t maxBytes = 2 * maxLetters;
    const std::u32string text = ::utf8::utf8to32(toUtf8(name)).substr(0, maxLetters);
    std::string safe;
    for (std::size_t i = 0; i < text.size() && safe.size() + 3 <= maxBytes; ++i) {
        const bool inside = i > 0 && i + 1 < text.size();
        ::utf8::append(lettersWith(text[i]) || (inside && (text[i] == '.' || text[i] == '-')) ? text[i] : U'_', safe);
    }
    return safe.empty() || isDeviceName(safe) ? "_" + safe : safe;
}

std::string FileNames::take(std::string_view name) {
    const std::string stem = safeFileName(name);
    int& number = taken_[withoutCase(stem)];
    do {
        ++number;
    } while (number > 1 && !taken_.try_emplace(withoutCase(withNumber(stem, number)), 1).second);
    return withNumber(stem, number);
}

fs::path unusedPath(const fs::path& folder, std::string_view name, std::string_view extension) {
    const std::string stem = safeFileName(name);
    for (int number = 1;; ++number) {
        if (fs::path path = folder / pathFromUtf8(withNumber(stem, number).append(extension)); !fs::exists(path)) {
            return path;
        }
    }
}

} // namespace ageview::exports
