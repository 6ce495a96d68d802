#pragma once

#include "base/error.h"
#include "base/files.h"
#include "format/age_file.h"
#include "format/fni_file.h"
#include "format/node_file.h"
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

/// A path with nothing to open at it.
class OpenError : public Error {
public:
    OpenError(const fs::path& path, const std::string& cause)
        : Error("cannot open " + utf8(path) + ": " + cause), cause_(cause) {}

    /// Without the path.
    [[nodiscard]] const char* cause() const { return cause_.what(); }

private:
    Error cause_;
};

/// The files with this extension in a game's root and in its `dat` folder, sorted by name, without `.gz` duplicates.
std::vector<fs::path> findFiles(const fs::path& folder, std::string_view extension);

inline std::vector<fs::path> findAges(const fs::path& folder) {
    return findFiles(folder, ".age");
}

/// The pages in a folder, of any age, that have one of these sequence numbers.
std::vector<std::pair<fs::path, PageHeader>> findPages(const fs::path& folder,
                                                       const std::set<std::uint32_t>& sequences);

/// A game's `SDL` or `sfx` folder, in any case, beside its `dat` folder or else in it; empty if there is none.
fs::path folderBeside(const fs::path& datFolder, std::string_view name);

/// The file of a sound in the `sfx` folder. Throws Error. The name is only compared, so it can lead nowhere else.
fs::path findSoundFile(const fs::path& datFolder, const std::string& storedName);

/// The points of the age's .node file; none if there is no such file, or if it is damaged, which adds a problem.
std::vector<TravelPoint> readTravelPoints(const AgeFolder& age, Problems& problems);

/// A file's name without its extension, and without `.gz` after that.
std::string stemOf(const fs::path& path);

/// Whether the name ends in `extension`, in any case, or in that and `.gz`.
bool hasExtension(const fs::path& path, std::string_view extension);

/// Finds the files of an age from its .age or .fni file, from one of its pages (which brings only Textures along), or
/// from a game folder that holds one age. Throws OpenError.
AgeFolder openAgeFolder(const fs::path& path);

} // namespace ageview::format
