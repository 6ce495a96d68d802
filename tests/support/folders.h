#pragma once

#include "base/files.h"

#include <gtest/gtest.h>

namespace ageview::test {

fs::path sourceFolder();

/// A file among the sample ages, which are not part of the repository.
fs::path sample(const std::string& relativePath = "");

/// Only for a test whose point is that another tool made its input. Any other builds its input with `author`.
#define REQUIRE_SAMPLES()                                                                                              \
    if (!ageview::isFolder(ageview::test::sample())) {                                                                 \
        GTEST_SKIP() << "there are no sample ages at " << ageview::test::sample();                                     \
    }

/// A new folder that is removed with everything in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const fs::path& path() const { return path_; }
    fs::path operator/(std::string_view name) const { return path_ / pathFromUtf8(name); }

private:
    fs::path path_;
};

Bytes contentOf(const fs::path& path);
std::string textOf(const fs::path& path);

} // namespace ageview::test
