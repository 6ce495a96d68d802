#pragma once

#include "format/reader.h"

namespace ageview::format {

constexpr glm::quat kNoRotation{1, 0, 0, 0};
constexpr float kFramesPerSecond = 30;

/// A transform taken apart, so that its parts can be animated one by one.
struct AffineParts {
    vec3 translation{0};
    glm::quat rotation = kNoRotation;
    glm::quat scaleAxes = kNoRotation;
    vec3 scale{1};
    float sign = 1; ///< -1 if it mirrors.
};

struct KeyFrame {
    float seconds = 0;
    vec3 value{0};                    ///< A point or scale factors; a scalar is in x.
    glm::quat rotation = kNoRotation; ///< A rotation, or the axes of a scale.
    bool bezier = false;
    vec3 in{0}; ///< Tangents, in value per tick. This one points backwards in time.
    vec3 out{0};
};

/// Any plController of any version: a list of keys, or three other controllers.
struct Controller {
    enum class Kind { None, Scalar, Point, Scale, Rotation, Matrix, Triple };

    Kind kind = Kind::None;
    std::vector<KeyFrame> keys;    ///< In order of time.
    std::vector<mat4> matrices;    ///< One for each key of a matrix controller.
    std::vector<Controller> parts; ///< Three if it is a triple. What they mean depends on who asks.

    [[nodiscard]] bool empty() const;
    /// The time of the last key.
    [[nodiscard]] float length() const;
};

AffineParts readAffineParts(Reader& in);
/// Reads a controller that starts with its class index, which may be null.
Controller readController(Reader& in);
/// Reads the body of a controller whose class is known.
Controller readController(Reader& in, Class type);

} // namespace ageview::format
