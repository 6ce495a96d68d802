#pragma once

#include "base/files.h"
#include "base/image.h"
#include "base/progress.h"

#include <memory>

namespace ageview::exports {

/// Where the frames of a film go. One that is destroyed or interrupted before `finish` leaves no broken file.
class Film {
public:
    virtual ~Film() = default;

    // These throw Error.
    virtual void add(const Image& frame) = 0;
    /// Also throws Cancelled, for as long as nothing has been replaced.
    virtual void finish(const Progress& progress) = 0;
};

/// Whether the name ends in .mp4 or .webm. Any other is that of a folder for numbered pictures.
bool namesVideo(const fs::path& path);

bool canEncodeVideo();

/// Throws the Error that `startFilm` would, as far as that can be told without making anything.
void checkFilm(const fs::path& path);

/// Throws Error.
std::unique_ptr<Film> startFilm(const fs::path& path, Extent size, int framesPerSecond);

/// The file of a frame in such a folder. The first is 1.
fs::path framePath(const fs::path& folder, std::size_t number);

} // namespace ageview::exports
