#include "scene/animation/curves.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace ageview::scene {
namespace {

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

bool isTriple(const Curve& curve) {
    return !curve.parts.empty();
}

/// The rotation, or the reflection, that is nearest to a matrix.
mat3 orthogonalPart(mat3 matrix) {
    for (int round = 0; round < 12; ++round) {
        matrix = 0.5F * (matrix + glm::transpose(glm::inverse(matrix)));
    }
    return matrix;
}

} // namespace

bool Curve::empty() const {
    return keys.empty() && std::ranges::all_of(parts, &Curve::empty);
}

float Curve::length() const {
    float longest = keys.empty() ? 0 : keys.back().seconds;
    for (const Curve& part : parts) {
        longest = std::max(longest, part.length());
    }
    return longest;
}

float LayerCurves::length() const {
    return std::max({preshade.length(), runtime.length(), ambient.length(), specular.length(), opacity.length(),
                     transform.length()});
}

float scalarAt(const Curve& curve, float seconds, float rest) {
    return curve.keys.empty() ? rest : valueAt(curve.keys, seconds).x;
}

vec3 pointAt(const Curve& curve, float seconds, const vec3& rest) {
    if (isTriple(curve)) {
        const std::vector<Curve>& parts = curve.parts;
        return {scalarAt(parts[0], seconds, rest.x), scalarAt(parts[1], seconds, rest.y),
                scalarAt(parts[2], seconds, rest.z)};
    }
    return curve.keys.empty() ? rest : valueAt(curve.keys, seconds);
}

glm::quat rotationAt(const Curve& curve, float seconds, const glm::quat& rest) {
    if (curve.empty()) {
        return glm::normalize(rest);
    }
    if (isTriple(curve)) {
        return {pointAt(curve, seconds, vec3(0))}; // X, then Y, then Z.
    }
    const auto [first, second, share] = segmentAt(curve.keys, seconds);
    return glm::normalize(
        glm::slerp(glm::normalize(curve.keys[first].rotation), glm::normalize(curve.keys[second].rotation), share));
}

mat4 transformAt(const Curve& curve, float seconds, format::AffineParts rest) {
    if (isTriple(curve)) {
        rest.translation = pointAt(curve.parts[0], seconds, rest.translation);
        rest.rotation = rotationAt(curve.parts[1], seconds, rest.rotation);
        rest.scale = pointAt(curve.parts[2], seconds, rest.scale);
        rest.scaleAxes = curve.parts[2].keys.empty() ? rest.scaleAxes : rotationAt(curve.parts[2], seconds, {});
    }
    const mat3 axes = glm::mat3_cast(glm::normalize(rest.scaleAxes));
    const mat3 stretch = axes * mat3(glm::scale(mat4(1), rest.scale)) * glm::transpose(axes);
    mat4 result((rest.sign < 0 ? -1.0F : 1.0F) * glm::mat3_cast(glm::normalize(rest.rotation)) * stretch);
    result[3] = {rest.translation, 1};
    return matrixAt(curve, seconds, result);
}

mat4 matrixAt(const Curve& curve, float seconds, const mat4& rest) {
    if (curve.matrices.empty()) {
        return rest;
    }
    const auto [first, second, share] = segmentAt(curve.keys, seconds);
    const mat3 a(curve.matrices[first]);
    const mat3 b(curve.matrices[second]);
    const mat4 straight = curve.matrices[first] * (1 - share) + curve.matrices[second] * share;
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

bool movesItsTarget(const Track& track) {
    using enum format::Class;
    return track.applicator == plMatrixChannelApplicator || track.applicator == plRelativeMatrixChannelApplicator ||
           track.applicator == plPointChannelApplicator || track.applicator == plQuatChannelApplicator;
}

mat4 moved(mat4 localToParent, const Track& track, float seconds) {
    if (track.applicator == format::Class::plPointChannelApplicator) {
        localToParent[3] = {pointAt(track.curve, seconds, translationOf(localToParent)), 1};
        return localToParent;
    }
    if (track.applicator == format::Class::plQuatChannelApplicator) {
        return glm::mat4_cast(rotationAt(track.curve, seconds, format::kNoRotation));
    }
    return movesItsTarget(track) ? transformAt(track.curve, seconds, track.rest) : localToParent;
}

} // namespace ageview::scene
