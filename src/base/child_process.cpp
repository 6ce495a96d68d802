#include "base/child_process.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#if defined(_WIN32)
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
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
    std::vector<fs::path> places{platform::programPath().parent_path()};
    for (const std::string_view folder : split(folders, kWindows ? ";" : ":")) {
        places.push_back(pathFromUtf8(folder));
    }
    for (const fs::path& place : places) {
        fs::path path = place / fmt::format("{}{}", name, kWindows ? ".exe" : "");
        if (std::error_code ignored; isAbsolute(place) && fs::is_regular_file(path, ignored)) {
            return path;
        }
    }
    return {};
}

Bytes ChildProcess::readToEnd() const {
    constexpr std::size_t kPiece = 1 << 16;
    Bytes bytes;
    for (std::size_t count = kPiece; count == kPiece;) {
        bytes.resize(bytes.size() + kPiece);
        count = read(std::span(bytes).last(kPiece));
        bytes.resize(bytes.size() - kPiece + count);
    }
    return bytes;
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

void closeIfOpen(HANDLE handle) {
    if (handle) {
        CloseHandle(handle);
    }
}

/// A child would otherwise get every file that is open, and one that it holds cannot be renamed.
bool startWithOnly(std::span<HANDLE> handles, const fs::path& program, std::wstring& line, DWORD flags,
                   const STARTUPINFOW& startup, PROCESS_INFORMATION& child) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> list(size);
    STARTUPINFOEXW extended{startup, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
    extended.StartupInfo.cb = sizeof(extended);
    if (!InitializeProcThreadAttributeList(extended.lpAttributeList, 1, 0, &size)) {
        return false;
    }
    const bool started =
        UpdateProcThreadAttribute(extended.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles.data(),
                                  handles.size_bytes(), nullptr, nullptr) &&
        CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags | EXTENDED_STARTUPINFO_PRESENT,
                       nullptr, nullptr, &extended.StartupInfo, &child);
    DeleteProcThreadAttributeList(extended.lpAttributeList);
    return started;
}

} // namespace

ChildProcess::ChildProcess(const fs::path& program, const std::vector<std::string>& arguments, Role role) {
    std::string line = quotedArgument(utf8(program));
    for (const std::string& argument : arguments) {
        line += ' ' + quotedArgument(argument);
    }
    std::wstring wideLine = pathFromUtf8(line).native();

    const std::scoped_lock lock(startingChild);
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    STARTUPINFOW startup{.cb = sizeof(startup), .dwFlags = STARTF_USESTDHANDLES};
    const bool piped =
        CreatePipe(&reading, role == Role::Sink ? &startup.hStdError : &startup.hStdOutput, nullptr, 1 << 20) &&
        (role != Role::Sink || CreatePipe(&startup.hStdInput, &writing, nullptr, 1 << 20));
    const std::array childEnds{startup.hStdInput, startup.hStdOutput, startup.hStdError};
    std::vector<HANDLE> inherited;
    for (HANDLE end : childEnds) {
        if (end) {
            SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
            inherited.push_back(end);
        }
    }
    PROCESS_INFORMATION child{};
    const DWORD flags = CREATE_NO_WINDOW | (role == Role::BackgroundSource ? BELOW_NORMAL_PRIORITY_CLASS : 0);
    const bool started = piped && startWithOnly(inherited, program, wideLine, flags, startup, child);
    const auto code = static_cast<int>(GetLastError());
    std::ranges::for_each(childEnds, closeIfOpen);
    if (!started) {
        closeIfOpen(reading);
        closeIfOpen(writing);
        failToStart(program, code);
    }
    CloseHandle(child.hThread);
    process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
    output_ = reinterpret_cast<std::intptr_t>(reading);
    input_ = writing ? reinterpret_cast<std::intptr_t>(writing) : kClosed;
}

ChildProcess::~ChildProcess() {
    kill();
    wait();
    closeInput();
    CloseHandle(reinterpret_cast<HANDLE>(output_));
    CloseHandle(reinterpret_cast<HANDLE>(process_));
}

bool ChildProcess::write(ByteView bytes) const {
    DWORD count = 0;
    return WriteFile(reinterpret_cast<HANDLE>(input_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
}

void ChildProcess::closeInput() {
    if (input_ != kClosed) {
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(input_, kClosed)));
    }
}

bool ChildProcess::wait() const {
    DWORD status = 1;
    WaitForSingleObject(reinterpret_cast<HANDLE>(process_), INFINITE);
    return GetExitCodeProcess(reinterpret_cast<HANDLE>(process_), &status) && status == 0;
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
ChildProcess::ChildProcess(const fs::path& program, const std::vector<std::string>& arguments, Role role) {
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);

    const std::scoped_lock lock(startingChild);
    const bool sink = role == Role::Sink;
    std::array<int, 2> from{-1, -1};
    std::array<int, 2> to{-1, -1};
    int code = pipe(from.data()) != 0 || (sink && pipe(to.data()) != 0) ? errno : 0;
    for (const int end : {from[0], from[1], to[0], to[1]}) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, from[1], sink ? STDERR_FILENO : STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, sink ? STDOUT_FILENO : STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (sink) {
        posix_spawn_file_actions_adddup2(&actions, to[0], STDIN_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    pid_t child = 0;
    code = code != 0 ? code : posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(from[1]);
    close(to[0]);
    if (code != 0) {
        close(from[0]);
        close(to[1]);
        failToStart(program, code);
    }
    if (role == Role::BackgroundSource) {
        setpriority(PRIO_PROCESS, static_cast<id_t>(child), 10);
    }
    process_ = child;
    output_ = from[0];
    input_ = to[1];
}

ChildProcess::~ChildProcess() {
    kill();
    closeInput();
    close(static_cast<int>(output_));
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

bool ChildProcess::write(ByteView bytes) const {
    const auto handler = std::signal(SIGPIPE, SIG_IGN); // Or the child's end would be ours too.
    while (!bytes.empty()) {
        const ssize_t count = ::write(static_cast<int>(input_), bytes.data(), bytes.size());
        if (count > 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            break;
        }
    }
    std::signal(SIGPIPE, handler);
    return bytes.empty();
}

void ChildProcess::closeInput() {
    if (input_ != kClosed) {
        close(static_cast<int>(std::exchange(input_, kClosed)));
    }
}

bool ChildProcess::wait() const {
    // It is not reaped, so that its id cannot go to another process before `kill`.
    siginfo_t end{};
    while (waitid(P_PID, static_cast<id_t>(process_), &end, WEXITED | WNOWAIT) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return end.si_code == CLD_EXITED && end.si_status == 0;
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
