#include "base/folder.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview {

Folder::Folder(fs::path path) : path_(std::move(path)), entries_(listFolder(path_, error_)) {
    std::erase_if(entries_, [](const fs::path& entry) { return fileNameOf(entry).starts_with("._"); });
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        byLowercaseName_.emplace(lowercase(fileNameOf(entries_[i])), i);
    }
}

void Folder::requireReadable() const {
    if (error_) {
        throw Error(
            fmt::format("the folder {} cannot be read: {}", fileNameOf(path_.empty() ? "." : path_), error_.message()));
    }
}

fs::path Folder::find(std::string_view name) const {
    const auto [first, last] = byLowercaseName_.equal_range(lowercase(name));
    const auto exact =
        std::find_if(first, last, [&](const auto& it) { return fileNameOf(entries_[it.second]) == name; });
    return first == last ? fs::path() : entries_[(exact == last ? first : exact)->second];
}

std::string fileNameOf(const fs::path& path) {
    return toUtf8(utf8(path.has_filename() ? path.filename() : path.parent_path().filename()));
}

} // namespace ageview
