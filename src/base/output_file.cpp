#include "base/output_file.h"

#include "base/error.h"
#include "base/interruption.h"
#include "base/platform.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace ageview {
namespace {

[[noreturn]] void failToWrite(const fs::path& path, std::string_view cause) {
    throw Error(fmt::format("cannot write {}: {}", utf8(path), cause));
}

void requireSuccess(const fs::path& path, std::error_code error) {
    if (error) {
        failToWrite(path, error.message());
    }
}

std::error_code writeAndClose(std::ofstream& out, ByteView bytes) {
    out.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    return out ? std::error_code() : lastError();
}

/// A new file beside the one that it is to replace. It is removed unless it has done so.
class Replacement {
public:
    /// Errors name `path`.
    Replacement(fs::path path, fs::path target)
        : path_(std::move(path)), target_(std::move(target)), temporary_(temporaryBeside(target_)) {
        errno = 0;
        out_.open(temporary_, std::ios::binary);
        if (!out_) {
            failToWrite(path_, lastError().message());
        }
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        out_.close();
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }

    void commit(ByteView bytes) {
        platform::copyProtection(target_, temporary_);
        errno = 0;
        requireSuccess(path_, writeAndClose(out_, bytes));
        requireSuccess(path_, platform::replaceFile(temporary_, target_));
    }

private:
    platform::Uninterrupted uninterrupted_;
    fs::path path_;
    fs::path target_;
    fs::path temporary_;
    std::ofstream out_;
};

/// Whether it is a device, a pipe or a file that has no name any more, which a rename would not reach.
bool isStream(const fs::path& path) {
    std::error_code ignored;
    return platform::isDevice(path) || (fs::exists(path, ignored) && !fs::exists(linkTarget(path), ignored));
}

void checkReplaceable(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status) || !path.has_filename()) {
        failToWrite(path, "that is a folder; name a file");
    }
    if (status.type() == fs::file_type::not_found) {
        return;
    }
    requireSuccess(path, error);
    if (platform::isReadOnly(path)) {
        failToWrite(path, "the file is read-only");
    }
}

} // namespace

fs::path linkTarget(const fs::path& path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    fs::path target = path;
    for (int links = 0; links < kMostLinks && fs::is_symlink(target, ignored); ++links) {
        target = target.parent_path() / fs::read_symlink(target, ignored);
    }
    return target;
}

fs::path temporaryBeside(const fs::path& target) {
    return target.parent_path() / fmt::format(".{:08x}.tmp", std::random_device()());
}

void checkWritable(const fs::path& path) {
    if (!isStream(path)) {
        checkReplaceable(path);
        const Replacement trial(path, linkTarget(path));
    }
}

void checkWritableFolder(const fs::path& folder) {
    std::error_code ignored;
    fs::path existing = folder;
    while (existing.has_relative_path() && !fs::exists(existing, ignored)) {
        existing = existing.parent_path();
    }
    const Replacement trial(folder, existing / "file");
}

void writeFile(const fs::path& path, ByteView bytes) {
    if (isStream(path)) {
        errno = 0;
        std::ofstream out(path, std::ios::binary);
        requireSuccess(path, writeAndClose(out, bytes));
    } else {
        checkReplaceable(path);
        Replacement(path, linkTarget(path)).commit(bytes);
    }
}

} // namespace ageview
