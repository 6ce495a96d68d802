#pragma once

#include "plan/culling.h"
#include "plan/depth_grid.h"
#include "plan/ordering.h"

namespace ageview::plan {

/// Finds the spans that solid ones hide completely. It uses nothing from earlier frames, and never changes a pixel.
class Occlusion {
public:
    /// Both must outlive it.
    Occlusion(const scene::Scene& scene, const SpanOrder& order);

    /// What the culler shows and nothing hides, in the order of their ids.
    std::vector<scene::SpanId> visibleSpans(const Culler& culler);

private:
    /// What a span's passes do with depth.
    struct Traits {
        bool solid = false; ///< It replaces the colour and depth of whatever is behind it.
        bool twoSided = false;
        bool tested = false; ///< Whatever is in front of it hides it.
        bool biased = false;
        bool resetsDepth = false;     ///< It writes depth untested, so what was solid before it hides nothing after it.
        bool blendsAndWrites = false; ///< It can keep a later solid from covering what shows through it.
    };

    static Traits traitsOf(const scene::Scene& scene, const scene::Span& span);

    /// Draws the nearest large solids into the grid. Returns the last group that one of them is in, if there are any.
    std::optional<std::uint32_t> cover(DepthGrid& grid, const Culler& culler);
    void coverWith(scene::SpanId span, DepthGrid& grid, const ViewPlan& plan);

    const SpanOrder& order_;
    std::vector<scene::SpanId> untested_;
    Table<Traits, scene::Span> traits_;
    Table<std::optional<std::vector<ConvexFace>>, scene::Span> faces_; ///< Found when first needed.
};

} // namespace ageview::plan
