#include "viewer/library/thumbnail_cache.h"

#include "base/error.h"
#include "base/output_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::viewer {

fs::path ThumbnailCache::pathOf(const std::string& key) const {
    return folder_.empty() ? fs::path() : folder_ / fmt::format("{:016x}.jpg", std::hash<std::string>()(key));
}

bool ThumbnailCache::contains(const std::string& key) const {
    std::error_code ignored;
    return fs::is_regular_file(pathOf(key), ignored);
}

std::optional<Image> ThumbnailCache::read(const std::string& key) const {
    constexpr std::size_t kMostPixels = 1 << 22;
    try {
        Image image = decodeImageFile(readFile(pathOf(key), kMostBytes), kMostPixels);
        std::error_code ignored;
        fs::last_write_time(pathOf(key), fs::file_time_type::clock::now(), ignored);
        return image;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ThumbnailCache::write(const std::string& key, ByteView jpeg) const {
    if (folder_.empty()) {
        return;
    }
    try {
        fs::create_directories(folder_);
        writeFile(pathOf(key), jpeg);
        trim();
    } catch (const std::runtime_error&) {
        // The disk is full, or the folder is not ours.
    }
}

void ThumbnailCache::trim() const {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::path& path : listFolder(folder_)) {
        if (path.extension() == ".jpg") {
            files.emplace_back(modifiedAt(path), path);
        }
    }
    std::ranges::sort(files, std::greater());
    for (std::uint64_t bytes = 0; const auto& [time, path] : files) {
        std::error_code gone;
        const std::uint64_t size = fs::file_size(path, gone);
        bytes += gone ? 0 : size;
        if (bytes > mostBytes_) {
            fs::remove(path, ignored);
        }
    }
}

} // namespace ageview::viewer
