#include "format/names.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {

std::map<std::uint32_t, std::string_view> parseNames(Names names) {
    std::map<std::uint32_t, std::string_view> byNumber;
    std::uint32_t number = 0;
    for (std::string_view name : split(names, " ")) {
        if (const std::size_t equals = name.find('='); equals != std::string_view::npos) {
            number = parseNumber<std::uint32_t>(name.substr(0, equals)).value();
            name.remove_prefix(equals + 1);
        }
        if (name != "-") {
            byNumber[number] = name;
        }
        ++number;
    }
    return byNumber;
}

std::vector<std::string> namesOfBits(std::span<const std::uint32_t> words, Names names) {
    std::vector<std::string> set;
    if (std::ranges::all_of(words, [](std::uint32_t word) { return word == 0; })) {
        return set;
    }
    const std::map<std::uint32_t, std::string_view> known = parseNames(names);
    for (std::size_t bit = 0; bit < 32 * words.size(); ++bit) {
        if ((words[bit / 32] >> bit % 32 & 1) != 0) {
            const auto name = known.find(static_cast<std::uint32_t>(bit));
            set.push_back(name != known.end() ? std::string(name->second)
                          : bit < 32          ? fmt::format("0x{:X}", 1U << bit)
                                              : fmt::format("bit {}", bit));
        }
    }
    return set;
}

} // namespace ageview::format
