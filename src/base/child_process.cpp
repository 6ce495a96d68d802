#include "base/child_process.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <fmt/format.h>

#include <array>
#include <mutex>

#if defined(_WIN32)
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

extern char** environ;
#endif

namespace ageview {
namespace {

/// A child that started while another's pipe was being made would hold that pipe open.
std::mutex startingChild;

[[noreturn]] void failToStart(const fs::path& program, int code) {
    throw Error(fmt::format("cannot start {}: {}", utf8(program.filename()), std::system_category().message(code)));
}

} // namespace

fs::path findProgram(std::string_view name) {
    constexpr bool kWindows = fs::path::preferred_separator != '/';
    const std::string folders = platform::environment("PATH").value_or("");
    std::vector<fs::path> places{platform::programFolder()};
    for (const std::string_view folder : split(folders, kWindows ? ";" : ":")) {
        places.push_back(pathFromUtf8(folder));
    }
    for (const fs::path& place : places) {
        fs::path path = place / fmt::format("{}{}", name, kWindows ? ".exe" : "");
        if (std::error_code ignored; place.is_absolute() && fs::is_regular_file(path, ignored)) {
            return path;
        }
    }
    return {};
}

#if defined(_WIN32)
namespace {

/// As the C library of the other program will split it.
std::string quotedArgument(const std::string& argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        quoted.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

} // namespace

ChildProcess::ChildProcess(const fs::path& program, const std::vector<std::string>& arguments) {
    std::string line = quotedArgument(utf8(program));
    for (const std::string& argument : arguments) {
        line += ' ' + quotedArgument(argument);
    }
    std::wstring wideLine = pathFromUtf8(line).native();

    const std::scoped_lock lock(startingChild);
    HANDLE reading = nullptr;
    STARTUPINFOW startup{.cb = sizeof(startup), .dwFlags = STARTF_USESTDHANDLES};
    if (!CreatePipe(&reading, &startup.hStdOutput, nullptr, 1 << 20)) {
        failToStart(program, static_cast<int>(GetLastError()));
    }
    SetHandleInformation(startup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION child{};
    const bool started = CreateProcessW(program.c_str(), wideLine.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                        nullptr, nullptr, &startup, &child);
    const auto code = static_cast<int>(GetLastError());
    CloseHandle(startup.hStdOutput);
    if (!started) {
        CloseHandle(reading);
        failToStart(program, code);
    }
    CloseHandle(child.hThread);
    process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
    output_ = reinterpret_cast<std::intptr_t>(reading);
}

ChildProcess::~ChildProcess() {
    kill();
    CloseHandle(reinterpret_cast<HANDLE>(output_));
    CloseHandle(reinterpret_cast<HANDLE>(process_));
}

std::size_t ChildProcess::read(std::span<std::uint8_t> buffer) const {
    std::size_t done = 0;
    for (DWORD count = 0;
         done < buffer.size() && ReadFile(reinterpret_cast<HANDLE>(output_), &buffer[done],
                                          static_cast<DWORD>(buffer.size() - done), &count, nullptr);) {
        done += count;
    }
    return done;
}

void ChildProcess::kill() const {
    TerminateProcess(reinterpret_cast<HANDLE>(process_), 1);
}
#else
ChildProcess::ChildProcess(const fs::path& program, const std::vector<std::string>& arguments) {
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);

    const std::scoped_lock lock(startingChild);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        failToStart(program, errno);
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int code = posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (code != 0) {
        close(ends[0]);
        failToStart(program, code);
    }
    process_ = child;
    output_ = ends[0];
}

ChildProcess::~ChildProcess() {
    kill();
    close(static_cast<int>(output_));
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

std::size_t ChildProcess::read(std::span<std::uint8_t> buffer) const {
    std::size_t done = 0;
    while (done < buffer.size()) {
        const ssize_t count = ::read(static_cast<int>(output_), &buffer[done], buffer.size() - done);
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (count == 0 || errno != EINTR) {
            break;
        }
    }
    return done;
}

void ChildProcess::kill() const {
    ::kill(static_cast<pid_t>(process_), SIGKILL);
}
#endif

} // namespace ageview
