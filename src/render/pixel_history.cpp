#include "render/pixel_history.h"

#include "render/gl/target.h"

namespace ageview::render {
namespace {

bool leavesFragments(Executor& executor, const plan::Draw& draw, const gl::Query& query) {
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query.name());
    executor.draw({&draw, 1});
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    GLuint any = 0;
    glGetQueryObjectuiv(query.name(), GL_QUERY_RESULT, &any);
    return any != 0;
}

vec3 readColor() {
    vec4 color(0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, &color.r);
    return color;
}

float readDepth() {
    float depth = 0;
    glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    return depth;
}

} // namespace

std::vector<PixelEvent> tracePixel(Executor& executor, plan::ViewPlan plan, Extent size, Extent pixel) {
    plan.view.crop = plan::cropTo(pixel, {1, 1}, size) * plan.view.crop;
    const plan::Frustum beam(plan.view.worldToClip());
    executor.prepare(plan, {1, 1});

    // A draw that leaves a fragment in an empty target covers the pixel; one that does so in the other has passed.
    gl::Target empty;
    gl::Target accumulated;
    empty.prepare({{1, 1}, GL_RGBA16, true});
    accumulated.prepare({{1, 1}, GL_RGBA16, true});
    accumulated.bind();
    executor.clear();
    vec3 before = readColor();

    const gl::Query query = gl::Query::create();
    std::vector<PixelEvent> history;
    for (std::size_t i = 0; i < plan.draws.size(); ++i) {
        const plan::Draw& draw = plan.draws[i];
        if (!beam.touches(plan.pose->spans[plan.spanOf(draw)].bounds)) {
            continue;
        }
        empty.bind();
        executor.clear();
        if (!leavesFragments(executor, draw, query)) {
            continue;
        }
        const float feet = plan.view.feetAtDepth(readDepth());
        accumulated.bind();
        const bool passed = leavesFragments(executor, draw, query);
        const vec3 color = readColor();
        const bool visible =
            passed && (draw.pass->blend.opaque() || maxComponent(glm::abs(color - before)) > 2.0F / 255);
        history.push_back(
            {i, passed, passed && draw.pass->depthWrite, visible, color, draw.pass->depthWrite ? feet : 0});
        before = color;
    }
    return history;
}

scene::SpanId pickedSpan(const plan::ViewPlan& plan, const std::vector<PixelEvent>& history) {
    scene::SpanId picked;
    for (const PixelEvent& event : history) {
        picked = event.visible ? plan.spanOf(plan.draws[event.draw]) : picked;
    }
    return picked;
}

} // namespace ageview::render
