// Controllers and clocks as they are evaluated: alike for all versions, and mended.
#pragma once

#include "format/records/common.h"
#include "scene/ids.h"

namespace ageview::scene {

struct KeyFrame {
    float seconds = 0;
    vec3 value{0};                            ///< A point or scale factors; a scalar is in x.
    glm::quat rotation = format::kNoRotation; ///< A rotation, or the axes of a scale.
    bool bezier = false;
    vec3 in{0}; ///< Tangents, in value per tick. This one points backwards in time.
    vec3 out{0};
};

/// A list of keys, or three other curves.
struct Curve {
    std::vector<KeyFrame> keys; ///< In order of time.
    std::vector<mat4> matrices; ///< None, or one for each key.
    std::vector<Curve> parts;   ///< None or three. What they mean depends on who asks.

    [[nodiscard]] bool empty() const;
    /// The time of the last key.
    [[nodiscard]] float length() const;
};

/// How long a clock takes to gather or to lose its speed.
struct Ease {
    float seconds = 0;
    bool smooth = false; ///< Along a spline, and not at a constant rate.

    bool operator==(const Ease&) const = default;
};

/// What keeps an animation's own time, as it is when the age is loaded.
struct Clock {
    bool running = false;
    bool loops = false;
    float initial = 0; ///< The time at load.
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 1; ///< Negative: backwards.
    Ease easeIn;
    Ease easeOut;
    bool easesAtLoad = false;
    VariableId variable; ///< If there is one, the time is its value times `variableSeconds`.
    float variableSeconds = 0;
};

/// An applicator with its channel. A constant channel is a curve of one key.
struct Track {
    format::Class applicator = format::Class::plMatrixChannelApplicator;
    Curve curve;
    format::AffineParts rest; ///< Of a transform: the parts that have no keys.
    std::uint32_t sound = 0;  ///< Of a volume: which of the object's sounds.
};

} // namespace ageview::scene
