#include "plan/planner.h"

#include "plan/draw_lister.h"
#include "plan/items.h"

#include <algorithm>

namespace ageview::plan {
namespace {

bool showsEdges(const ViewPlan& plan) {
    const ViewMode mode = plan.settings.mode;
    return !plan.view.target && (mode == ViewMode::HiddenLine ||
                                 (plan.settings.wire && mode != ViewMode::Wireframe && mode != ViewMode::Overdraw));
}

} // namespace

ViewPlan Planner::plan(const world::Pose& pose, const View& view, const Settings& settings,
                       std::span<const Shadow> shadows) {
    ViewPlan plan{&pose, &traits_, &tails_, view, settings};
    const Culler culler(plan);
    addItems(plan, occlusion_.visibleSpans(culler), culler, tails_);
    addDraws(plan, shadows);
    return plan;
}

ViewPlan Planner::planShadow(const world::Pose& pose, const Shadow& shadow) {
    ViewPlan plan{&pose, &traits_, &tails_, viewOf(shadow)};
    DrawLister lister(plan, passes_, {});
    for (const scene::SpanId span : shadow.spans) {
        addWholeItem(plan, span);
        lister.addPass(static_cast<std::uint32_t>(plan.items.size() - 1),
                       passes_.casterPass(plan.items.back().material));
    }
    return plan;
}

ViewPlan Planner::planOnly(const world::Pose& pose, const View& view, const Settings& settings,
                           std::vector<scene::SpanId> spans) {
    ViewPlan plan{&pose, &traits_, &tails_, view, settings};
    const Culler culler(plan);
    std::erase_if(spans, [&](scene::SpanId id) { return culler.absenceOf(id) != scene::Absence::None; });
    std::ranges::sort(spans);
    addItems(plan, spans, culler, tails_);
    addDraws(plan, {});
    return plan;
}

void Planner::addDraws(ViewPlan& plan, std::span<const Shadow> shadows) {
    const std::vector<std::uint32_t> order = order_.sort(plan);
    DrawLister lister(plan, passes_, shadows);
    if (plan.view.kind == View::Kind::Outline) {
        for (const std::uint32_t i : order) {
            lister.addPass(i, passes_.maskPass(plan.items[i].material));
        }
        return;
    }
    for (auto first = order.begin(); first != order.end();) {
        const Item& leader = plan.items[*first];
        const auto end = std::find_if_not(first + 1, order.end(), [&](std::uint32_t i) {
            const Item& next = plan.items[i];
            return order_.interleaves(leader.span) && order_.interleaves(next.span) && next.sky == leader.sky &&
                   batchOf(next, tails_) == batchOf(leader, tails_);
        });
        lister.addBatch({std::exchange(first, end), end});
    }
    for (std::uint32_t i = 0; i < order.size() && showsEdges(plan); ++i) {
        if (const Item& item = plan.items[order[i]]; !item.sky) {
            lister.addPass(order[i], passes_.edgesPass(item.material));
        }
    }
}

} // namespace ageview::plan
