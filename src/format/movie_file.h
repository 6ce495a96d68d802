// Bink, WebM and AVI files, through an installed ffmpeg.
#pragma once

#include "base/child_process.h"
#include "base/image.h"

namespace ageview::format {

struct MovieFile {
    fs::path path;
    Extent size{0};
    int frameCount = 0; ///< At least 1.
    double framesPerSecond = 0;
};

/// Throws Error if there is no ffmpeg, or it finds no frames in the file.
MovieFile probeMovie(const fs::path& path);

/// The frames of a movie, in order.
class MovieDecoder {
public:
    /// Throws Error.
    MovieDecoder(const MovieFile& file, int firstFrame);

    /// Throws Error if there is none.
    Image read();
    /// The number of the frame that `read` will give.
    [[nodiscard]] int position() const { return position_; }
    /// Makes a `read` in another thread fail at once.
    void interrupt() const { process_.kill(); }

private:
    ChildProcess process_;
    Extent size_;
    int position_;
};

} // namespace ageview::format
