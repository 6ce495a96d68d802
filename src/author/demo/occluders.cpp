#include "author/demo/occluders.h"

#include <algorithm>
#include <span>

namespace ageview::author::demo {

Occluders::Occluders(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    split(0, static_cast<std::uint32_t>(triangles_.size()));
}

void Occluders::split(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t kLeafSize = 3;
    const std::span own = std::span(triangles_).subspan(first, count);
    Box bounds;
    Box centers;
    for (const auto& [a, b, c] : own) {
        bounds.add({glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))});
        centers.add((a + b + c) / 3.0F);
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds, 0, first, count > kLeafSize ? 0 : count});
    if (count > kLeafSize) {
        const vec3 size = centers.size();
        const int axis = size.x == maxComponent(size) ? 0 : size.y == maxComponent(size) ? 1 : 2;
        const auto upper = std::partition(own.begin(), own.end(), [&](const Triangle& t) {
            return (t[0] + t[1] + t[2])[axis] < 3 * centers.center()[axis];
        });
        const std::uint32_t lower = std::clamp<std::uint32_t>(upper - own.begin(), 1, count - 1);
        split(first, lower);
        split(first + lower, count - lower);
    }
    nodes_[node].next = static_cast<std::uint32_t>(nodes_.size());
}

bool Occluders::block(const vec3& from, const vec3& to) const {
    const vec3 perFoot = 1.0F / (to - from + 1e-9F);
    for (std::size_t i = 0; i < nodes_.size();) {
        const Node& node = nodes_[i];
        const vec3 a = (node.bounds.min - from) * perFoot;
        const vec3 b = (node.bounds.max - from) * perFoot;
        if (std::max(maxComponent(glm::min(a, b)), 0.0F) > std::min(-maxComponent(-glm::max(a, b)), 1.0F)) {
            i = node.next;
            continue;
        }
        for (std::uint32_t k = 0; k < node.count; ++k) {
            if (crossing(from, to, triangles_[node.first + k]) < kInfinity) {
                return true;
            }
        }
        ++i;
    }
    return false;
}

} // namespace ageview::author::demo
