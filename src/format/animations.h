#pragma once

#include "format/controllers.h"
#include "format/page.h"

namespace ageview::format {

/// How an animation's own time follows from the time since the age was loaded.
struct Clock {
    bool running = false;
    bool loops = false;
    float initial = 0; ///< The time at load.
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 1;       ///< Negative: backwards.
    float easeSeconds = 0; ///< It takes this long to gather speed.
};

/// What a plLayerAnimation or one of its kin adds to the layer beneath it.
struct LayerAnimation {
    Controller preshade;
    Controller runtime;
    Controller ambient;
    Controller specular;
    Controller opacity; ///< In percent.
    Controller transform;
    Clock clock;
    std::string variable; ///< If there is one, it takes the place of the clock.

    [[nodiscard]] float length() const;
};

/// An applicator with its channel. A constant channel is a controller of one key.
struct Track {
    Class applicator = Class::plMatrixChannelApplicator;
    std::string target; ///< The name of a plAGModifier.
    Controller controller;
    AffineParts rest;        ///< Of a transform: the parts that have no keys.
    std::uint32_t sound = 0; ///< Of a volume: which of the object's sounds.
    bool enabled = true;
};

/// plAGAnim, plATCAnim, plAgeGlobalAnim and their kin.
struct Animation {
    std::string name;
    std::vector<Track> tracks;
    Clock clock;
    bool hasInitialTime = false;
    std::string variable; ///< If there is one, it takes the place of the clock.
};

/// plAGModifier: gives its object a name that tracks can find.
struct AnimationTarget {
    std::string name;
};

/// plAGMasterMod
struct AnimationMaster {
    Keys animations;
};

/// Reads what follows the underlay's key.
LayerAnimation readLayerAnimation(Reader& in, Class type);
Animation readAnimation(Reader& in, Class type, const Page& page);
AnimationTarget readAnimationTarget(Reader& in);
AnimationMaster readAnimationMaster(Reader& in);

} // namespace ageview::format
