#pragma once

#include "format/age_folder.h"
#include "format/store.h"

namespace ageview::format {

/// What a path stands for: an age, a lone page, or a folder's ages and then its pages that belong to none of them.
/// Throws OpenError if there is nothing to open; what cannot be opened within a folder adds a problem.
std::vector<AgeFolder> openAges(const fs::path& path, GameFolders& folders, Problems& problems);

/// The headers and indexes of all the pages at a path. No record has been read.
struct GameIndex {
    struct Place {
        std::size_t age = 0; ///< Into `ages`.
        std::string page;
        bool wanted = true; ///< False for the Textures page beside a lone page, which only lets its keys resolve.
    };

    std::vector<AgeFolder> ages;
    std::vector<Place> places; ///< One for each page of the store.
    std::unique_ptr<const Store> store;
    Problems problems; ///< Files that could not be read, in whole or in part.
};

/// Throws OpenError.
GameIndex indexGame(const fs::path& path);

} // namespace ageview::format
