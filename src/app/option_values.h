// What the text of an argument means.
#pragma once

#include "base/files.h"
#include "base/geometry.h"
#include "base/image.h"
#include "base/text.h"
#include "world/history.h"

#include <fmt/format.h>

namespace ageview::app {

/// Thrown by the parsers below.
struct BadValue {
    std::string expected;
    std::string suggestion; ///< See `didYouMean`.
};

template <class Number>
Number numberIn(std::string_view text, Number least, Number most) {
    const std::optional<Number> value = parseNumber<Number>(trim(text));
    if (!value || *value < least || *value > most) {
        throw BadValue{
            fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", least, most)};
    }
    return *value;
}

vec3 tripleIn(std::string_view text, float least, float most);
Extent sizeIn(std::string_view text);

/// These two refuse an empty text, which an unset variable of the shell leaves.
const std::string& nameIn(const std::string& text);
fs::path pathIn(std::string_view text);

/// The choice that the text spells in any case.
std::string_view choiceIn(std::string_view text, const std::vector<std::string_view>& choices);

/// A file to write, whose extension is one of these or names no format.
fs::path outputFileIn(std::string_view text, const std::vector<std::string_view>& extensions);

/// "name=value".
std::pair<std::string, double> assignmentIn(std::string_view text);

constexpr std::string_view kEventForms = "click=OBJECT, operate=OBJECT (from anywhere), stand=X,Y,Z, walk=X,Y,Z, "
                                         "set=VARIABLE=VALUE, run=RESPONDER, play=ANIMATION or show=PAGE (a dialog)";

/// "seconds:verb=what".
world::Event eventIn(std::string_view text);

} // namespace ageview::app
