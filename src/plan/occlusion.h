#pragma once

#include "plan/convex_faces.h"
#include "plan/view_plan.h"

namespace ageview::plan {

/// Finds the spans that solid ones hide completely. It uses nothing from earlier frames, and never changes a pixel.
class Occlusion {
public:
    explicit Occlusion(const scene::Scene& scene);

    /// Removes them from `spans`, which are in the order of drawing, and notes them among the plan's absences.
    void cull(std::vector<scene::SpanId>& spans, const world::Pose& pose, ViewPlan& plan);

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

    Table<Traits, scene::Span> traits_;
    Table<std::optional<std::vector<ConvexFace>>, scene::Span> faces_; ///< Found when first needed.
};

} // namespace ageview::plan
