#include "scene/checks/age_files.h"

#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ageview::scene {
namespace {

using Clash = std::vector<const format::PageIdentity*>;

/// Negative for a global age, whatever its number.
std::int64_t sequencePrefixOf(const format::PageHeader& header) {
    constexpr std::uint32_t kFirstGlobal = 0xFF000000;
    constexpr std::int64_t kFirstOfAges = 33;
    const std::uint32_t sequence = header.location.sequence;
    return sequence >= kFirstGlobal ? -1
                                    : (sequence - kFirstOfAges) / (header.game == format::Game::Moul ? 0x10000 : 0x100);
}

/// "A", "A and B", or "A, B, C and 2 more".
std::string shortListOf(std::vector<std::string> names) {
    constexpr std::size_t kNamed = 3;
    if (names.size() > kNamed + 1) {
        names[kNamed] = fmt::format("{} more", names.size() - kNamed);
        names.resize(kNamed + 1);
    }
    return names.size() == 1 ? names.front()
                             : fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

Problem warningAbout(const fs::path& file, ProblemKind kind, std::string message) {
    return {Severity::Warning, kind, fileNameOf(file), "", std::move(message)};
}

std::string describeBorrowing(const Scene& scene, const std::string& lender, const std::vector<const Page*>& pages) {
    std::vector<std::string> files;
    files.reserve(pages.size());
    for (const Page* page : pages) {
        files.push_back(fileNameOf(page->file.path));
    }
    const auto hasLendersPrefix = [&](const Page& page) {
        return page.header && equalsIgnoringCase(toUtf8(page.header->age), scene.name) &&
               sequencePrefixOf(*page.header) == sequencePrefixOf(*pages.front()->header);
    };
    std::string_view outcome = "Players who lack that age will miss what comes from it; give this age its own copies";
    if (pages.front()->file.role != format::PageFile::Role::Foreign) {
        outcome = "The game goes by a page's header, not by its file's name, and will not take it for this age's; "
                  "export the page again from this age";
    } else if (std::ranges::any_of(scene.pages, hasLendersPrefix)) {
        outcome = "The two ages have one sequence prefix, so the game will use that in place of a page that this age "
                  "lacks; restore the page, and give one of the ages another prefix";
    }
    return fmt::format("it borrows {} from the age {}. {}", shortListOf(files), lender, outcome);
}

std::string describeClashes(const std::vector<Clash>& clashes) {
    std::vector<std::string> files;
    for (const format::PageIdentity* page : clashes.front()) {
        files.push_back(fileNameOf(page->path));
    }
    return fmt::format(
        "{} have one location{}. The game will discard every page that shares its location", shortListOf(files),
        clashes.size() > 1 ? fmt::format(", and so it is at {}", counted(clashes.size() - 1, "more location")) : "");
}

} // namespace

std::vector<const Page*> borrowedPages(const Scene& scene) {
    std::vector<const Page*> pages;
    for (const Page& page : scene.pages) {
        if (page.header && !equalsIgnoringCase(toUtf8(page.header->age), scene.name)) {
            pages.push_back(&page);
        }
    }
    return pages;
}

Problems examineBorrowedPages(const Scene& scene) {
    std::map<std::string, std::vector<const Page*>> byLender;
    for (const Page* page : borrowedPages(scene)) {
        if (scene.description.sequencePrefix >= 0 && sequencePrefixOf(*page->header) >= 0) {
            byLender[toUtf8(page->header->age)].push_back(page);
        }
    }
    Problems problems;
    for (const auto& [lender, pages] : byLender) {
        problems.push_back(
            warningAbout(scene.path, ProblemKind::BorrowedPage, describeBorrowing(scene, lender, pages)));
    }
    return problems;
}

Problems examineFog(const format::AgeFolder& age) {
    const bool toldAlready = std::ranges::any_of(
        age.problems, [&](const Problem& problem) { return problem.file == fileNameOf(age.fniPath); });
    if (!age.isPlace() || age.environment.fog.kind != format::Fog::Kind::None || toldAlready) {
        return {};
    }
    constexpr std::string_view kNoFog = "\"Graphics.Renderer.Fog.SetDefLinear 0 0 0\"";
    if (age.fniPath.empty()) {
        return {
            warningAbout(age.path, ProblemKind::NoFog,
                         fmt::format("there is no {}.fni, so the game will keep the fog, clear colour and far plane "
                                     "of the age that the player came from; write one, with {} for no fog",
                                     age.name, kNoFog))};
    }
    return {warningAbout(age.fniPath, ProblemKind::NoFog,
                         fmt::format("it has no fog line, so unless a script sets the fog the game will keep that of "
                                     "the age that the player came from; add one, such as {} for no fog",
                                     kNoFog))};
}

Problems LocationChecker::examine(const Scene& scene, format::PageFinder& folder) {
    std::vector<Clash> withinAge;
    std::vector<Clash> betweenAges;
    std::set<std::string> ages;
    for (const Page& page : scene.pages) {
        if (page.use != Page::Use::Whole) {
            continue;
        }
        const Clash& clash = folder.at(page.header->location.sequence);
        if (clash.size() < 2 || !reported_.insert(clash.front()).second) {
            continue;
        }
        const auto ofFirstAge = [&](const auto* other) { return equalsIgnoringCase(other->age, clash.front()->age); };
        if (std::ranges::all_of(clash, ofFirstAge)) {
            withinAge.push_back(clash);
        } else {
            betweenAges.push_back(clash);
            std::ranges::transform(clash, std::inserter(ages, ages.end()), &format::PageIdentity::age);
        }
    }
    Problems problems;
    if (!betweenAges.empty()) {
        problems.push_back(warningAbout(
            scene.path, ProblemKind::SharedLocation,
            fmt::format(
                "the ages {} have one sequence prefix: {}; give each age a prefix of its own, and export it again",
                shortListOf({ages.begin(), ages.end()}), describeClashes(betweenAges))));
    }
    if (!withinAge.empty()) {
        problems.push_back(warningAbout(scene.path, ProblemKind::SharedLocation,
                                        describeClashes(withinAge) +
                                            "; move old copies out of the folder, or give each "
                                            "page a number of its own and export it again"));
    }
    return problems;
}

} // namespace ageview::scene
