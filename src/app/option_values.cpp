#include "app/option_values.h"

#include "base/suggestion.h"
#include "export/output.h"
#include "render/tiled_picture.h"

#include <algorithm>

namespace ageview::app {
namespace {

/// Exactly `count` pieces, none of them empty.
std::vector<std::string_view> partsIn(std::string_view text, char separator, std::size_t count, const char* expected) {
    std::vector<std::string_view> parts = split(text, {&separator, 1});
    if (parts.size() != count || std::ranges::count(text, separator) + 1 != std::ssize(parts)) {
        throw BadValue{expected};
    }
    return parts;
}

} // namespace

vec3 tripleIn(std::string_view text, float least, float most) {
    const std::vector<std::string_view> parts = partsIn(text, ',', 3, "three numbers with commas between them");
    return {numberIn(parts[0], least, most), numberIn(parts[1], least, most), numberIn(parts[2], least, most)};
}

Extent sizeIn(std::string_view text) {
    constexpr int kMaxSide = render::TiledPicture::kMaxSide;
    const std::string lower = lowercase(text);
    const std::vector<std::string_view> parts = partsIn(lower, 'x', 2, "a size such as 1280x720");
    const Extent size{numberIn(parts[0], 1, kMaxSide), numberIn(parts[1], 1, kMaxSide)};
    if (areaOf(size) > render::TiledPicture::kMaxPixels) {
        throw BadValue{"no more pixels than 16384x16384 has"};
    }
    return size;
}

const std::string& nameIn(const std::string& text) {
    if (text.empty()) {
        throw BadValue{"a name"};
    }
    return text;
}

fs::path pathIn(std::string_view text) {
    if (text.empty()) {
        throw BadValue{"a path"};
    }
    return pathFromUtf8(text);
}

std::string_view choiceIn(std::string_view text, const std::vector<std::string_view>& choices) {
    const auto choice = std::ranges::find(choices, lowercase(text));
    if (choice == choices.end()) {
        throw BadValue{fmt::format("one of {}", fmt::join(choices, ", ")), didYouMean(text, choices)};
    }
    return *choice;
}

fs::path outputFileIn(std::string_view text, const std::vector<std::string_view>& extensions) {
    fs::path path = pathIn(text);
    const std::string extension = exports::extensionOf(path);
    if (exports::namesFormat(extension) && std::ranges::count(extensions, extension) == 0) {
        throw BadValue{fmt::format("a file to write whose name ends in .{}", fmt::join(extensions, " or ."))};
    }
    return path;
}

std::pair<std::string, double> assignmentIn(std::string_view text) {
    const std::vector<std::string_view> parts = partsIn(text, '=', 2, "a name, = and a value");
    const std::string word = lowercase(trim(parts[1]));
    return {std::string(trim(parts[0])), word == "true" ? 1 : word == "false" ? 0 : numberIn(word, -1e9, 1e9)};
}

world::Event eventIn(std::string_view text) {
    using namespace world::action;
    constexpr float kFar = 1e7F;
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || colon > equals || equals + 1 == text.size()) {
        throw BadValue{"a time, a colon, a verb, = and what it acts on, such as 1.5:click=Lever"};
    }
    const double seconds = numberIn(text.substr(0, colon), 0.0, 1e9);
    const std::string_view verb = choiceIn(trim(text.substr(colon + 1, equals - colon - 1)),
                                           {"click", "operate", "stand", "walk", "set", "run", "play", "show"});
    const std::string what(text.substr(equals + 1));
    if (verb == "click" || verb == "operate") {
        return {seconds, Click{{what}, verb == "operate"}};
    }
    if (verb == "stand" || verb == "walk") {
        const vec3 point = tripleIn(what, -kFar, kFar);
        return {seconds, verb == "stand" ? world::Action(Stand{point}) : Walk{point}};
    }
    if (verb == "show") {
        return {seconds, Show{what}};
    }
    if (verb == "set") {
        const auto [name, value] = assignmentIn(what);
        return {seconds, Set{name, value}};
    }
    return {seconds, verb == "run" ? world::Action(Run{{what}}) : Play{{what}}};
}

} // namespace ageview::app
