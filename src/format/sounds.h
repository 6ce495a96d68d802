#pragma once

#include "format/page.h"
#include "format/scene_objects.h"

namespace ageview::format {

/// plAudioInterface. Disabled means muted.
struct AudioInterface {
    Interface base;
    Key audible;
};

/// plWinAudible
struct Audible {
    Keys sounds;
};

/// plWin32StaticSound, plWin32StreamingSound
struct Sound {
    enum Property : std::uint32_t { Positional = 0x1, Loops = 0x4, AutoStart = 0x8, Disabled = 0x40 };

    std::uint32_t properties = 0; ///< One that is stored as playing counts as auto-starting.
    float minDistance = 1;
    float maxDistance = 1e9F;
    float volume = 1;
    float outsideConeVolume = 1;
    vec2 coneDegrees{360}; ///< Inner and outer, as full angles.
    std::uint8_t priority = 0;
    float fadeInSeconds = 0;
    Key softRegion;
    Key buffer;
    std::uint8_t channel = 0; ///< Which half of a stereo file a positional sound plays.
};

/// plSoundBuffer
struct SoundBuffer {
    enum Flag : std::uint32_t { External = 0x1, LeftOnly = 0x4, RightOnly = 0x8 };

    std::uint32_t flags = External;
    std::string fileName;
    int channels = 1;
    std::uint32_t rate = 0;
    int bits = 16;
    StoredBytes samples; ///< Unless it is external.
};

AudioInterface readAudioInterface(Reader& in);
Audible readAudible(Reader& in);
Sound readSound(Reader& in);
SoundBuffer readSoundBuffer(Reader& in, Class type, const Page& page);

} // namespace ageview::format
