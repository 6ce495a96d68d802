#pragma once

#include "scene/load.h"
#include "viewer/background.h"

namespace ageview::viewer {

/// The name of a page that was just typed must be right. One that was remembered may have left the age since.
enum class PageNames { Typed, Remembered };

/// An age that is being read on another thread. Destroying it cancels that, and waits for the thread.
struct Loading {
    Loading(fs::path agePath, scene::LoadOptions loadOptions, PageNames names);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading() { progress.cancel(); }

    [[nodiscard]] bool running() const { return isRunning(result); }
    /// Throws what the loading threw. Afterwards `options` names only pages that the age has.
    scene::Scene take();

    fs::path path;
    scene::LoadOptions options;
    bool automatic = false; ///< The user has not asked for it, and need not see it.
    fs::file_time_type started = fs::file_time_type::clock::now();
    Progress progress;
    std::future<std::pair<scene::Scene, scene::LoadOptions>>
        result; ///< Last, so that the thread ends before the rest goes.
};

/// Runs one load at a time, and never waits for a thread.
class Loader {
public:
    /// Cancels the one before.
    Loading& start(fs::path path, scene::LoadOptions options, PageNames names);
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
