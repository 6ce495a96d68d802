// Values as a person types them, on the command line or into a route's file.
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "base/text.h"

#include <fmt/format.h>

namespace ageview::viewer {

/// Thrown by the parsers below.
struct BadValue {
    std::string expected;
    std::string suggestion; ///< See `didYouMean`.

    [[nodiscard]] std::string messageFor(std::string_view typed) const {
        return fmt::format("expected {}, not \"{}\"{}", expected, typed, suggestion);
    }
};

constexpr float kFarthestFeet = 1e7F;
constexpr double kLatestSeconds = 1e9;

template <class Number>
Number numberIn(std::string_view text, Number least, Number most) {
    const std::optional<Number> value = parseNumber<Number>(trim(text));
    if (!value || *value < least || *value > most) {
        throw BadValue{
            fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", least, most)};
    }
    return *value;
}

/// Exactly `count` pieces, none of them empty.
std::vector<std::string_view> partsIn(std::string_view text, char separator, std::size_t count, const char* expected);

vec3 tripleIn(std::string_view text, float least = -kFarthestFeet, float most = kFarthestFeet);
/// With as few digits as give the same floats back.
std::string tripleText(const vec3& triple);

/// The choice that the text spells in any case.
std::string_view choiceIn(std::string_view text, const std::vector<std::string_view>& choices);

/// "name=value".
std::pair<std::string, double> assignmentIn(std::string_view text);

} // namespace ageview::viewer
