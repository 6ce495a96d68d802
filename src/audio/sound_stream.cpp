#include "audio/sound_stream.h"

#include "base/text.h"
#include "format/game_files.h"
#include "format/limits.h"

#define STB_VORBIS_HEADER_ONLY
#include <fmt/format.h>
#include <stb_vorbis.h>

#include <algorithm>

namespace ageview::audio {

SoundStream::SoundStream(const format::SoundBuffer& buffer, const Folder& sfx, std::optional<int> channel)
    : channel_(channel), storedChannels_(buffer.channels), rate_(static_cast<int>(buffer.rate)) {
    if (buffer.flags & format::SoundBuffer::External) {
        openOgg(format::findSoundFile(sfx, buffer.fileName));
    } else if (buffer.bits == 16) {
        bytes_ = buffer.samples.read();
    } else {
        throw Error(fmt::format("its samples have {} bits, not 16", buffer.bits));
    }
    if (storedChannels_ < 1 || storedChannels_ > 2 || rate_ < 1000 || rate_ > 192000) {
        throw Error(fmt::format("it has {} channels at {} Hz, which cannot be played", storedChannels_, rate_));
    }
}

void SoundStream::openOgg(const fs::path& path) {
    bytes_ = readFile(path, format::limits::kSoundBytes);
    int error = 0;
    ogg_ = {stb_vorbis_open_memory(bytes_.data(), static_cast<int>(bytes_.size()), &error, nullptr), stb_vorbis_close};
    if (!ogg_) {
        throw Error(fmt::format("{} is not an Ogg Vorbis file, or is damaged", utf8(path.filename())));
    }
    const stb_vorbis_info info = stb_vorbis_get_info(ogg_.get());
    storedChannels_ = info.channels;
    rate_ = static_cast<int>(info.sample_rate);
}

std::size_t SoundStream::decode(std::span<std::int16_t> samples) {
    if (ogg_) {
        const int frames = stb_vorbis_get_samples_short_interleaved(ogg_.get(), storedChannels_, samples.data(),
                                                                    static_cast<int>(samples.size()));
        return frames * storedChannels_;
    }
    const std::size_t count =
        std::min(samples.size(), (bytes_.size() - position_) / 2 / storedChannels_ * storedChannels_);
    std::copy_n(bytes_.data() + position_, 2 * count, reinterpret_cast<std::uint8_t*>(samples.data()));
    position_ += 2 * count;
    return count;
}

void SoundStream::seek(double seconds) {
    const std::uint64_t length =
        ogg_ ? stb_vorbis_stream_length_in_samples(ogg_.get()) : bytes_.size() / 2 / storedChannels_;
    const auto wanted = static_cast<std::uint64_t>(std::max(seconds, 0.0) * rate_);
    const std::uint64_t frame = length == 0 ? 0 : loops ? wanted % length : std::min(wanted, length - 1);
    if (!ogg_) {
        position_ = 2 * frame * storedChannels_;
    } else if (frame == 0 || stb_vorbis_seek(ogg_.get(), static_cast<unsigned>(frame)) == 0) {
        stb_vorbis_seek_start(ogg_.get());
    }
}

std::vector<std::int16_t> SoundStream::next(std::size_t frames) {
    std::vector<std::int16_t> samples(frames * storedChannels_);
    // Two ends in a row mean that there is nothing between them.
    for (std::size_t filled = 0, ends = 0; filled < samples.size() && ends < 2;) {
        const std::size_t count = decode(std::span(samples).subspan(filled));
        filled += count;
        ends = count == 0 ? ends + 1 : 0;
        if (count == 0 && loops) {
            seek(0);
        }
    }
    for (std::size_t i = 0; channel_ && i < frames; ++i) {
        samples[i] = samples[i * storedChannels_ + std::min(*channel_, storedChannels_ - 1)];
    }
    samples.resize(frames * channels());
    return samples;
}

} // namespace ageview::audio
