#pragma once

#include "base/folder.h"
#include "format/records/sounds.h"

struct stb_vorbis;

namespace ageview::audio {

/// The samples of a sound, decoded as they are needed.
class SoundStream {
public:
    /// Reads an Ogg file from the `sfx` folder, or samples from the page. With a `channel`, only
    /// that half of a stereo sound is kept. Throws Error.
    SoundStream(const format::SoundBuffer& buffer, const Folder& sfx, std::optional<int> channel);

    [[nodiscard]] int channels() const { return channel_ ? 1 : storedChannels_; }
    [[nodiscard]] int rate() const { return rate_; }

    /// Goes to a time, which for a sound that loops may be beyond its end.
    void seek(double seconds);
    /// The next frames, with their channels interleaved. Unless it loops, they are silent after the end.
    std::vector<std::int16_t> next(std::size_t frames);

    bool loops = false;

private:
    void openOgg(const fs::path& path);
    /// Fills the start of `samples` and returns how many that was; 0 at the end.
    std::size_t decode(std::span<std::int16_t> samples);

    Bytes bytes_;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> ogg_{nullptr,
                                                            nullptr}; ///< Null if the bytes are 16-bit samples.
    std::size_t position_ = 0;
    std::optional<int> channel_;
    int storedChannels_ = 1;
    int rate_ = 0;
};

} // namespace ageview::audio
