#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plAudioInterface. Disabled means muted.
struct AudioInterface {
    Interface base;
    Key audible;
};

void layout(auto& ar, AudioInterface& audio) {
    layout(ar, audio.base);
    ar.field("audible", audio.audible);
}

/// plWinAudible, pl2WayWinAudible
struct Audible {
    Keys sounds;
    Key sceneNode;
};

void layout(auto& ar, Audible& audible) {
    ar.list("sounds", audible.sounds);
    ar.field("scene_node", audible.sceneNode);
}

struct SoundFade {
    float seconds = 0;
    float startVolume = 0;
    float endVolume = 0;
    std::uint8_t curve = 0;
    float elapsed = 0;
    std::uint32_t stopsWhenDone = 0;
    std::uint32_t fadesSoftVolume = 0;
};

void layout(auto& ar, SoundFade& fade) {
    ar.field("seconds", fade.seconds);
    ar.field("start_volume", fade.startVolume);
    ar.field("end_volume", fade.endVolume);
    ar.choice("curve", fade.curve, "Linear Logarithmic Exponential");
    ar.field("elapsed", fade.elapsed);
    ar.field("stops_when_done", fade.stopsWhenDone);
    ar.field("fades_soft_volume", fade.fadesSoftVolume);
}

/// plEAXSourceSoftSettings: how much a wall muffles a sound.
struct SoundOcclusion {
    std::int16_t millibels = 0;
    float lowFrequencyRatio = 0;
    float roomRatio = 0;
    float directRatio = 0;
};

void layout(auto& ar, SoundOcclusion& occlusion) {
    ar.field("millibels", occlusion.millibels);
    ar.field("low_frequency_ratio", occlusion.lowFrequencyRatio);
    ar.field("room_ratio", occlusion.roomRatio);
    ar.field("direct_ratio", occlusion.directRatio);
}

/// plEAXSourceSettings
struct SoundReverb {
    Bool enabled;
    std::int16_t room = 0;
    std::int16_t roomHighFrequency = 0;
    Bool roomAuto;
    Bool roomHighFrequencyAuto;
    std::int16_t outsideVolumeHighFrequency = 0;
    float airAbsorption = 0;
    float roomRolloff = 0;
    float doppler = 0;
    float rolloff = 0;
    SoundOcclusion softStart;
    SoundOcclusion softEnd;
    float occlusionSoftValue = 0;
};

void layout(auto& ar, SoundReverb& reverb) {
    ar.field("enabled", reverb.enabled);
    if (!reverb.enabled) {
        return;
    }
    ar.field("room", reverb.room);
    ar.field("room_high_frequency", reverb.roomHighFrequency);
    ar.field("room_auto", reverb.roomAuto);
    ar.field("room_high_frequency_auto", reverb.roomHighFrequencyAuto);
    ar.field("outside_volume_high_frequency", reverb.outsideVolumeHighFrequency);
    ar.field("air_absorption", reverb.airAbsorption);
    ar.field("room_rolloff", reverb.roomRolloff);
    ar.field("doppler", reverb.doppler);
    ar.field("rolloff", reverb.rolloff);
    if (ar.newEngine()) {
        ar.field("occlusion_soft_value", reverb.occlusionSoftValue);
        return ar.field("soft_start", reverb.softStart);
    }
    ar.field("soft_start", reverb.softStart);
    ar.field("soft_end", reverb.softEnd);
    ar.field("occlusion_soft_value", reverb.occlusionSoftValue);
}

/// plWin32StaticSound, plWin32StreamingSound, plWin32LinkSound, plWin32GroupedSound, plDirectMusicSound
struct Sound {
    enum Property : std::uint32_t { Positional = 0x1, Loops = 0x4, AutoStart = 0x8, Disabled = 0x40 };
    /// One of the short sounds that share a grouped sound's buffer.
    struct Piece {
        std::uint32_t startByte = 0;
        float volume = 1;
    };

    std::uint32_t properties = 0;
    std::int32_t minDistance = 1;
    std::int32_t maxDistance = 1'000'000'000;
    float volume = 1;
    std::int32_t outsideConeVolume = 0; ///< From -5000, silent, to 0.
    glm::ivec2 coneDegrees{360};        ///< Inner and outer, as full angles.
    std::uint8_t priority = 0;
    SoundFade fadeIn;
    SoundFade fadeOut;
    Key softRegion;
    Key buffer;
    std::uint8_t channel = 0; ///< Which half of a stereo file a positional sound plays.
    Bool playing;             ///< Counts as auto-starting.
    double time = 0;
    float currentVolume = 0;
    float fadedVolume = 0;
    std::uint8_t mixerChannel = 1;
    String subtitle;
    SoundReverb reverb;
    Key occlusionRegion;
    std::vector<Piece> pieces;
    std::uint32_t musicFlags = 0;
    String musicFile;
    Synched synched;
};

void layout(auto& ar, Sound& sound) {
    layout(ar, sound.synched);
    ar.field("playing", sound.playing);
    ar.field("time", sound.time);
    ar.field("max_distance", sound.maxDistance);
    ar.field("min_distance", sound.minDistance);
    ar.field("current_volume", sound.currentVolume);
    ar.field("volume", sound.volume);
    ar.field("outside_cone_volume", sound.outsideConeVolume);
    ar.field("cone_degrees", sound.coneDegrees);
    ar.field("faded_volume", sound.fadedVolume);
    ar.flags("properties", sound.properties,
             "Is3D DisableLOD Looping AutoStart LocalOnly LoadOnlyOnCall FullyDisabled DontFade Incidental");
    ar.choice("mixer_channel", sound.mixerChannel, "Effect Ambience Music Interface Voice");
    ar.field("priority", sound.priority);
    if (ar.newEngine()) {
        ar.field("subtitle", sound.subtitle);
    }
    ar.field("fade_in", sound.fadeIn);
    ar.field("fade_out", sound.fadeOut);
    ar.field("soft_region", sound.softRegion);
    ar.field("buffer", sound.buffer);
    ar.field("reverb", sound.reverb);
    ar.field("occlusion_region", sound.occlusionRegion);
    if (ar.is(Class::plDirectMusicSound)) {
        ar.hexadecimal("music_flags", sound.musicFlags);
        return ar.field("music_file", sound.musicFile);
    }
    ar.choice("channel", sound.channel, "Left Right");
    if (ar.is(Class::plWin32GroupedSound)) {
        ar.list16("pieces", sound.pieces, [&](Sound::Piece& piece) {
            ar.field("start_byte", piece.startByte);
            ar.field("volume", piece.volume);
        });
    }
}

/// plSoundBuffer
struct SoundBuffer {
    enum Flag : std::uint32_t { External = 0x1, LeftOnly = 0x4, RightOnly = 0x8 };

    std::uint32_t flags = External;
    String fileName;
    std::uint16_t channels = 1;
    std::uint32_t rate = 0;
    std::uint16_t bits = 16;
    std::uint32_t decodedBytes = 0;
    StoredBytes samples; ///< Unless it is external.
    std::uint16_t formatTag = 1;
    std::uint32_t bytesInSecond = 0;
    std::uint16_t blockBytes = 2;
};

void layout(auto& ar, SoundBuffer& buffer) {
    ar.flags("flags", buffer.flags, "IsExternal AlwaysExternal OnlyLeftChannel OnlyRightChannel StreamCompressed");
    ar.field("decoded_bytes", buffer.decodedBytes);
    ar.field("file_name", buffer.fileName);
    ar.field("format_tag", buffer.formatTag);
    ar.field("channels", buffer.channels);
    ar.field("rate", buffer.rate);
    ar.field("bytes_in_second", buffer.bytesInSecond);
    ar.field("block_bytes", buffer.blockBytes);
    ar.field("bits", buffer.bits);
    if ((buffer.flags & SoundBuffer::External) == 0) {
        ar.storedBytes("samples", buffer.samples, buffer.decodedBytes);
    }
}

} // namespace ageview::format
