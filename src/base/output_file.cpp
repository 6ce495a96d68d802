#include "base/output_file.h"

#include "base/error.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace ageview {
namespace {

std::error_code writeDirectly(const fs::path& path, ByteView bytes) {
    errno = 0;
    std::ofstream out(path, std::ios::binary);
    out.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    return out ? std::error_code() : lastError();
}

std::error_code writeAndRename(const fs::path& path, ByteView bytes) {
    fs::path temporary = path;
    temporary += fmt::format(".{:08x}.tmp", std::random_device()());
    std::error_code error = writeDirectly(temporary, bytes);
    if (!error) {
        fs::rename(temporary, path, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    return error;
}

} // namespace

void writeFile(const fs::path& path, ByteView bytes) {
    // Renaming would replace a device, a pipe or a link instead of writing through it.
    std::error_code ignored;
    const fs::path target = fs::is_symlink(path, ignored) ? fs::canonical(path, ignored) : path;
    const bool special = target.empty() || fs::is_other(target, ignored);
    if (const std::error_code error = special ? writeDirectly(path, bytes) : writeAndRename(target, bytes)) {
        throw Error(fmt::format("cannot write {}: {}", utf8(path), error.message()));
    }
}

} // namespace ageview
