#pragma once

#include "plan/view_plan.h"

namespace ageview::plan {

/// Puts spans in the order in which they are drawn: by render level, and within a level first those that ask for no
/// order, then the others from far to near. Which of two spans comes first never depends on what else is in view.
class SpanOrder {
public:
    explicit SpanOrder(const scene::Scene& scene);

    void sort(std::vector<scene::SpanId>& spans, const world::Pose& pose, const View& view) const;

    /// Whether the passes of neighbouring spans with this one's material may be drawn pass by pass, instead of span by
    /// span, with the same result.
    [[nodiscard]] bool interleaves(scene::SpanId span) const { return places_[span].interleaves; }

private:
    struct Place {
        std::uint32_t run = 0;  ///< Runs are drawn in order; spans may change places only within one.
        std::uint32_t rank = 0; ///< The order within a run, where the view does not decide it.
        bool interleaves = false;
    };

    Table<Place, scene::Span> places_;
};

/// Appends a mesh's triangles, farthest first or with `nearestFirst` the reverse, as indices from its first vertex.
void appendSortedFaces(const scene::Mesh& mesh, const vec3& localEye, bool nearestFirst,
                       std::vector<std::uint16_t>& indices);

} // namespace ageview::plan
