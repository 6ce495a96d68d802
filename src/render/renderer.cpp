#include "render/renderer.h"

#include <fmt/format.h>

namespace ageview::render {

Renderer::Renderer(const scene::Scene& scene, Device& device)
    : device_(device), planner_(scene), executor_(scene, device), maps_(planner_, executor_) {}

FramePlan Renderer::plan(const scene::Pose& pose, const Camera& camera, const Settings& settings, Extent size) {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return planner_.plan(pose, mainView(pose, camera, settings, aspect), settings);
}

void Renderer::draw(const scene::Pose& pose, const FramePlan& plan, Extent size) {
    const Extent internal =
        glm::clamp(Extent(glm::round(vec2(size) * plan.settings.scale)), 1, device_.maxTextureSide());
    picture_.prepare({size});
    frame_.prepare({internal, GL_RGBA16, true, device_.samplesFor(plan.settings)});

    executor_.prepare(pose, plan, maps_.update(pose, plan));
    frame_.bind();
    executor_.clear();
    executor_.draw(plan.draws);
    frame_.resolve();
    present(plan);
}

Image Renderer::render(const scene::Pose& pose, const Camera& camera, const Settings& settings, Extent size) {
    draw(pose, plan(pose, camera, settings, size), size);
    return picture_.read();
}

void Renderer::present(const FramePlan& plan) {
    const int resample = frame_.size() == picture_.size() ? 0 : frame_.size().x < picture_.size().x ? 1 : 2;
    std::string defines = fmt::format("#define RESAMPLE {}\n", resample);
    if (plan.settings.mode == ViewMode::Overdraw) {
        defines += fmt::format("#define OVERDRAW_STEPS {}\n", kOverdrawSteps);
    }
    gl::Program& program = device_.program({{"screen.vert"}, {"present.frag"}, defines});
    program.use();
    program.set("outputSize", vec2(picture_.size()));
    picture_.bind();
    glBindTexture(GL_TEXTURE_2D, frame_.colorTexture());
    device_.drawScreen();
}

} // namespace ageview::render
