#pragma once

#include "base/error.h"
#include "format/age_file.h"
#include "format/fni_file.h"
#include "format/game_files.h"
#include "format/game_folder.h"
#include "format/node_file.h"
#include "format/page.h"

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
    fs::path path;    ///< The .age file, or the lone page.
    fs::path fniPath; ///< Empty if there is none.
    std::shared_ptr<GameFolder> game;
    bool lonePage = false;
    AgeFile description;
    Environment environment;
    std::vector<PageFile> pages;
    Problems problems;

    /// Whether players link to it, as they do not to avatars, animations and interfaces.
    [[nodiscard]] bool isPlace() const { return !lonePage && description.sequencePrefix >= 0; }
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

/// The points of the age's .node file; none if there is no such file, or if it is damaged, which adds a problem.
std::vector<TravelPoint> readTravelPoints(const AgeFolder& age, Problems& problems);

/// Finds the files of an age from its .age or .fni file, from one of its pages (which brings only Textures along), or
/// from a game folder that has a `mainAgeIn` it. Throws OpenError.
AgeFolder openAgeFolder(const fs::path& path);

/// The same for one of several ages, which share what has been read of their folders.
AgeFolder openAgeFolder(const fs::path& path, GameFolders& folders);

} // namespace ageview::format
