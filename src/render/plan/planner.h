#pragma once

#include "render/plan/occlusion.h"
#include "render/plan/ordering.h"
#include "render/plan/pass_table.h"

namespace ageview::render {

/// Culls, orders and lights the spans of one scene. Its plans point into it, so it must outlive them.
class Planner {
public:
    explicit Planner(const scene::Scene& scene) : order_(scene), occlusion_(scene), passes_(scene) {}

    FramePlan plan(const scene::Pose& pose, const View& view, const Settings& settings);

    /// A plan of just these spans, less those that the age or the user hides.
    FramePlan planOnly(const scene::Pose& pose, const View& view, const Settings& settings,
                       const std::vector<scene::SpanId>& spans);

private:
    void fill(FramePlan& plan, const scene::Pose& pose, const scene::VisSet& visSet,
              const std::vector<scene::SpanId>& visible);

    SpanOrder order_;
    Occlusion occlusion_;
    PassTable passes_;
};

} // namespace ageview::render
