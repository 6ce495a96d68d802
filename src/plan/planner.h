#pragma once

#include "plan/occlusion.h"
#include "plan/ordering.h"
#include "plan/pass_table.h"

namespace ageview::plan {

/// Culls, orders and lights the spans of one scene. Its plans point into it, so it must outlive them.
class Planner {
public:
    explicit Planner(const scene::Scene& scene) : order_(scene), occlusion_(scene), passes_(scene) {}

    ViewPlan plan(const world::Pose& pose, const View& view, const Settings& settings,
                  std::span<const Shadow> shadows = {});

    ViewPlan planShadow(const world::Pose& pose, const Shadow& shadow);

    /// A plan of just these spans, less those that the age or the user hides.
    ViewPlan planOnly(const world::Pose& pose, const View& view, const Settings& settings,
                      const std::vector<scene::SpanId>& spans);

private:
    void fill(ViewPlan& plan, const world::Pose& pose, const world::VisSet& visSet,
              const std::vector<scene::SpanId>& visible, std::span<const Shadow> shadows);

    SpanOrder order_;
    Occlusion occlusion_;
    PassTable passes_;
};

} // namespace ageview::plan
