#pragma once

#include "viewer/command.h"

namespace ageview::ui {

/// What the interface must be told of the program around it.
struct Installation {
    fs::path demo;            ///< Its .age file.
    fs::path program;         ///< It draws the thumbnails.
    fs::path thumbnailFolder; ///< Where they are kept.
    /// Reads the command in a photo. Throws Error.
    std::function<viewer::command::Open(const std::string&)> viewOfCommand;
};

} // namespace ageview::ui
