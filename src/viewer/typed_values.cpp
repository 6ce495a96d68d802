#include "viewer/typed_values.h"

#include "base/suggestion.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ageview::viewer {

std::vector<std::string_view> partsIn(std::string_view text, char separator, std::size_t count, const char* expected) {
    std::vector<std::string_view> parts = split(text, {&separator, 1});
    if (parts.size() != count || std::ranges::count(text, separator) + 1 != std::ssize(parts)) {
        throw BadValue{expected};
    }
    return parts;
}

vec3 tripleIn(std::string_view text, float least, float most) {
    const std::vector<std::string_view> parts = partsIn(text, ',', 3, "three numbers with commas between them");
    return {numberIn(parts[0], least, most), numberIn(parts[1], least, most), numberIn(parts[2], least, most)};
}

std::string tripleText(const vec3& triple) {
    return fmt::format("{},{},{}", triple.x, triple.y, triple.z);
}

std::string_view choiceIn(std::string_view text, const std::vector<std::string_view>& choices) {
    const auto choice = std::ranges::find(choices, lowercase(text));
    if (choice == choices.end()) {
        throw BadValue{fmt::format("one of {}", fmt::join(choices, ", ")), didYouMean(text, choices)};
    }
    return *choice;
}

std::pair<std::string, double> assignmentIn(std::string_view text) {
    const std::vector<std::string_view> parts = partsIn(text, '=', 2, "a name, = and a value");
    const std::string word = lowercase(trim(parts[1]));
    return {std::string(trim(parts[0])), word == "true" ? 1 : word == "false" ? 0 : numberIn(word, -1e9, 1e9)};
}

} // namespace ageview::viewer
