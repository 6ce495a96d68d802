#include "export/gltf/space.h"

#include <algorithm>

namespace ageview::exports {
namespace {

bool shears(const mat3& m) {
    const auto cosine = [&](int a, int b) { return std::abs(glm::dot(unitOr(m[a], vec3(0)), unitOr(m[b], vec3(0)))); };
    return std::max({cosine(0, 1), cosine(1, 2), cosine(2, 0)}) > 1e-3F;
}

/// The rotation after which the matrix's columns are at right angles, by one-sided Jacobi sweeps.
mat3 unshearing(mat3 m) {
    mat3 total(1);
    for (int step = 0; step < 24; ++step) {
        const int a = step % 3;
        const int b = (step + 1) % 3;
        const float angle =
            0.5F * std::atan(2 * glm::dot(m[a], m[b]) / (glm::dot(m[a], m[a]) - glm::dot(m[b], m[b]) + 1e-20F));
        const mat3 turn = glm::mat3_cast(glm::angleAxis(angle, mat3(1)[(step + 2) % 3]));
        m *= turn;
        total *= turn;
    }
    return total;
}

} // namespace

mat4 transformToGltf(const mat4& matrix) {
    const mat3 swap({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
    mat4 result(swap * mat3(matrix) * glm::transpose(swap));
    result[3] = {pointToGltf(translationOf(matrix)), 1};
    return isFinite(vec3(matrixCompMult(result, result) * vec4(1))) ? result : mat4(1);
}

Trs nearestTrs(const mat4& matrix) {
    const float sign = isMirrored(matrix) ? -1 : 1;
    const vec3 x = unitOr(sign * vec3(matrix[0]), {1, 0, 0});
    const vec3 z = unitOr(glm::cross(x, vec3(matrix[1])), unitOr(matrix[2], kUp));
    return {translationOf(matrix),
            glm::normalize(glm::quat_cast(mat3(x, glm::cross(z, x), z))),
            {sign * glm::length(vec3(matrix[0])), glm::length(vec3(matrix[1])), glm::length(vec3(matrix[2]))}};
}

std::vector<Trs> exactTrs(const mat4& matrix) {
    if (!shears(matrix)) {
        return {nearestTrs(matrix)};
    }
    const mat3 turn = unshearing(matrix);
    return {nearestTrs(matrix * mat4(turn)), nearestTrs(mat4(glm::transpose(turn)))};
}

} // namespace ageview::exports
