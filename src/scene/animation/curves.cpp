#include "scene/animation/curves.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::scene {
namespace {

using format::KeyFrame;

/// The keys on either side of a time, and how far it is from the first to the second.
struct Segment {
    std::size_t first;
    std::size_t second;
    float share;
};

Segment segmentAt(const std::vector<KeyFrame>& keys, float seconds) {
    const std::size_t after = std::ranges::upper_bound(keys, seconds, {}, &KeyFrame::seconds) - keys.begin();
    if (after == 0 || after == keys.size()) {
        const std::size_t only = after == 0 ? 0 : after - 1;
        return {only, only, 0};
    }
    return {after - 1, after,
            saturate((seconds - keys[after - 1].seconds) / (keys[after].seconds - keys[after - 1].seconds))};
}

vec3 valueAt(const std::vector<KeyFrame>& keys, float seconds) {
    const auto [first, second, u] = segmentAt(keys, seconds);
    const KeyFrame& a = keys[first];
    const KeyFrame& b = keys[second];
    if (!a.bezier) {
        return glm::mix(a.value, b.value, u);
    }
    // Tangents are in value per tick, at 4800 ticks a second, and a control point is a third of the way along one.
    const float ticks = 1600 * (b.seconds - a.seconds);
    const float v = 1 - u;
    return v * v * v * a.value + 3 * u * v * v * (a.value + ticks * a.out) + 3 * u * u * v * (b.value + ticks * b.in) +
           u * u * u * b.value;
}

bool isTriple(const Controller& controller) {
    return controller.kind == Controller::Kind::Triple;
}

/// The rotation, or the reflection, that is nearest to a matrix.
mat3 orthogonalPart(mat3 matrix) {
    for (int round = 0; round < 12; ++round) {
        matrix = 0.5F * (matrix + glm::transpose(glm::inverse(matrix)));
    }
    return matrix;
}

double wrapped(double value, double period) {
    return value - period * std::floor(value / period);
}

double unboundedTime(const format::Clock& clock, double elapsed) {
    const double ease = clock.easeSeconds;
    const double covered = elapsed < ease ? elapsed * elapsed / (2 * ease) : elapsed - ease / 2;
    return clock.initial + clock.speed * covered;
}

bool wraps(const format::Clock& clock) {
    return clock.loops && clock.loopEnd > clock.loopBegin &&
           (clock.speed >= 0 ? clock.initial <= clock.loopEnd : clock.initial >= clock.loopBegin);
}

} // namespace

float scalarAt(const Controller& controller, float seconds, float rest) {
    return controller.keys.empty() ? rest : valueAt(controller.keys, seconds).x;
}

vec3 pointAt(const Controller& controller, float seconds, const vec3& rest) {
    if (isTriple(controller)) {
        const std::vector<Controller>& parts = controller.parts;
        return {scalarAt(parts[0], seconds, rest.x), scalarAt(parts[1], seconds, rest.y),
                scalarAt(parts[2], seconds, rest.z)};
    }
    return controller.keys.empty() ? rest : valueAt(controller.keys, seconds);
}

glm::quat rotationAt(const Controller& controller, float seconds, const glm::quat& rest) {
    if (controller.empty()) {
        return glm::normalize(rest);
    }
    if (isTriple(controller)) {
        return {pointAt(controller, seconds, vec3(0))}; // X, then Y, then Z.
    }
    const auto [first, second, share] = segmentAt(controller.keys, seconds);
    return glm::normalize(glm::slerp(glm::normalize(controller.keys[first].rotation),
                                     glm::normalize(controller.keys[second].rotation), share));
}

mat4 transformAt(const Controller& controller, float seconds, format::AffineParts rest) {
    if (isTriple(controller)) {
        rest.translation = pointAt(controller.parts[0], seconds, rest.translation);
        rest.rotation = rotationAt(controller.parts[1], seconds, rest.rotation);
        rest.scale = pointAt(controller.parts[2], seconds, rest.scale);
        rest.scaleAxes =
            controller.parts[2].keys.empty() ? rest.scaleAxes : rotationAt(controller.parts[2], seconds, {});
    }
    const mat3 axes = glm::mat3_cast(glm::normalize(rest.scaleAxes));
    const mat3 stretch = axes * mat3(glm::scale(mat4(1), rest.scale)) * glm::transpose(axes);
    mat4 result(rest.sign * glm::mat3_cast(glm::normalize(rest.rotation)) * stretch);
    result[3] = {rest.translation, 1};
    return matrixAt(controller, seconds, result);
}

mat4 matrixAt(const Controller& controller, float seconds, const mat4& rest) {
    if (controller.matrices.empty()) {
        return rest;
    }
    const auto [first, second, share] = segmentAt(controller.keys, seconds);
    const mat3 a(controller.matrices[first]);
    const mat3 b(controller.matrices[second]);
    const mat4 straight = controller.matrices[first] * (1 - share) + controller.matrices[second] * share;
    if (a == b || !(glm::determinant(a) * glm::determinant(b) > 1e-12F)) {
        return straight;
    }
    const float sign = glm::determinant(a) < 0 ? -1 : 1;
    const mat3 turnA = orthogonalPart(sign * a);
    const mat3 turnB = orthogonalPart(sign * b);
    const mat3 stretch = glm::transpose(turnA) * a * (1 - share) + glm::transpose(turnB) * b * share;
    mat4 result(glm::mat3_cast(glm::slerp(glm::quat_cast(turnA), glm::quat_cast(turnB), share)) * stretch);
    result[3] = straight[3];
    return result;
}

bool movesItsTarget(const format::Track& track) {
    using enum format::Class;
    return track.applicator == plMatrixChannelApplicator || track.applicator == plRelativeMatrixChannelApplicator ||
           track.applicator == plPointChannelApplicator || track.applicator == plQuatChannelApplicator;
}

mat4 moved(mat4 localToParent, const format::Track& track, float seconds) {
    if (track.applicator == format::Class::plPointChannelApplicator) {
        localToParent[3] = {pointAt(track.controller, seconds, translationOf(localToParent)), 1};
        return localToParent;
    }
    if (track.applicator == format::Class::plQuatChannelApplicator) {
        return glm::mat4_cast(rotationAt(track.controller, seconds, format::kNoRotation));
    }
    return movesItsTarget(track) ? transformAt(track.controller, seconds, track.rest) : localToParent;
}

float timeOn(const format::Clock& clock, double elapsed) {
    if (!clock.running || elapsed <= 0) {
        return clock.initial;
    }
    const double time = unboundedTime(clock, elapsed);
    const bool forwards = clock.speed >= 0;
    if (!wraps(clock)) {
        return static_cast<float>(forwards ? std::min<double>(time, clock.end) : std::max<double>(time, clock.begin));
    }
    const bool leadingIn = forwards ? time <= clock.loopEnd : time >= clock.loopBegin;
    return static_cast<float>(
        leadingIn ? time : clock.loopBegin + wrapped(time - clock.loopBegin, clock.loopEnd - clock.loopBegin));
}

bool stillRuns(const format::Clock& clock, double elapsed) {
    const double time = unboundedTime(clock, std::max(elapsed, 1e-6));
    return clock.running && clock.speed != 0 &&
           (wraps(clock) || (clock.speed > 0 ? time < clock.end : time > clock.begin));
}

} // namespace ageview::scene
