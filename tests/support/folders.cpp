#include "support/folders.h"

#include "base/platform.h"

#include <fmt/format.h>

#include <random>

namespace ageview::test {

fs::path sourceFolder() {
    return AGEVIEW_SOURCE_FOLDER;
}

fs::path sample(const std::string& relativePath) {
    return fs::path(platform::environment("AGEVIEW_SAMPLES").value_or(AGEVIEW_SOURCE_FOLDER "/../shared/data")) /
           relativePath;
}

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / fmt::format("ageview-test-{:08x}", std::random_device()())) {
    fs::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Bytes contentOf(const fs::path& path) {
    return readFile(path, 1 << 30);
}

std::string textOf(const fs::path& path) {
    return std::string(asText(contentOf(path)));
}

} // namespace ageview::test
