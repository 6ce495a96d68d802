#include "format/sounds.h"

namespace ageview::format {

AudioInterface readAudioInterface(Reader& in) {
    return {readInterface(in), in.key()};
}

Audible readAudible(Reader& in) {
    Audible audible{in.keys()};
    in.key(); // scene node
    return audible;
}

Sound readSound(Reader& in) {
    skipSynchedObject(in);
    Sound sound{.properties = in.boolean() ? Sound::AutoStart : 0U};
    in.skip(8); // time
    sound.maxDistance = static_cast<float>(in.i32());
    sound.minDistance = static_cast<float>(in.i32());
    in.skip(4); // the current volume
    sound.volume = saturate(in.f32());
    sound.outsideConeVolume = saturate(1 + static_cast<float>(in.i32()) / 5000);
    sound.coneDegrees = {in.i32(), in.i32()};
    in.skip(4); // faded volume
    sound.properties |= in.u32();
    in.skip(1); // mixer channel
    sound.priority = in.u8();
    if (in.newEngine()) {
        in.string(); // subtitle
    }
    sound.fadeInSeconds = in.f32();
    in.skip(21 + 25); // the rest of the fades
    sound.softRegion = in.key();
    sound.buffer = in.key();
    if (const bool reverberates = in.boolean(); reverberates) {
        in.skip(in.newEngine() ? 42 : 56);
    }
    in.key(); // occlusion region
    sound.channel = in.u8();
    return sound;
}

SoundBuffer readSoundBuffer(Reader& in, Class /*type*/, const Page& page) {
    SoundBuffer buffer{.flags = in.u32()};
    const std::size_t length = in.u32();
    buffer.fileName = in.string();
    in.skip(2); // format tag
    buffer.channels = in.u16();
    buffer.rate = in.u32();
    in.skip(6); // bytes in a second and in a block
    buffer.bits = in.u16();
    if ((buffer.flags & SoundBuffer::External) == 0) {
        buffer.samples = {page.file, in.offset(), length};
        in.skip(length);
    }
    return buffer;
}

} // namespace ageview::format
