#include "render/renderer.h"

#include "base/text.h"
#include "render/depth_range.h"
#include "render/screen_programs.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace ageview::render {

Renderer::Renderer(const scene::Scene& scene, Device& device)
    : scene_(scene), device_(device), planner_(scene), shadows_(device),
      executor_(scene, planner_.tails(), device, maps_, shadows_) {}

plan::Frame Renderer::plan(const world::Pose& pose, const plan::FrameRequest& request, bool whole) {
    return whole ? planFrame(planner_, pose, request) : planFrame(planner_, pose, request, maps_.kept());
}

void Renderer::draw(const plan::Frame& frame, Extent size, const Inspection& inspection,
                    std::optional<double> budgetMs) {
    const plan::Settings& settings = frame.main().settings;
    picture_.prepare({size});
    prepareFrame({glm::clamp(Extent(glm::round(vec2(size) * settings.scale * inspection.resolution)), 1,
                             device_.maxTextureSide()),
                  GL_RGBA16, true, device_.samplesFor(settings)});
    const Extent internal = frame_.size();

    executor_.beginFrame();
    executor_.setTimeBudget(budgetMs);
    maps_.keepOnlyFor(frame);
    for (const plan::ViewPlan& input : std::span(frame.views).first(frame.mainIndex)) {
        drawInput(input);
        // llvmpipe takes about a millisecond longer over the picture for each view that is still in its queue.
        if (device_.software()) {
            Device::finish();
        }
    }
    const std::optional<plan::ViewPlan> other = frame.fittedTo(size, inspection.view);
    const plan::ViewPlan& shown = other ? *other : frame.main();
    if (settings.allRound) {
        executor_.depthRange = {1, std::max(shown.view.yon, 2.0F)};
    } else if ((settings.mode == plan::ViewMode::Depth || inspection.showDepth) &&
               frame.views.front().view.kind != plan::View::Kind::DepthSurvey) {
        executor_.depthRange = surveyDepths(executor_, shown);
    }
    frame_.bind();
    drawView(shown, internal, inspection.drawCount);
    if (inspection.grid && !other && settings.mode != plan::ViewMode::Overdraw) {
        drawGrid(shown.view, *inspection.grid);
    }
    for (const plan::ViewPlan& over : frame.views) {
        if (over.view.dialog && !other && !inspection.drawCount && !inspection.showDepth) {
            executor_.prepare(over, internal);
            executor_.clear(GL_DEPTH_BUFFER_BIT);
            executor_.draw(over.draws);
        }
    }
    noteBacklog(shown);
    executor_.setTimeBudget({});

    frame_.resolve(inspection.showDepth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    present(shown, inspection.showDepth);
    if (!other && frame.views.back().view.kind == plan::View::Kind::Outline) {
        outline(frame.views.back(), inspection.outlinePixels);
    }
}

Image Renderer::render(const world::Pose& pose, const plan::Camera& camera, const plan::Settings& settings,
                       Extent size) {
    draw(plan(pose, {camera, settings, size}), size);
    return picture_.read();
}

std::vector<PixelEvent> Renderer::pixelHistory(const plan::ViewPlan& plan, Extent size, Extent pixel) {
    return tracePixel(executor_, plan, size, pixel);
}

std::vector<format::Texels> Renderer::facesOf(scene::TextureId id) const {
    std::vector<format::Texels> rendered = maps_.read(scene_, id);
    return rendered.empty() ? scene_.textures[id].readFaces() : rendered;
}

Problems Renderer::problems() const {
    Problems all = executor_.textures().problems();
    std::ranges::move(driverProblems(), std::back_inserter(all));
    return all;
}

Problems Renderer::driverProblems() const {
    Problems all;
    if (const auto& rejections = device_.rejections(); !rejections.empty()) {
        all.push_back({Severity::Warning, ProblemKind::RejectedShader, "", "",
                       fmt::format("what needs {} is plain or absent; {}", counted(rejections.size(), "shader"),
                                   rejections.begin()->second)});
    }
    if (!lowering_.empty()) {
        all.push_back({Severity::Warning, ProblemKind::LoweredQuality, "", "", lowering_});
    }
    return all;
}

/// Where the driver has no room for it, MSAA goes down in steps, and then the resolution.
void Renderer::prepareFrame(const gl::Target::Format& wanted) {
    if (wanted == wantedFrame_) {
        return;
    }
    wantedFrame_ = {};
    lowering_.clear();
    for (gl::Target::Format format = wanted; !frame_.tryToPrepare(format);) {
        if (format.samples > 1) {
            format.samples /= 2;
        } else if (2 * format.size.x > picture_.size().x && format.size.x > 1) {
            format.size = glm::max(format.size / 2, 1);
        } else {
            frame_.prepare(format);
        }
        lowering_ = fmt::format(
            "the graphics driver has no room for {}x{} pixels with MSAA {}, so {}x{} with MSAA {} are drawn",
            wanted.size.x, wanted.size.y, wanted.samples, format.size.x, format.size.y, format.samples);
    }
    wantedFrame_ = wanted;
}

void Renderer::drawInput(const plan::ViewPlan& plan) {
    if (const plan::Shadow* shadow = plan.view.shadow) {
        shadows_.begin(*shadow);
        drawView(plan, plan.view.size);
        shadows_.end(*shadow);
    } else if (plan.view.kind == plan::View::Kind::DepthSurvey) {
        executor_.depthRange = surveyDepths(executor_, plan);
    } else {
        maps_.begin(plan.view);
        drawView(plan, plan.view.size);
        maps_.end(plan, executor_.finishedAll());
    }
}

void Renderer::drawView(const plan::ViewPlan& plan, Extent size, std::optional<std::size_t> drawCount) {
    executor_.prepare(plan, size);
    executor_.clear();
    executor_.draw(std::span(plan.draws).first(std::min(plan.draws.size(), drawCount.value_or(plan.draws.size()))));
}

void Renderer::drawGrid(const plan::View& view, const Grid& grid) {
    // About its own centre, so that floats are exact enough however far that is from the origin.
    const mat4 gridToClip = glm::translate(view.worldToClip(), grid.center);
    gl::Program* const found = device_.findProgram(screenSource("grid.frag"));
    if (!found) {
        return;
    }
    gl::Program& program = *found;
    program.use();
    program.set("gridToClip", gridToClip);
    program.set("clipToGrid", mat4(glm::inverse(glm::dmat4(gridToClip))));
    program.set("outputSize", vec2(frame_.size()));
    program.set("phase", glm::mod(vec2(grid.center), 10 * grid.spacing));
    program.set("radius", grid.radius);
    program.set("spacing", grid.spacing);
    device_.drawScreen(true, true);
}

void Renderer::noteBacklog(const plan::ViewPlan& plan) {
    backlog_ = {.any = !executor_.finishedAll(), .shaders = executor_.putShadersOff()};
    backlog_.texturesWanted =
        std::ranges::count_if(plan.textures, [&](scene::TextureId id) { return !scene_.textures[id].movie(); });
    backlog_.texturesLoaded = backlog_.texturesWanted - executor_.textures().countMissing(plan);
}

void Renderer::present(const plan::ViewPlan& plan, bool depth) {
    const Resampling resampling = frame_.size() == picture_.size()      ? Resampling::None
                                  : frame_.size().x < picture_.size().x ? Resampling::Up
                                                                        : Resampling::Down;
    const bool counts = plan.settings.mode == plan::ViewMode::Overdraw && !depth;
    gl::Program& program = device_.program(presentSource(resampling, depth, counts ? kOverdrawSteps : 0));
    program.use();
    program.set("outputSize", vec2(picture_.size()));
    if (depth) {
        program.set("depthRange", executor_.depthRange);
        program.set("clipToEye", inverseOrIdentity(plan.view.projection));
    }
    picture_.bind();
    glBindTexture(GL_TEXTURE_2D, depth ? frame_.depthTexture() : frame_.colorTexture());
    device_.drawScreen();
}

void Renderer::outline(const plan::ViewPlan& plan, int pixels) {
    silhouettes_.prepare({picture_.size(), GL_R8, true});
    silhouettes_.bind();
    drawView(plan, picture_.size());

    gl::Program* const found = device_.findProgram(screenSource("outline.frag"));
    if (!found) {
        return;
    }
    gl::Program& program = *found;
    program.use();
    program.set("width", pixels);
    program.set("sceneDepth", 1);
    frame_.resolve(GL_DEPTH_BUFFER_BIT);
    picture_.bind();
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, frame_.depthTexture());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, silhouettes_.depthTexture());
    device_.drawScreen(true);
}

} // namespace ageview::render
