#pragma once

#include "format/records/sounds.h"
#include "scene/ids.h"

namespace ageview::scene {

struct Sound {
    Origin origin;
    ObjectId object;
    std::uint32_t number = 0; ///< Among its object's sounds.
    const format::Sound* settings = nullptr;
    const format::SoundBuffer* buffer = nullptr;
    VolumeId softRegion;
    bool muted = false; ///< Its object's audio interface is disabled.
    bool startsByItself = false;

    [[nodiscard]] bool has(format::Sound::Property property) const { return (settings->properties & property) != 0; }
    [[nodiscard]] bool positional() const { return has(format::Sound::Positional); }

    /// By its stored size, so that logic runs alike when the file is missing.
    [[nodiscard]] double seconds() const {
        const double bytesInSecond = buffer->bytesInSecond != 0
                                         ? buffer->bytesInSecond
                                         : static_cast<double>(buffer->rate) * buffer->channels * buffer->bits / 8;
        return bytesInSecond > 0 ? buffer->decodedBytes / bytesInSecond : 0;
    }
};

} // namespace ageview::scene
