#pragma once

#include "scene/span.h"

#include <algorithm>

namespace ageview::plan {

class FaceSorter {
public:
    /// Appends a mesh's triangles, farthest first or with `nearestFirst` the reverse, as indices from its first vertex.
    void append(const scene::Mesh& mesh, const vec3& localEye, bool nearestFirst, std::vector<std::uint16_t>& indices) {
        faces_.clear();
        for (std::uint32_t i = 0; i < mesh.triangleCount(); ++i) {
            const auto [a, b, c] = mesh.triangle(i);
            const vec3 offset = (a + b + c) / 3.0F - localEye;
            const float squared = isFinite(offset) ? glm::dot(offset, offset) : 0;
            faces_.emplace_back(nearestFirst ? squared : -squared, i);
        }
        std::ranges::sort(faces_);
        const std::span<const std::uint16_t> stored = mesh.indices();
        for (const auto& [distance, face] : faces_) {
            for (const std::uint16_t index : stored.subspan(3 * face, 3)) {
                indices.push_back(static_cast<std::uint16_t>(index - mesh.firstVertex));
            }
        }
    }

private:
    std::vector<std::pair<float, std::uint32_t>> faces_; ///< Kept for its room.
};

} // namespace ageview::plan
