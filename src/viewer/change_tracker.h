#pragma once

#include "inspect/diff/diff.h"

#include <future>

namespace ageview::viewer {

using Changes = std::vector<inspect::RecordChange>;

/// Says what an export has changed. An exporter overwrites the files, so a copy of the age's is kept in memory.
/// All the work is done on another thread, which only the destructor waits for.
class ChangeTracker {
public:
    /// Copies the files. If they are those of the age that was copied last, it compares them too.
    void look(const fs::path& age);
    /// Frees the copy.
    void forget();
    /// The age that was copied last; empty if there is none.
    [[nodiscard]] const fs::path& age() const { return age_; }
    [[nodiscard]] bool busy() const { return work_.valid(); }
    /// Call it now and then. It returns each comparison once. Throws Error if the files could not be read.
    std::optional<Changes> poll();

private:
    struct Result {
        std::shared_ptr<const format::GameIndex> copy;
        std::optional<Changes> changes;
    };

    fs::path age_;
    bool wantsLook_ = false;
    bool outdated_ = false; ///< The work under way is for an age that has been forgotten.
    std::shared_ptr<const format::GameIndex> copy_;
    std::future<Result> work_;
};

/// "2 records changed, 1 added".
std::string summaryOf(const Changes& changes);

} // namespace ageview::viewer
