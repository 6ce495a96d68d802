#include "viewer/change_tracker.h"

#include "inspect/figures.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

format::GameIndex copyOf(const fs::path& age) {
    format::GameIndex index = format::indexGame(age);
    std::vector<format::Page> pages = index.store->pages();
    for (format::Page& page : pages) {
        page.file = page.file ? format::DataFile::inMemory(page.file->read(0, page.file->size())) : nullptr;
    }
    index.store = std::make_unique<const format::Store>(std::move(pages));
    return index;
}

} // namespace

void ChangeTracker::look(const fs::path& age) {
    if (age != age_) {
        forget();
    }
    age_ = age;
    wantsLook_ = true;
}

void ChangeTracker::forget() {
    age_.clear();
    copy_.reset();
    wantsLook_ = false;
    outdated_ = work_.valid();
}

std::optional<Changes> ChangeTracker::poll() {
    std::optional<Changes> changes;
    if (work_.valid() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        if (std::future<Result> done = std::move(work_); !std::exchange(outdated_, false)) {
            Result result = done.get();
            copy_ = std::move(result.copy);
            changes = std::move(result.changes);
        }
    }
    if (!work_.valid() && std::exchange(wantsLook_, false)) {
        work_ = std::async(std::launch::async, [age = age_, before = copy_] {
            const auto copy = std::make_shared<const format::GameIndex>(copyOf(age));
            return Result{copy, before ? std::optional(inspect::compareGames(*before, *copy)) : std::nullopt};
        });
    }
    return changes;
}

std::string summaryOf(const Changes& changes) {
    using enum inspect::RecordChange::Kind;
    std::string text;
    for (const auto& [kind, verb] : {std::pair(Changed, "changed"), {Added, "added"}, {Removed, "removed"}}) {
        if (const std::size_t count = std::ranges::count(changes, kind, &inspect::RecordChange::kind); count > 0) {
            text += text.empty() ? fmt::format("{} {}", inspect::countText(count, "record"), verb)
                                 : fmt::format(", {} {}", inspect::figure(static_cast<double>(count)), verb);
        }
    }
    return text.empty() ? "no record changed" : text;
}

} // namespace ageview::viewer
