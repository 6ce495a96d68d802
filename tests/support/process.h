#pragma once

#include "support/folders.h"

#include <functional>

namespace ageview::test {

using Arguments = std::vector<std::string>;

/// A program running beside the test. It is killed if it is still running at the end.
class Process {
public:
    explicit Process(const Arguments& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits for it to end, and returns its exit status, or 128 plus the signal that ended it.
    int wait();
    /// Once it has ended.
    [[nodiscard]] std::uint64_t peakResidentBytes() const { return peakResidentBytes_; }

    [[nodiscard]] std::string output() const { return textOf(folder_ / "out"); }
    [[nodiscard]] std::string errors() const { return textOf(folder_ / "err"); }

private:
    TempFolder folder_;
    int id_ = 0;
    std::uint64_t peakResidentBytes_ = 0;
};

struct Outcome {
    int status;
    std::string output;
    std::string errors;
};

Outcome run(const Arguments& command);

/// The command that runs the built program with no display, and any `NAME=value` of `environment`.
Arguments ageviewCommand(const Arguments& arguments, const Arguments& environment = {});

inline Outcome runAgeview(const Arguments& arguments) {
    return run(ageviewCommand(arguments));
}

/// Polls until the condition holds, for at most a minute.
bool eventually(const std::function<bool()>& condition);

} // namespace ageview::test
