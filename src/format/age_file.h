#pragma once

#include "base/problem.h"

namespace ageview::format {

struct ListedPage {
    static constexpr std::uint32_t kLoadedByScript = 0x1;
    static constexpr std::uint32_t kLoadedIfVariable = 0x2;

    std::string name;
    std::int32_t number = 0;
    std::uint32_t flags = 0;

    bool operator==(const ListedPage&) const = default;
};

/// What an .age file says.
struct AgeFile {
    std::int64_t startDateTime = 0; ///< Unix seconds.
    float dayLengthHours = 24;
    std::int32_t sequencePrefix = 0; ///< Negative for avatars, animations and interfaces, which are not places.
    std::vector<ListedPage> pages;

    bool operator==(const AgeFile&) const = default;
};

/// A line that makes no sense is skipped, and listed among the problems of `fileName`.
AgeFile parseAgeFile(std::string_view text, const std::string& fileName, Problems& problems);

} // namespace ageview::format
