#include "export/gltf/space.h"

#include <algorithm>

namespace ageview::exports {
namespace {

/// An axis that is shorter than this share of the longest is only rounding.
constexpr float kFlat = 1e-6F;

bool shears(const mat3& m) {
    const float longest = std::max({glm::length(m[0]), glm::length(m[1]), glm::length(m[2])});
    const auto axis = [&](int i) { return glm::length(m[i]) > kFlat * longest ? unitOr(m[i], vec3(0)) : vec3(0); };
    const auto cosine = [&](int a, int b) { return std::abs(glm::dot(axis(a), axis(b))); };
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
    const mat3 axes(sign * vec3(matrix[0]), matrix[1], matrix[2]);
    const vec3 lengths(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    // The longest axes give the rotation, since a flattened one has no direction.
    std::array order{0, 1, 2};
    std::ranges::stable_sort(order, std::greater(), [&](int axis) { return lengths[axis]; });
    const auto [longest, middle, shortest] = order;
    mat3 turn(1);
    const vec3 first = turn[longest] = unitOr(axes[longest], turn[longest]);
    const auto across = [&](const vec3& v) { return v - glm::dot(v, first) * first; };
    const vec3 anyOther = glm::normalize(across(mat3(1)[std::abs(first[middle]) < 0.9F ? middle : shortest]));
    turn[middle] = lengths[middle] > kFlat * lengths[longest] ? unitOr(across(axes[middle]), anyOther) : anyOther;
    turn[shortest] = glm::cross(turn[(shortest + 1) % 3], turn[(shortest + 2) % 3]);
    return {translationOf(matrix), glm::normalize(glm::quat_cast(turn)), lengths * vec3(sign, 1, 1)};
}

std::vector<Trs> exactTrs(const mat4& matrix) {
    if (!shears(matrix)) {
        return {nearestTrs(matrix)};
    }
    const mat3 turn = unshearing(matrix);
    return {nearestTrs(matrix * mat4(turn)), nearestTrs(mat4(glm::transpose(turn)))};
}

} // namespace ageview::exports
