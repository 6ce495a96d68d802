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
