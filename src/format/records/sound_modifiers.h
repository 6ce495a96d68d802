// What chooses, places and colours sounds.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plRandomSoundMod: plays its object's sounds one at a time.
struct RandomSound {
    enum Mode : std::uint8_t {
        NoRepeats = 0x1,
        AllBeforeRepeat = 0x2,
        OneCycle = 0x4,
        OneSound = 0x8,
        DelayFromEnd = 0x10,
        InOrder = 0x20,
    };
    static constexpr std::uint8_t kStopped = 0x1;
    struct Group {
        std::vector<std::uint16_t> sounds;
        std::int16_t groupedSound = -1; ///< If not -1, the numbers are of that sound's pieces.
    };

    std::uint8_t mode = 0;
    std::uint8_t state = 0;
    vec2 delayRange{0};
    std::vector<Group> groups; ///< If there are any, it chooses from the first.
    Modifier modifier;
};

void layout(auto& ar, RandomSound& random) {
    layout(ar, random.modifier);
    ar.flags("mode", random.mode, "NoRepeats AllBeforeRepeat OneCycle OneSound DelayFromEnd InOrder");
    ar.flags("state", random.state, "Stopped");
    ar.field("delay_range", random.delayRange);
    ar.list16("groups", random.groups, [&](RandomSound::Group& group) {
        const std::size_t count = ar.count(kU16, group.sounds);
        ar.field("grouped_sound", group.groupedSound);
        ar.listOf("sounds", group.sounds, count);
    });
}

/// plStereizer: moves one channel of a stereo source to one side.
struct Stereizer {
    static constexpr std::uint32_t kLeft = 0x1;

    Modifier modifier;
    float ambientDistance = 0; ///< Within it, the channel is beside the listener's ear.
    float transitionDistance = 0;
    float maxSeparation = 0;
    float minSeparation = 0;
    float angleTangent = 0;
    vec3 position{0};
};

void layout(auto& ar, Stereizer& stereizer) {
    layout(ar, stereizer.modifier, "LeftChannel HasMaster");
    ar.field("ambient_distance", stereizer.ambientDistance);
    ar.field("transition_distance", stereizer.transitionDistance);
    ar.field("max_separation", stereizer.maxSeparation);
    ar.field("min_separation", stereizer.minSeparation);
    ar.field("angle_tangent", stereizer.angleTangent);
    ar.field("position", stereizer.position);
}

/// plCrossfade: fades between two of its object's sounds.
struct Crossfade {
    std::uint16_t firstSound = 0;
    std::uint16_t secondSound = 0;
    std::uint32_t startType = 0;
    std::uint32_t endType = 0;
    std::uint32_t flags = 0;
    Bool registered;
    Modifier modifier;
};

void layout(auto& ar, Crossfade& fade) {
    layout(ar, fade.modifier);
    ar.field("first_sound", fade.firstSound);
    ar.field("second_sound", fade.secondSound);
    ar.field("start_type", fade.startType);
    ar.field("end_type", fade.endType);
    ar.flags("flags", fade.flags, "");
    ar.field("registered", fade.registered);
}

/// The listener's properties of EAX 3, less the two for panning. Levels are in millibels.
struct ReverbProperties {
    std::uint32_t environment = 0;
    float size = 7.5F;
    float diffusion = 1;
    std::int32_t room = 0;
    std::int32_t roomHighFrequency = 0;
    std::int32_t roomLowFrequency = 0;
    float decaySeconds = 0;
    float decayHighFrequencyRatio = 0;
    float decayLowFrequencyRatio = 0;
    std::int32_t reflections = 0;
    float reflectionsDelay = 0;
    std::int32_t reverb = 0;
    float reverbDelay = 0;
    float echoSeconds = 0;
    float echoDepth = 0;
    float modulationSeconds = 0;
    float modulationDepth = 0;
    float airAbsorption = 0;
    float highFrequency = 0;
    float lowFrequency = 0;
    float roomRolloff = 0;
    std::uint32_t flags = 0;
};

void layout(auto& ar, ReverbProperties& properties) {
    ar.field("environment", properties.environment);
    ar.field("size", properties.size);
    ar.field("diffusion", properties.diffusion);
    ar.field("room", properties.room);
    ar.field("room_high_frequency", properties.roomHighFrequency);
    ar.field("room_low_frequency", properties.roomLowFrequency);
    ar.field("decay_seconds", properties.decaySeconds);
    ar.field("decay_high_frequency_ratio", properties.decayHighFrequencyRatio);
    ar.field("decay_low_frequency_ratio", properties.decayLowFrequencyRatio);
    ar.field("reflections", properties.reflections);
    ar.field("reflections_delay", properties.reflectionsDelay);
    ar.field("reverb", properties.reverb);
    ar.field("reverb_delay", properties.reverbDelay);
    ar.field("echo_seconds", properties.echoSeconds);
    ar.field("echo_depth", properties.echoDepth);
    ar.field("modulation_seconds", properties.modulationSeconds);
    ar.field("modulation_depth", properties.modulationDepth);
    ar.field("air_absorption", properties.airAbsorption);
    ar.field("high_frequency", properties.highFrequency);
    ar.field("low_frequency", properties.lowFrequency);
    ar.field("room_rolloff", properties.roomRolloff);
    ar.flags("flags", properties.flags,
             "DecayTimeScale ReflectionsScale ReflectionsDelayScale ReverbScale ReverbDelayScale "
             "DecayHighFrequencyLimit EchoTimeScale ModulationTimeScale");
}

/// plEAXListenerMod, plEAXReverbEffect: how sounds reverberate while the listener is in a soft volume.
struct ReverbRegion {
    Key softRegion;
    ReverbProperties properties;
    std::vector<std::array<vec3, 3>> apertures;
    Modifier modifier;
};

void layout(auto& ar, ReverbRegion& region) {
    layout(ar, region.modifier);
    ar.field("soft_region", region.softRegion);
    ar.field("properties", region.properties);
    if (ar.is(Class::plEAXReverbEffect)) {
        ar.list("apertures", region.apertures);
    }
}

/// plPhysicalSndGroup: how a loose object of one stuff sounds against each other stuff.
struct CollisionSounds {
    std::uint32_t stuff = 0;
    Keys impacts;
    Keys slides;
};

void layout(auto& ar, CollisionSounds& sounds) {
    ar.choice("stuff", sounds.stuff, "None Metal Grass Wood");
    ar.list("impacts", sounds.impacts);
    ar.list("slides", sounds.slides);
}

} // namespace ageview::format
