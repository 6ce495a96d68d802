#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "viewer/background.h"

#include <functional>
#include <string>

namespace ageview::ui {

class Workspace;

/// Long work that the window stays alive through. Destroying it cancels it, and waits for its thread.
class Job {
public:
    struct Result {
        std::string text; ///< For the user.
        fs::path file;
        std::function<void(Workspace&)> then; ///< If there is one, it runs in the window's thread.
    };

    /// Runs once in each frame, where GL can be used, until it returns true.
    using Step = std::function<bool(Progress&)>;
    /// Then runs on another thread.
    using Work = std::function<Result(Progress&)>;

    /// There need be no step.
    Job(const char* shownAs, Step step, Work work) : title(shownAs), step_(std::move(step)), work_(std::move(work)) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { progress.cancel(); }

    /// Returns the result once there is one. Throws what the work throws.
    std::optional<Result> poll() {
        if (!result_.valid() && (!step_ || step_(progress))) {
            result_ = std::async(std::launch::async, work_, std::ref(progress));
        }
        return viewer::takeIfReady(result_);
    }

    /// Whether destroying it would have to wait.
    [[nodiscard]] bool running() const { return viewer::isRunning(result_); }

    const char* title;
    Progress progress;

private:
    Step step_;
    Work work_;
    std::future<Result> result_; ///< Last, so that the thread ends before the rest goes.
};

} // namespace ageview::ui
