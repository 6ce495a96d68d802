#include "viewer/file_watcher.h"

#include "base/text.h"

namespace ageview::viewer {

FileWatcher::FileWatcher(const scene::Scene& scene, fs::file_time_type readSince)
    : folder_(scene.path.parent_path()), age_(scene.name) {
    for (const scene::Page& page : scene.pages) {
        pages_.insert(page.file.path);
    }
    reported_ = seen_ = look();
    std::erase_if(reported_, [&](const auto& stamp) { return stamp.second.second > readSince; });
}

bool FileWatcher::settled() {
    const Stamps before = std::exchange(seen_, look());
    return seen_ == before && std::exchange(reported_, seen_) != seen_;
}

FileWatcher::Stamps FileWatcher::look() const {
    std::vector<fs::path> paths = listFolder(folder_);
    if (const fs::path states = format::folderBeside(folder_, "SDL"); !states.empty()) {
        std::ranges::move(listFolder(states), std::back_inserter(paths));
    }
    Stamps stamps;
    for (const fs::path& path : paths) {
        if (std::error_code ignored; pages_.contains(path) || startsWithIgnoringCase(fileNameOf(path), age_)) {
            stamps[path] = {fs::file_size(path, ignored), modifiedAt(path)};
        }
    }
    return stamps;
}

} // namespace ageview::viewer
