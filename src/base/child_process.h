#pragma once

#include "base/files.h"

namespace ageview {

/// A program beside ours, or else in a folder of PATH; empty if there is none. The current folder is never searched.
fs::path findProgram(std::string_view name);

/// Another program, started with no shell. It is ended with this object.
class ChildProcess {
public:
    enum class Role {
        Source,           ///< Its output is read. It gets no input, and its error messages are dropped.
        BackgroundSource, ///< The same, at a low priority.
        Sink,             ///< Its input is written, and what is read are its error messages.
    };

    /// Throws Error.
    ChildProcess(const fs::path& program, const std::vector<std::string>& arguments, Role role = Role::Source);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Fills the buffer, unless the output ends first. Returns how many bytes there were.
    std::size_t read(std::span<std::uint8_t> buffer) const;
    [[nodiscard]] Bytes readToEnd() const;

    /// Returns false if it has stopped reading.
    [[nodiscard]] bool write(ByteView bytes) const;
    void closeInput();

    /// Waits until it has ended, and returns whether it did so with status 0.
    bool wait() const;
    /// May be called while another thread reads, which then finds the end.
    void kill() const;

private:
    static constexpr std::intptr_t kClosed = -1;

    // Handles on Windows; elsewhere a process id and descriptors.
    std::intptr_t process_ = 0;
    std::intptr_t output_ = 0;
    std::intptr_t input_ = kClosed;
};

} // namespace ageview
