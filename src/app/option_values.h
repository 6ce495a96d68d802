// What the text of an argument means. Each parser throws BadValue.
#pragma once

#include "base/files.h"
#include "base/image.h"
#include "viewer/typed_values.h"

namespace ageview::app {

using viewer::BadValue;
using viewer::choiceIn;
using viewer::numberIn;
using viewer::tripleIn;

Extent sizeIn(std::string_view text);

/// These two refuse an empty text, which an unset variable of the shell leaves.
const std::string& nameIn(const std::string& text);
fs::path pathIn(std::string_view text);

/// A file to write, whose extension is one of these or names no format.
fs::path outputFileIn(std::string_view text, const std::vector<std::string_view>& extensions);

/// A video to write, or a folder for its frames.
fs::path filmIn(std::string_view text);

} // namespace ageview::app
