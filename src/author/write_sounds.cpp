#include "author/records.h"

namespace ageview::author {

void write(Writer& out, const format::AudioInterface& interface, Class /*type*/) {
    writeInterface(out, interface.base);
    out.key(interface.audible);
}

void write(Writer& out, const format::Audible& audible, Class /*type*/) {
    out.keys(audible.sounds);
    out.key({});
}

void write(Writer& out, const format::Sound& sound, Class /*type*/) {
    out.synched();
    out.zeros(1 + 8); // not playing
    out.plain(glm::ivec2(sound.maxDistance, sound.minDistance));
    out.plain(vec2(0, sound.volume));
    out.plain(glm::ivec3(5000 * (sound.outsideConeVolume - 1), sound.coneDegrees));
    out.f32(0);
    out.u32(sound.properties);
    out.u8(1); // ambience
    out.u8(sound.priority);
    if (out.newEngine()) {
        out.string("");
    }
    out.vec3({sound.fadeInSeconds, 0, 1});
    out.zeros(13 + 25);
    out.key(sound.softRegion);
    out.key(sound.buffer);
    out.u8(0); // no reverberation
    out.key({});
    out.u8(sound.channel);
}

void write(Writer& out, const format::SoundBuffer& buffer, Class /*type*/) {
    const auto blockBytes = static_cast<std::uint32_t>(buffer.channels * buffer.bits / 8);
    out.u32(buffer.flags);
    out.u32(buffer.samples.size);
    out.string(buffer.fileName);
    out.plain(glm::u16vec2(1, buffer.channels));
    out.plain(glm::uvec2(buffer.rate, buffer.rate * blockBytes));
    out.plain(glm::u16vec2(blockBytes, buffer.bits));
    out.bytes(buffer.samples.read());
}

} // namespace ageview::author
