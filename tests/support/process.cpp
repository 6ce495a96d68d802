#include "support/process.h"

#include "base/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

namespace ageview::test {

Process::Process(const Arguments& command) {
    std::vector<char*> words;
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (folder_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (folder_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
    }
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        wait();
    }
}

int Process::wait() {
    int status = 0;
    rusage usage{};
    wait4(std::exchange(id_, 0), &status, 0, &usage);
    peakResidentBytes_ = std::uint64_t{1024} * usage.ru_maxrss;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome run(const Arguments& command) {
    Process process(command);
    return {process.wait(), process.output(), process.errors()};
}

Arguments ageviewCommand(const Arguments& arguments, const Arguments& environment) {
    Arguments command{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "LP_NUM_THREADS"};
    command.insert(command.end(), environment.begin(), environment.end());
    command.insert(command.end(), {"timeout", "100", platform::programPath().parent_path() / "ageview"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return true;
}

} // namespace ageview::test
