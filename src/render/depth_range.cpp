#include "render/depth_range.h"

#include "render/gl/target.h"

#include <algorithm>

namespace ageview::render {

vec2 surveyDepths(Executor& executor, const plan::ViewPlan& plan) {
    constexpr Extent kSize{96, 64};
    gl::Target target;
    target.prepare({kSize, GL_RGBA16, true});
    target.bind();
    executor.prepare(plan, kSize);
    executor.clear();
    std::vector<plan::Draw> draws = plan.draws;
    std::erase_if(draws, [](const plan::Draw& draw) { return draw.phase == plan::Draw::Phase::Sky; });
    executor.draw(draws);

    std::vector<float> depths(areaOf(kSize));
    glReadPixels(0, 0, kSize.x, kSize.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    std::erase(depths, 1.0F);
    if (depths.empty()) {
        return {1, 1000};
    }
    std::ranges::sort(depths);
    // A leaf before the eye, or a sliver of horizon, would spend most of the greys.
    const std::size_t spared = depths.size() / 50;
    const float nearest = std::max(plan.view.feetAtDepth(depths[spared]), plan.view.hither);
    return {nearest, std::max(plan.view.feetAtDepth(depths[depths.size() - 1 - spared]), 1.02F * nearest)};
}

} // namespace ageview::render
