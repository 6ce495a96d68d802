#include "app/mistyped_paths.h"

#include "base/suggestion.h"
#include "format/age_folder.h"

namespace ageview::app {
namespace {

std::string suggestEntry(const fs::path& folder, const fs::path& typed) {
    // The extension that all ages share would make them look alike, so they are compared without it.
    std::vector<Alternative> known;
    for (const fs::path& age : format::findAges(folder)) {
        known.push_back({format::stemOf(age), utf8(age)});
    }
    if (format::hasExtension(typed, ".age")) {
        return didYouMean(format::stemOf(typed), known);
    }
    for (const fs::path& entry : listFolder(folder)) {
        if (typed.has_extension() || isFolder(entry)) {
            known.push_back({utf8(entry.filename()), utf8(entry)});
        }
    }
    return didYouMean(utf8(typed), known);
}

} // namespace

std::string suggestPath(const fs::path& path) {
    if (std::error_code ignored; utf8(path).find('"') != std::string::npos && !fs::exists(path, ignored)) {
        return R"(. Windows takes \" for a quotation mark within the name: leave out the backslash at a folder's end.)";
    }
    fs::path folder;
    for (const fs::path& part : path) {
        if (std::error_code ignored; !fs::exists(folder / part, ignored)) {
            return suggestEntry(folder, part);
        }
        folder /= part;
    }
    return {};
}

} // namespace ageview::app
