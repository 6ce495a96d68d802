#include "format/page_finder.h"

#include "base/error.h"
#include "base/text.h"
#include "format/game_files.h"
#include "format/page.h"

#include <fmt/format.h>

#include <utility>

namespace ageview::format {
namespace {

fs::path pathAmong(const PageFinder::ByPageName& pages, std::string_view page) {
    const auto found = pages.find(lowercase(page));
    return found == pages.end() ? fs::path() : found->second->path;
}

} // namespace

PageFinder::PageFinder(const Folder& folder) {
    for (const fs::path& path : filesIn(folder, ".prp")) {
        byStem_.emplace(lowercase(stemOf(path)), File{.path = path});
    }
}

fs::path PageFinder::findByName(std::string_view age, std::string_view page) {
    for (const std::string_view infix : {"_District_", "_"}) {
        const auto [first, last] = byStem_.equal_range(lowercase(fmt::format("{}{}{}", age, infix, page)));
        if (first != last) {
            return first->second.path;
        }
    }
    return pathAmong(namedAfter(age), page);
}

fs::path PageFinder::find(std::string_view age, std::string_view page) {
    if (fs::path path = findByName(age, page); !path.empty()) {
        return path;
    }
    identifyAll();
    return pathAmong(byAge_[lowercase(age)], page);
}

const PageFinder::ByPageName& PageFinder::namedAfter(std::string_view age) {
    const std::string prefix = lowercase(age) + "_";
    const auto [pages, isFirstAsked] = namedAfter_.try_emplace(prefix);
    if (isFirstAsked) {
        for (auto it = byStem_.lower_bound(prefix); it != byStem_.end() && it->first.starts_with(prefix); ++it) {
            if (const PageIdentity* page = it->second.identify(); page && equalsIgnoringCase(page->age, age)) {
                pages->second.try_emplace(lowercase(page->page), page);
            }
        }
    }
    return pages->second;
}

const std::vector<const PageIdentity*>& PageFinder::at(std::uint32_t sequence) {
    identifyAll();
    return bySequence_[sequence];
}

const PageIdentity* PageFinder::File::identify() {
    if (!std::exchange(peeked, true)) {
        try {
            const PageHeader header = readPageHeader(peekFile(path, kPageHeaderBytes));
            identity = {path, toUtf8(header.age), toUtf8(header.page), header.location.sequence};
        } catch (const Error&) {
            return nullptr; // Whoever opens the file is told why.
        }
    }
    return identity ? &*identity : nullptr;
}

void PageFinder::identifyAll() {
    if (std::exchange(allIdentified_, true)) {
        return;
    }
    for (auto& [stem, file] : byStem_) {
        if (const PageIdentity* page = file.identify()) {
            byAge_[lowercase(page->age)].try_emplace(lowercase(page->page), page);
            bySequence_[page->sequence].push_back(page);
        }
    }
}

} // namespace ageview::format
