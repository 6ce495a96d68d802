#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <string>

namespace ageview {

/// Thrown out of long work once its Progress has been cancelled.
struct Cancelled : std::exception {};

/// Shared between a thread that works and one that watches it.
class Progress {
public:
    void expect(std::uint64_t units) { total_ += units; }

    /// Throws Cancelled if the watcher has asked for that.
    void advance(std::uint64_t units) {
        done_ += units;
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (cancelled_) {
            throw Cancelled();
        }
    }

    /// Names what is being worked on, such as a file.
    void setItem(std::string name) {
        const std::scoped_lock lock(mutex_);
        item_ = std::move(name);
    }

    [[nodiscard]] std::string item() const {
        const std::scoped_lock lock(mutex_);
        return item_;
    }

    void cancel() { cancelled_ = true; }

    [[nodiscard]] float fraction() const {
        return static_cast<float>(done_) / static_cast<float>(std::max<std::uint64_t>(total_, 1));
    }

private:
    std::atomic<std::uint64_t> total_ = 0;
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<bool> cancelled_ = false;
    mutable std::mutex mutex_;
    std::string item_;
};

} // namespace ageview
