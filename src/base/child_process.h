#pragma once

#include "base/files.h"

namespace ageview {

/// A program beside ours, or else in a folder of PATH; empty if there is none. The current folder is never searched.
fs::path findProgram(std::string_view name);

/// Another program, started with no shell, whose output is read. It is ended with this object.
class ChildProcess {
public:
    /// It gets no input, and its error messages are dropped. Throws Error.
    ChildProcess(const fs::path& program, const std::vector<std::string>& arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Fills the buffer, unless the output ends first. Returns how many bytes there were.
    std::size_t read(std::span<std::uint8_t> buffer) const;

    /// May be called while another thread reads, which then finds the end.
    void kill() const;

private:
    // Handles on Windows; elsewhere a process id and a descriptor.
    std::intptr_t process_ = 0;
    std::intptr_t output_ = 0;
};

} // namespace ageview
