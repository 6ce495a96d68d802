#pragma once

#include "base/folder.h"

#include <optional>

namespace ageview::format {

/// What the header of a page file says that it is. The engine goes by this, and never by the file's name.
struct PageIdentity {
    fs::path path;
    std::string age;
    std::string page;
    std::uint32_t sequence = 0;
};

/// Finds the page files of a folder by name or by header. A header is read when it is first needed, and only once.
/// Names match in any case.
class PageFinder {
public:
    using ByPageName = std::map<std::string, const PageIdentity*>;

    explicit PageFinder(const Folder& folder);
    PageFinder(const PageFinder&) = delete;
    PageFinder& operator=(const PageFinder&) = delete;

    /// The page's file among those that are named after its age; empty if there is none.
    fs::path findByName(std::string_view age, std::string_view page);

    /// The same among all files, for which every header may be read.
    fs::path find(std::string_view age, std::string_view page);

    /// The pages of an age whose files are named after it, by their names in lower case.
    const ByPageName& namedAfter(std::string_view age);

    /// The pages of any age that have this sequence number.
    const std::vector<const PageIdentity*>& at(std::uint32_t sequence);

private:
    struct File {
        fs::path path;
        bool peeked = false;
        std::optional<PageIdentity> identity;

        /// Null for a file that is no page.
        const PageIdentity* identify();
    };

    void identifyAll();

    std::multimap<std::string, File> byStem_;
    std::map<std::string, ByPageName> namedAfter_;
    bool allIdentified_ = false;
    std::map<std::string, ByPageName> byAge_;
    std::map<std::uint32_t, std::vector<const PageIdentity*>> bySequence_;
};

} // namespace ageview::format
