#pragma once

#include "plan/convex_faces.h"

namespace ageview::plan {

/// A convex polygon in homogeneous coordinates, with room for the corners that clipping adds.
struct Polygon {
    std::array<vec4, ConvexFace::kMaxCorners + 6> corners;
    std::size_t count = 0;

    void keepInside(const vec4& plane) {
        const Polygon whole = *this;
        count = 0;
        for (std::size_t i = 0; i < whole.count && count + 2 <= corners.size(); ++i) {
            const vec4& a = whole.corners[i];
            const vec4& b = whole.corners[i + 1 == whole.count ? 0 : i + 1];
            const float insideA = glm::dot(plane, a);
            const float insideB = glm::dot(plane, b);
            if (insideA >= 0) {
                corners[count++] = a;
            }
            if ((insideA >= 0) != (insideB >= 0)) {
                corners[count++] = glm::mix(a, b, insideA / (insideA - insideB));
            }
        }
    }
};

} // namespace ageview::plan
