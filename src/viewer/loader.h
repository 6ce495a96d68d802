#pragma once

#include "scene/load.h"
#include "viewer/background.h"

namespace ageview::viewer {

/// An age that is being read on another thread. Destroying it cancels that, and waits for the thread.
struct Loading {
    Loading(fs::path agePath, scene::LoadOptions loadOptions);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading() { progress.cancel(); }

    [[nodiscard]] bool running() const { return isRunning(result); }

    fs::path path;
    scene::LoadOptions options;
    bool automatic = false; ///< The user has not asked for it, and need not see it.
    fs::file_time_type started = fs::file_time_type::clock::now();
    Progress progress;
    std::future<scene::Scene> result; ///< Last, so that the thread ends before the rest goes.
};

/// Runs one load at a time, and never waits for a thread.
class Loader {
public:
    /// Cancels the one before.
    Loading& start(fs::path path, scene::LoadOptions options);
    void cancel();

    /// Null if there is none.
    [[nodiscard]] Loading* current() const { return current_.get(); }
    /// Tells one load from the next.
    [[nodiscard]] std::uint64_t startedCount() const { return startedCount_; }
    /// The load, once it has ended. Call it now and then.
    std::unique_ptr<Loading> takeFinished();
    /// Whether the thread of a cancelled load has yet to end. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const;

private:
    std::unique_ptr<Loading> current_;
    std::vector<std::unique_ptr<Loading>> cancelled_;
    std::uint64_t startedCount_ = 0;
};

} // namespace ageview::viewer
