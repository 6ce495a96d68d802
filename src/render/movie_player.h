#pragma once

#include "format/movie_file.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace ageview::render {

/// Decodes the frames of one movie that are asked for, on a thread of its own.
class MoviePlayer {
public:
    /// The file must outlive it.
    explicit MoviePlayer(const format::MovieFile& file) : file_(file), thread_([this] { work(); }) {}
    MoviePlayer(const MoviePlayer&) = delete;
    MoviePlayer& operator=(const MoviePlayer&) = delete;
    ~MoviePlayer();

    struct Frame {
        int number = 0;
        Image image;
    };

    /// Waits for a frame, for as long as it takes or for so long, and then hands over the latest that has been decoded
    /// since the last call, if any. Throws Error if the movie has turned out to be damaged.
    std::optional<Frame> take(int number, std::optional<double> timeoutMs);

private:
    void work();

    const format::MovieFile& file_;
    std::mutex mutex_; ///< For all that follows.
    std::condition_variable changed_;
    std::optional<format::MovieDecoder> decoder_;
    std::optional<int> wanted_;
    std::optional<Frame> decoded_;
    std::string fault_;
    bool ending_ = false;
    std::thread thread_;
};

} // namespace ageview::render
