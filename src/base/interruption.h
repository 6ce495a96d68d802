// Ending the program early without leaving a file half made.
#pragma once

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

/// Ends the program without waiting for other threads, except those that are `Uninterrupted`. No destructor runs.
[[noreturn]] void exitAtOnce(int status);

} // namespace ageview::platform
