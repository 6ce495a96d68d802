#include "base/geometry.h"

namespace ageview {

mat4 inverseOrIdentity(const mat4& matrix) {
    const mat4 inverse = glm::inverse(matrix);
    return isFinite(vec3(inverse * vec4(1))) ? inverse : mat4(1);
}

mat3 normalMatrix(const mat4& matrix) {
    const mat3 m(matrix);
    const mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return isMirrored(matrix) ? -cofactors : cofactors;
}

float crossing(const vec3& from, const vec3& to, const Triangle& triangle) {
    const vec3 way = to - from;
    const vec3 sideB = triangle[1] - triangle[0];
    const vec3 sideC = triangle[2] - triangle[0];
    const vec3 normal = glm::cross(sideB, sideC);
    const vec3 turn = glm::cross(triangle[0] - from, way);
    const vec3 shares = vec3(glm::dot(turn, sideC), -glm::dot(turn, sideB), glm::dot(triangle[0] - from, normal)) /
                        glm::dot(way, normal);
    // A little slack, so that nothing slips between two triangles that share an edge.
    constexpr float kSlack = 1e-5F;
    const bool crossed = shares.x >= -kSlack && shares.y >= -kSlack && shares.x + shares.y <= 1 + kSlack &&
                         shares.z >= 0 && shares.z <= 1;
    return crossed ? shares.z : kInfinity;
}

bool Box::meetsSegment(const vec3& from, const vec3& to) const {
    if (!overlaps({glm::min(from, to), glm::max(from, to)})) {
        return false;
    }
    const vec3 way = glm::abs(to - from);
    const vec3 half = size() / 2.0F;
    const vec3 reach(half.y * way.z + half.z * way.y, half.x * way.z + half.z * way.x, half.x * way.y + half.y * way.x);
    return glm::all(glm::lessThanEqual(glm::abs(glm::cross(from - center(), to - from)), reach));
}

std::array<vec3, 8> Box::corners() const {
    std::array<vec3, 8> result{};
    for (unsigned i = 0; i < result.size(); ++i) {
        result[i] = {i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z};
    }
    return result;
}

Box Box::transformed(const mat4& matrix) const {
    const vec3 middle = transformPoint(matrix, center());
    const vec3 half = size() * 0.5F;
    const vec3 reach =
        glm::abs(vec3(matrix[0])) * half.x + glm::abs(vec3(matrix[1])) * half.y + glm::abs(vec3(matrix[2])) * half.z;
    // Squares must stay finite too, since distances are taken from the result.
    const bool usable = !empty() && isFinite(middle * middle + reach * reach);
    return usable ? Box{middle - reach, middle + reach} : Box{};
}

} // namespace ageview
