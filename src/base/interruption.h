// Ending the program early without leaving a file half made.
#pragma once

#include <functional>

namespace ageview::platform {

/// From now on Ctrl+C, a closed terminal and the like respect `Uninterrupted`, and a limit on the size of files is an
/// error of the write that meets it.
void handleInterruptions();

/// While any exists, on any thread, an interruption waits. It is for short work, and must not be nested: once the
/// program is ending, the constructor never returns.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

/// For long work: while it exists, ending early first calls `undo`, which must be safe in a signal's handler.
class OnInterruption {
public:
    explicit OnInterruption(std::function<void()> undo);
    OnInterruption(const OnInterruption&) = delete;
    OnInterruption& operator=(const OnInterruption&) = delete;
    ~OnInterruption();

private:
    std::function<void()> undo_;
};

/// Ends the program without waiting for other threads, except those that are `Uninterrupted`. No destructor runs.
[[noreturn]] void exitAtOnce(int status);

} // namespace ageview::platform
