#pragma once

#include "format/records/sounds.h"
#include "scene/ids.h"

namespace ageview::scene {

class Pose;

/// A sound that starts by itself and loops.
struct Sound {
    Origin origin;
    ObjectId object;
    std::uint32_t number = 0; ///< Among its object's sounds.
    const format::Sound* settings = nullptr;
    const format::SoundBuffer* buffer = nullptr;
    VolumeId softRegion;

    [[nodiscard]] bool positional() const { return (settings->properties & format::Sound::Positional) != 0; }
};

/// From 0 to 1, for a listener at this point.
float loudness(const Sound& sound, const Pose& pose, const vec3& listener);

} // namespace ageview::scene
