#pragma once

#include "base/files.h"
#include "format/age_file.h"
#include "format/fni_file.h"
#include "format/page.h"

#include <set>

namespace ageview::format {

struct PageFile {
    enum class Role {
        Listed,   ///< Named in the .age file, or opened by itself.
        Common,   ///< Textures or BuiltIn, which the engine loads without being told.
        Unlisted, ///< Belongs to the age by its header, but the engine would never load it.
        Foreign,  ///< Not among the pages asked for, but holds something that they use.
    };

    std::string name;
    fs::path path; ///< Empty for a listed page that has no file.
    Role role = Role::Listed;
    std::uint32_t flags = 0; ///< See ListedPage.
};

/// The files that make up an age, and what its two text files say. No page has been read yet.
struct AgeFolder {
    std::string name;
    fs::path path;   ///< The .age file, or the lone page.
    fs::path folder; ///< Where the pages are: a game's `dat`.
    bool lonePage = false;
    AgeFile description;
    Environment environment;
    std::vector<PageFile> pages;
    Problems problems;
};

/// The .age files of a game's root or of its `dat` folder, sorted by name.
std::vector<fs::path> findAges(const fs::path& folder);

/// The pages in a folder, of any age, that have one of these sequence numbers.
std::vector<std::pair<fs::path, PageHeader>> findPages(const fs::path& folder,
                                                       const std::set<std::uint32_t>& sequences);

/// A game's `SDL` or `sfx` folder, in any case, beside its `dat` folder or else in it; empty if there is none.
fs::path folderBeside(const fs::path& datFolder, std::string_view name);

/// A file's name without its extension, and without `.gz` after that.
std::string stemOf(const fs::path& path);

/// Whether the name ends in `extension`, in any case, or in that and `.gz`.
bool hasExtension(const fs::path& path, std::string_view extension);

/// Finds the files of an age from its .age or .fni file, from one of its pages (which brings only Textures along), or
/// from a game folder that holds one age. Throws Error, naming the path and the cause, if there is nothing to open.
AgeFolder openAgeFolder(const fs::path& path);

} // namespace ageview::format
