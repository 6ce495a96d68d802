#include "base/files.h"

#include "base/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace ageview {

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::vector<fs::path> listFolder(const fs::path& folder) {
    std::error_code ignored;
    return listFolder(folder, ignored);
}

std::vector<fs::path> listFolder(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(folder / entry->path().filename());
    }
    std::ranges::sort(entries);
    return entries;
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

Bytes readFile(const fs::path& path, std::uint64_t maxSize) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    if (error) {
        throw Error("cannot read the file: " + error.message());
    }
    if (size > maxSize) {
        throw Error(fmt::format("the file has {} bytes, above the limit of {}", size, maxSize));
    }
    Bytes bytes(size);
    errno = 0;
    std::ifstream in(path, std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw Error("cannot read the file: " + lastError().message());
    }
    return bytes;
}

} // namespace ageview
