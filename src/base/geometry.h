#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace ageview {

using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr float kPi = 3.14159265358979F;
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr vec3 kUp{0, 0, 1};

inline vec3 transformPoint(const mat4& matrix, const vec3& point) {
    return vec3(matrix * vec4(point, 1));
}

inline vec3 translationOf(const mat4& matrix) {
    return vec3(matrix[3]);
}

inline bool isFinite(const vec3& v) {
    return std::isfinite(v.x + v.y + v.z);
}

inline float maxComponent(const vec3& v) {
    return glm::max(v.x, glm::max(v.y, v.z));
}

/// Clamps to 0..1, and turns NaN into 0.
inline float saturate(float value) {
    return value > 0 ? glm::min(value, 1.0F) : 0.0F;
}

/// The unit vector along `v`, or `fallback` if it has no direction.
inline vec3 unitOr(const vec3& v, const vec3& fallback) {
    const float length = glm::length(v);
    return length > 1e-12F && length < kInfinity ? v / length : fallback;
}

inline bool isMirrored(const mat4& matrix) {
    return glm::determinant(mat3(matrix)) < 0;
}

/// The inverse, or the identity for a matrix that has none.
mat4 inverseOrIdentity(const mat4& matrix);

/// Takes normals where `matrix` takes points, up to length. Defined for flattening matrices too.
mat3 normalMatrix(const mat4& matrix);

using Triangle = std::array<vec3, 3>;

/// The share of the way from `from` to `to` at which a triangle is crossed from either side; infinity if it is not.
float crossing(const vec3& from, const vec3& to, const Triangle& triangle);

/// An axis-aligned box, empty at first.
struct Box {
    vec3 min{kInfinity};
    vec3 max{-kInfinity};

    void add(const vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    [[nodiscard]] bool empty() const { return !(min.x <= max.x); }
    [[nodiscard]] vec3 center() const { return (min + max) * 0.5F; }
    [[nodiscard]] vec3 size() const { return max - min; }
    [[nodiscard]] float radius() const { return glm::length(size()) * 0.5F; }
    [[nodiscard]] float distanceTo(const vec3& point) const {
        return glm::distance(point, glm::clamp(point, min, max));
    }
    /// Half of the box's extent along a direction.
    [[nodiscard]] float reachAlong(const vec3& direction) const { return glm::dot(size(), glm::abs(direction)) * 0.5F; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }
    [[nodiscard]] Box grown(float margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool meetsSegment(const vec3& from, const vec3& to) const;
    [[nodiscard]] std::array<vec3, 8> corners() const;

    /// The box around this one after an affine transform; empty if that overflows.
    [[nodiscard]] Box transformed(const mat4& matrix) const;

    bool operator==(const Box&) const = default;
};

} // namespace ageview
