#pragma once

#include "plan/occlusion.h"
#include "plan/ordering.h"
#include "plan/pass_table.h"

namespace ageview::plan {

/// Culls, orders and lights the spans of one scene. Its plans point into it, so it must outlive them.
class Planner {
public:
    explicit Planner(const scene::Scene& scene)
        : traits_(traitsOfSpans(scene)), order_(scene), occlusion_(scene, order_), passes_(scene), tails_(scene) {}
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    ViewPlan plan(const world::Pose& pose, const View& view, const Settings& settings,
                  std::span<const Shadow> shadows = {});

    ViewPlan planShadow(const world::Pose& pose, const Shadow& shadow);

    /// A plan of just these spans, less those that the age or the user hides.
    ViewPlan planOnly(const world::Pose& pose, const View& view, const Settings& settings,
                      std::vector<scene::SpanId> spans);

    [[nodiscard]] const MipTails& tails() const { return tails_; }

private:
    void addDraws(ViewPlan& plan, std::span<const Shadow> shadows);

    Table<SpanTraits, scene::Span> traits_;
    SpanOrder order_;
    Occlusion occlusion_;
    PassTable passes_;
    MipTails tails_;
};

} // namespace ageview::plan
