#include "format/data_file.h"

#include "base/error.h"
#include "format/gzip.h"
#include "format/limits.h"

#include <fmt/format.h>

#include <fstream>

namespace ageview::format {
namespace {

Bytes readUpTo(const fs::path& path, std::uint64_t offset, std::size_t size) {
    std::ifstream in;
    in.rdbuf()->pubsetbuf(nullptr, 0);
    in.open(path, std::ios::binary);
    in.seekg(static_cast<std::streamoff>(offset));
    Bytes bytes(size);
    in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return bytes;
}

} // namespace

std::shared_ptr<const DataFile> DataFile::open(const fs::path& path) {
    auto file = std::make_shared<DataFile>();
    std::error_code error;
    file->modified_ = modifiedAt(path);
    file->size_ = fs::file_size(path, error);
    if (error) {
        throw Error("cannot read the file: " + error.message());
    }
    if (file->size_ > limits::kPageBytes) {
        throw Error(fmt::format("the file has {} bytes, above the limit of {}", file->size_, limits::kPageBytes));
    }
    // A file that yields no magic is tiny or unreadable, and reading it whole tells which.
    const Bytes magic = readUpTo(path, 0, 2);
    if (magic.size() < 2 || isGzip(magic)) {
        Bytes whole = readFile(path, limits::kPageBytes);
        const std::uint64_t most = limits::kInflatedBytes + limits::kInflatedForStoredByte * whole.size();
        return inMemory(isGzip(whole) ? gunzip(whole, std::min(most, limits::kPageBytes)) : std::move(whole));
    }
    file->path_ = absolutePath(path);
    return file;
}

std::shared_ptr<const DataFile> DataFile::inMemory(Bytes bytes) {
    auto file = std::make_shared<DataFile>();
    file->size_ = bytes.size();
    file->bytes_ = std::move(bytes);
    return file;
}

Bytes DataFile::read(std::uint64_t offset, std::size_t size) const {
    if (offset > size_ || size > size_ - offset) {
        throw Error(fmt::format("{} bytes at {} lie beyond the end of the file, at {}", size, offset, size_));
    }
    if (path_.empty()) {
        const ByteView part = ByteView(bytes_).subspan(offset, size);
        return {part.begin(), part.end()};
    }
    Bytes bytes = readUpTo(path_, offset, size);
    std::error_code ignored;
    if (bytes.size() != size || modifiedAt(path_) != modified_ || fs::file_size(path_, ignored) != size_) {
        lost_ = true;
        throw Error("the file has changed since it was opened");
    }
    return bytes;
}

Bytes peekFile(const fs::path& path, std::size_t size) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) {
        return {};
    }
    const Bytes start = readUpTo(path, 0, size);
    return isGzip(start) ? gunzipStart(start, size) : start;
}

} // namespace ageview::format
