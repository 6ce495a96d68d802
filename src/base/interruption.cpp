#include "base/interruption.h"

#include "base/platform.h"

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#if defined(_WIN32)
#include <windows.h>
#endif

namespace ageview::platform {
namespace {

std::atomic<int> uninterruptedCount = 0;
std::atomic<bool> ending = false;
std::atomic<int> waitingSignal = 0;

/// A handler can take no lock, so these are slots. One piece of work may still be winding down as the next begins.
std::array<std::atomic<const std::function<void()>*>, 4> undoings{};

void undoLongWork() {
    for (auto& slot : undoings) {
        if (const std::function<void()>* undo = slot.exchange(nullptr)) {
            (*undo)();
        }
    }
}

void obeyWaitingSignal() {
    if (const int number = waitingSignal; number != 0 && uninterruptedCount == 0) {
        undoLongWork();
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

void leaveUninterrupted() {
    --uninterruptedCount;
    obeyWaitingSignal();
}

void waitForUninterrupted() {
    ending = true;
    while (uninterruptedCount > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    undoLongWork();
}

#if defined(_WIN32)
/// Windows calls it on a thread of its own, and ends the program when it returns.
BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    waitForUninterrupted();
    restoreConsole();
    return FALSE;
}
#else
/// It may run on the very thread that it would have to wait for, so the last of those raises the signal again.
void onSignal(int number) {
    waitingSignal = number;
    ending = true;
    obeyWaitingSignal();
}
#endif

} // namespace

void handleInterruptions() {
#if defined(_WIN32)
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
#else
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
        if (std::signal(number, onSignal) == SIG_IGN) { // As under nohup.
            std::signal(number, SIG_IGN);
        }
    }
#endif
}

Uninterrupted::Uninterrupted() {
    ++uninterruptedCount;
    if (ending) {
        leaveUninterrupted();
        while (ending) {
            std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
}

Uninterrupted::~Uninterrupted() {
    leaveUninterrupted();
}

OnInterruption::OnInterruption(std::function<void()> undo) : undo_(std::move(undo)) {
    for (auto& slot : undoings) {
        if (const std::function<void()>* none = nullptr; slot.compare_exchange_strong(none, &undo_)) {
            break;
        }
    }
}

OnInterruption::~OnInterruption() {
    for (auto& slot : undoings) {
        const std::function<void()>* own = &undo_;
        slot.compare_exchange_strong(own, nullptr);
    }
}

void exitAtOnce(int status) {
    waitForUninterrupted();
    restoreConsole();
    std::_Exit(status);
}

} // namespace ageview::platform
