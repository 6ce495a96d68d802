#include "app/option_values.h"

#include "export/film.h"
#include "export/output.h"
#include "render/tiled_picture.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ageview::app {

Extent sizeIn(std::string_view text) {
    constexpr int kMaxSide = render::TiledPicture::kMaxSide;
    const std::string lower = lowercase(text);
    const std::vector<std::string_view> parts = viewer::partsIn(lower, 'x', 2, "a size such as 1280x720");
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

fs::path outputFileIn(std::string_view text, const std::vector<std::string_view>& extensions) {
    fs::path path = pathIn(text);
    const std::string extension = exports::extensionOf(path);
    if (exports::namesFormat(extension) && std::ranges::count(extensions, extension) == 0) {
        throw BadValue{fmt::format("a file to write whose name ends in .{}", fmt::join(extensions, " or ."))};
    }
    return path;
}

fs::path filmIn(std::string_view text) {
    fs::path path = pathIn(text);
    if (text == "-" || (!exports::namesVideo(path) && exports::namesFormat(exports::extensionOf(path)))) {
        throw BadValue{"a file to write whose name ends in .mp4 or .webm, or a folder"};
    }
    return path;
}

} // namespace ageview::app
