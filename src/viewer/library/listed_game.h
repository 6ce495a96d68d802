// What the library knows of a game, from its folder, its small files and the header of one page for each age.
#pragma once

#include "base/files.h"

namespace ageview::viewer {

struct ListedAge {
    fs::path path;
    std::string name;      ///< Its file's.
    std::string title;     ///< What players call it.
    std::string version;   ///< Of its pages.
    bool place = true;     ///< Otherwise it holds avatars, interfaces and the like.
    std::size_t stamp = 0; ///< Changes with any of its files.
    std::string trouble;   ///< Why it cannot be opened; empty if it seems that it can.
};

struct ListedGame {
    std::vector<ListedAge> ages; ///< By title.
    std::string trouble;         ///< Why there are none.
};

/// The ages in a game's folder, or the one that a file stands for. It throws nothing, and takes as long as the drive.
ListedGame listGame(const fs::path& path);

} // namespace ageview::viewer
