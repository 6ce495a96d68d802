#pragma once

#include "base/files.h"

#include <atomic>
#include <memory>

namespace ageview::format {

/// The bytes of a page, read from disk as they are needed.
///
/// The file is neither mapped nor held open, so an exporter is free to replace it; a read after that throws Error.
/// Safe to use from several threads.
class DataFile {
public:
    /// A gzip file is inflated into memory. Throws Error.
    static std::shared_ptr<const DataFile> open(const fs::path& path);
    static std::shared_ptr<const DataFile> inMemory(Bytes bytes);

    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] bool isInMemory() const { return path_.empty(); }
    [[nodiscard]] Bytes read(std::uint64_t offset, std::size_t size) const;

    /// Whether a read has failed because the file is no longer the one that was opened.
    [[nodiscard]] bool wasLost() const { return lost_; }

private:
    fs::path path_; ///< Empty if the bytes are in memory.
    fs::file_time_type modified_;
    std::uint64_t size_ = 0;
    Bytes bytes_;
    mutable std::atomic<bool> lost_ = false;
};

/// A stretch of a file that is left there until it is needed.
struct StoredBytes {
    std::shared_ptr<const DataFile> file;
    std::uint64_t offset = 0;
    std::size_t size = 0;

    static StoredBytes inMemory(Bytes bytes) {
        const std::size_t size = bytes.size();
        return {DataFile::inMemory(std::move(bytes)), 0, size};
    }

    [[nodiscard]] Bytes read() const { return size == 0 ? Bytes() : file->read(offset, size); }
};

/// Up to `size` bytes from the start of a file, inflated if it is gzip. Empty if it cannot be read.
Bytes peekFile(const fs::path& path, std::size_t size);

} // namespace ageview::format
