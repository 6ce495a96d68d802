#pragma once

#include "base/files.h"

#include <map>

namespace ageview {

/// What a folder held when it was listed, without the `._` companions that macOS leaves beside the files it copies.
class Folder {
public:
    /// No folder at all: it holds nothing.
    Folder() = default;
    explicit Folder(fs::path path);

    [[nodiscard]] const fs::path& path() const { return path_; }
    /// Sorted by name.
    [[nodiscard]] const std::vector<fs::path>& entries() const { return entries_; }

    /// Throws Error, naming the folder and the cause, if the listing failed and so may lack entries.
    void requireReadable() const;

    /// The entry with this name in any case, whether the folder spells it in UTF-8 or in Latin-1; empty if there is
    /// none. An exact match is preferred. The name is only compared, so it cannot lead out of the folder.
    [[nodiscard]] fs::path find(std::string_view name) const;

private:
    fs::path path_;
    std::error_code error_;
    std::vector<fs::path> entries_;
    std::multimap<std::string, std::size_t> byLowercaseName_;
};

/// The last part of a path as valid UTF-8.
std::string fileNameOf(const fs::path& path);

} // namespace ageview
