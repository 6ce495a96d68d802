#include "render/renderer.h"

#include "plan/draw_values.h"

#include <fmt/format.h>

namespace ageview::render {

Renderer::Renderer(const scene::Scene& scene, Device& device)
    : scene_(scene), device_(device), planner_(scene), executor_(scene, device), maps_(planner_, executor_) {}

plan::ViewPlan Renderer::plan(const world::Pose& pose, const plan::Camera& camera, const plan::Settings& settings,
                              Extent size, const mat4& crop) {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    plan::View view = mainView(pose, camera, settings, aspect);
    view.crop = crop;
    return planner_.plan(pose, view, settings);
}

void Renderer::draw(const world::Pose& pose, const plan::ViewPlan& plan, Extent size, const Inspection& inspection,
                    std::optional<double> budgetMs) {
    const Extent internal =
        glm::clamp(Extent(glm::round(vec2(size) * plan.settings.scale)), 1, device_.maxTextureSide());
    picture_.prepare({size});
    frame_.prepare({internal, GL_RGBA16, true, device_.samplesFor(plan.settings)});

    executor_.setTimeBudget(budgetMs);
    mapTextures_ = maps_.update(pose, plan);
    executor_.prepare(pose, plan, mapTextures_);
    frame_.bind();
    executor_.clear();
    executor_.draw(
        std::span(plan.draws).first(std::min(plan.draws.size(), inspection.drawCount.value_or(plan.draws.size()))));
    complete_ = executor_.finishedAll();
    executor_.setTimeBudget({});
    frame_.resolve(inspection.showDepth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    present(pose, plan, inspection.showDepth);
    if (!inspection.outlined.empty()) {
        outline(pose, plan, inspection);
    }
}

Image Renderer::render(const world::Pose& pose, const plan::Camera& camera, const plan::Settings& settings,
                       Extent size) {
    draw(pose, plan(pose, camera, settings, size), size);
    return picture_.read();
}

std::vector<PixelEvent> Renderer::pixelHistory(const world::Pose& pose, const plan::ViewPlan& plan, Extent pixel) {
    return tracePixel(executor_, pose, plan, mapTextures_, picture_.size(), pixel);
}

std::vector<format::Texels> Renderer::facesOf(scene::TextureId id) const {
    std::vector<format::Texels> rendered = maps_.read(scene_, id);
    return rendered.empty() ? scene_.textures[id].readFaces() : rendered;
}

void Renderer::present(const world::Pose& pose, const plan::ViewPlan& plan, bool depth) {
    const int resample = frame_.size() == picture_.size() ? 0 : frame_.size().x < picture_.size().x ? 1 : 2;
    std::string defines = fmt::format("#define RESAMPLE {}\n#define DEPTH {:d}\n", resample, depth);
    if (plan.settings.mode == plan::ViewMode::Overdraw && !depth) {
        defines += fmt::format("#define OVERDRAW_STEPS {}\n", kOverdrawSteps);
    }
    gl::Program& program = device_.program({{"screen.vert"}, {"present.frag"}, defines});
    program.use();
    program.set("outputSize", vec2(picture_.size()));
    if (depth) {
        program.set("depthRange", readableDepthRange(pose, plan.view));
        program.set("clipToEye", inverseOrIdentity(plan.view.projection));
    }
    picture_.bind();
    glBindTexture(GL_TEXTURE_2D, depth ? frame_.depthTexture() : frame_.colorTexture());
    device_.drawScreen();
}

void Renderer::outline(const world::Pose& pose, const plan::ViewPlan& plan, const Inspection& inspection) {
    // In this mode every surface writes depth and keeps its cut-outs, which makes the depth buffer a mask.
    const plan::ViewPlan shapes =
        planner_.planOnly(pose, plan.view, {.mode = plan::ViewMode::Normals}, inspection.outlined);
    silhouettes_.prepare({picture_.size(), GL_R8, true});
    executor_.prepare(pose, shapes, {});
    silhouettes_.bind();
    executor_.clear();
    executor_.draw(shapes.draws);

    gl::Program& program = device_.program({{"screen.vert"}, {"outline.frag"}, ""});
    program.use();
    program.set("width", inspection.outlinePixels);
    picture_.bind();
    glBindTexture(GL_TEXTURE_2D, silhouettes_.depthTexture());
    device_.drawScreen();
}

} // namespace ageview::render
