#include "render/movie_player.h"

#include "base/error.h"

#include <utility>

namespace ageview::render {

MoviePlayer::~MoviePlayer() {
    {
        const std::scoped_lock lock(mutex_);
        ending_ = true;
        if (decoder_) {
            decoder_->interrupt();
        }
    }
    changed_.notify_all();
    thread_.join();
}

std::optional<MoviePlayer::Frame> MoviePlayer::take(int number, std::optional<double> timeoutMs) {
    std::unique_lock lock(mutex_);
    const auto ready = [&] { return !fault_.empty() || (decoded_ && decoded_->number == number); };
    wanted_ = ready() ? std::nullopt : std::optional(number);
    changed_.notify_all();
    if (timeoutMs) {
        changed_.wait_for(lock, std::chrono::duration<double, std::milli>(*timeoutMs), ready);
    } else {
        changed_.wait(lock, ready);
    }
    if (!fault_.empty()) {
        throw Error(fault_);
    }
    return std::exchange(decoded_, std::nullopt);
}

void MoviePlayer::work() {
    std::unique_lock lock(mutex_);
    while (fault_.empty()) {
        changed_.wait(lock, [&] { return ending_ || wanted_; });
        if (ending_) {
            return;
        }
        try {
            if (!decoder_ || decoder_->position() > *wanted_) {
                decoder_.emplace(file_, *wanted_);
            }
            lock.unlock();
            Frame frame{decoder_->position()};
            frame.image = decoder_->read();
            lock.lock();
            wanted_ = wanted_ == frame.number ? std::nullopt : wanted_;
            decoded_ = std::move(frame);
        } catch (const std::exception& error) {
            if (!lock.owns_lock()) {
                lock.lock();
            }
            fault_ = error.what();
        }
        changed_.notify_all();
    }
}

} // namespace ageview::render
