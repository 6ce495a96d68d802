#include "render/executor.h"

#include "plan/draw_values.h"
#include "render/wave_uniforms.h"

#include <algorithm>

namespace ageview::render {
namespace {

// In the order of scene::BlendFactor and scene::BlendEquation.
constexpr std::array<GLenum, 7> kFactors{
    GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_DST_COLOR};
constexpr std::array<GLenum, 3> kEquations{GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT};

constexpr float kNoFarPlane = 1e18F;

vec4 flatColorFor(const plan::ViewPlan& plan, const plan::Draw& draw) {
    if (plan.settings.mode == plan::ViewMode::Overdraw) {
        return vec4(1.0F / kOverdrawSteps);
    }
    // Lines are translucent, so that a dense mesh keeps its shape.
    if (draw.pass->kind == scene::Pass::Kind::Edges) {
        return plan.settings.mode == plan::ViewMode::HiddenLine ? vec4(0.85F, 0.9F, 1, 0.22F) : vec4(0, 0, 0, 0.4F);
    }
    const vec3 background = plan.view.clearColor;
    const vec3 line(glm::dot(background, vec3(0.3F, 0.6F, 0.1F)) > 0.5F ? 0.05F : 0.95F);
    return {draw.phase == plan::Draw::Phase::Sky ? glm::mix(background, line, 0.3F) : line, 1};
}

/// However drawing ends, it leaves no state on that other shaders, ImGui's among them, do not expect.
struct SurfaceState {
    SurfaceState() {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CLIP_DISTANCE0);
    }
    SurfaceState(const SurfaceState&) = delete;
    SurfaceState& operator=(const SurfaceState&) = delete;
    ~SurfaceState() {
        glDisable(GL_CLIP_DISTANCE0);
        glDisable(GL_SCISSOR_TEST);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        for (GLuint unit = 0; unit < scene::kMaxStages; ++unit) {
            glBindSampler(unit, 0);
        }
        glActiveTexture(GL_TEXTURE0);
    }
};

} // namespace

Executor::Executor(const scene::Scene& scene, const plan::MipTails& tails, Device& device, const RenderedMaps& maps,
                   const ShadowMaps& shadows)
    : device_(device), maps_(maps), shadows_(shadows), programs_(device), geometry_(scene),
      textures_(scene, tails, device), spanTable_(scene) {}

void Executor::prepare(const plan::ViewPlan& plan, Extent size) {
    const world::Pose& pose = *plan.pose;
    pose_ = &pose;
    plan_ = &plan;
    size_ = size;
    variant_ = programs_.variantFor(plan);
    programsWithView_.clear();
    if (const plan::Shadow* shadow = plan.view.shadow) {
        casterDepths_ = {shadow->casterBounds.min.z, shadow->end};
    }
    geometry_.prepare(pose, plan);
    textures_.prepare(plan, forTextures_);
    for (const scene::TextureId id : plan.textures) {
        if (const scene::Movie* movie = pose.scene().textures[id].movie()) {
            textures_.showFrame(id, movie->frameAt(pose.animator().timeOf(movie->clock, pose.seconds())), forTextures_);
        }
    }
    spanTable_.prepare(pose, plan);
}

void Executor::clear(GLbitfield buffers) const {
    const vec3 color = plan_->view.clearColor;
    glClearColor(color.r, color.g, color.b, 1);
    glDepthMask(GL_TRUE);
    glClear(buffers);
}

void Executor::draw(std::span<const plan::Draw> draws) {
    const SurfaceState state;
    state_.reset();
    while (!draws.empty()) {
        const auto end =
            std::find_if_not(draws.begin() + 1, draws.end(), [](const plan::Draw& next) { return next.joinsPrevious; });
        const auto call = [&] { drawCall({draws.begin(), end}); };
        // Drivers do most of their compiling at a shader's first draw.
        if (programs_.compiled(*draws.front().pass, variant_)) {
            call();
        } else {
            forShaders_.attempt(call);
        }
        draws = {end, draws.end()};
    }
}

void Executor::drawCall(std::span<const plan::Draw> draws) {
    const plan::Draw& first = draws.front();
    gl::Program* const found = programs_.programFor(*first.pass, variant_);
    if (!found) {
        return;
    }
    gl::Program& program = *found;
    program.use();
    if (std::ranges::find(programsWithView_, &program) == programsWithView_.end()) {
        programsWithView_.push_back(&program);
        setViewUniforms(program);
    }
    setDrawUniforms(program, first);
    bindTextures(program, first);
    setState(first);
    if (first.shadow) {
        setShadow(program, first);
    }
    if (!device_.software()) {
        geometry_.draw(*plan_, draws);
        return;
    }
    for (auto begin = draws.begin(), end = begin; begin != draws.end(); begin = end) {
        std::size_t triangles = 0;
        while (end != draws.end() && triangles < Device::kQueuedTriangles) {
            triangles += plan_->items[end++->item].triangles;
        }
        geometry_.draw(*plan_, {begin, end});
        device_.limitQueue(triangles);
    }
}

void Executor::setViewUniforms(gl::Program& program) const {
    const plan::View& view = plan_->view;
    program.set("worldToEye", view.worldToEye);
    program.set("eyeToClip", view.crop * view.projection);
    program.set("worldToCamera", view.worldToCamera());
    program.set("eye", view.viewpoint());
    program.set("depthRange", view.shadow ? casterDepths_ : depthRange);
}

void Executor::setDrawUniforms(gl::Program& program, const plan::Draw& draw) const {
    const scene::Pass& pass = *draw.pass;
    program.set("farPlane", draw.phase == plan::Draw::Phase::Sky ? kNoFarPlane : plan_->view.yon);
    program.set("depthBias", pass.depthBias ? plan::kDecalBias : 0.0F);
    program.set("alphaThreshold", pass.alphaThreshold);
    program.set("soleLight", draw.projector.light ? lightCode(draw.projector) : -1);
    program.set("flatColor", flatColorFor(*plan_, draw));

    const world::LightingValues lighting = lightingValues(*pose_, *plan_, draw);
    program.set("emission", lighting.emission);
    program.set("ambientReflectance", lighting.ambientReflectance);
    program.set("diffuseReflectance", lighting.diffuseReflectance);
    program.set("opacity", lighting.opacity);
    program.set("fadeShares", lighting.fadeShares);
    program.set("ambientLight", lighting.ambientLight);
    program.set("specularReflectance", lighting.specularReflectance);
    program.set("specularPower", lighting.specularPower);

    const plan::FogValues fog = fogValues(*pose_, *plan_, draw);
    program.set("fogCurve", fog.curve);
    program.set("fogColor", fog.color);
    if (pass.motion != scene::Pass::Motion::None) {
        setWaveUniforms(program, *pose_, pass, plan_->spanOf(draw));
    }

    if (!pass.stages.empty()) {
        std::array<mat4, scene::kMaxStages> matrices{};
        for (std::size_t i = 0; i < pass.stages.size(); ++i) {
            matrices[i] = stageMatrix(*pose_, *plan_, draw, pass.stages[i]);
        }
        program.set("stageMatrices", std::span<const mat4>(matrices).first(pass.stages.size()));
    }
}

void Executor::bindTextures(gl::Program& program, const plan::Draw& draw) {
    const int anisotropy = device_.anisotropyFor(plan_->settings);
    std::array<vec4, scene::kMaxStages / 4> layers{};
    for (GLint unit = 0; const scene::Stage& stage : draw.pass->stages) {
        const bool cube = stage.program.cube;
        // A rendered map that is not among the inputs shows its clear colour.
        const bool drawn = std::ranges::count(plan_->inputs, stage.texture) > 0;
        const TextureStore::Layer layer = drawn            ? TextureStore::Layer{maps_.texture(stage.texture)}
                                          : draw.firstTail ? TextureStore::Layer{textures_.tailArray(stage.texture)}
                                                           : textures_.own(stage.texture);
        layers[unit / 4][unit % 4] = static_cast<float>(layer.number);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D_ARRAY, layer.texture);
        // Anisotropic filtering shows the edges of a cube.
        glBindSampler(
            unit++, device_.sampler(cube || stage.clampU, cube || stage.clampV, stage.lodBias, cube ? 1 : anisotropy));
    }
    program.set("stageLayers", layers);
    program.set("firstTail", draw.firstTail ? int{*draw.firstTail} : -1);
}

void Executor::setShadow(gl::Program& program, const plan::Draw& draw) const {
    const plan::Shadow& shadow = *draw.shadow;
    program.set("worldToShadow", shadow.worldToMap());
    program.set("shadowLight", shadow.lightPlace());
    glActiveTexture(GL_TEXTURE0 + kShadowMapUnit);
    glBindTexture(GL_TEXTURE_2D, shadows_.texture(shadow));
    if (draw.shadowReach.empty()) {
        return;
    }

    // A small shadow on a wide floor costs only the pixels near it.
    const Box seen = plan::clipBoundsOf(draw.shadowReach, plan_->view.worldToClip());
    const Extent first(glm::floor(0.5F * (vec2(seen.min) + 1.0F) * vec2(size_)));
    const Extent size = glm::max(Extent(glm::ceil(0.5F * (vec2(seen.max) + 1.0F) * vec2(size_))) - first, 0);
    glScissor(first.x, first.y, size.x, size.y);
}

void Executor::setState(const plan::Draw& draw) {
    const scene::Pass& pass = *draw.pass;
    const State state{.blend = pass.blend,
                      .scissored = !draw.shadowReach.empty(),
                      .depthTest = pass.depthTest,
                      .depthWrite = pass.depthWrite,
                      .twoSided = pass.twoSided,
                      .clockwise = pose_->spans[plan_->spanOf(draw)].mirrored != plan_->view.flipsWinding(),
                      .wireframe = pass.wireframe,
                      .edges = pass.kind == scene::Pass::Kind::Edges};
    if (std::exchange(state_, state) == state) {
        return;
    }
    gl::setEnabled(GL_SCISSOR_TEST, state.scissored);
    gl::setEnabled(GL_BLEND, !state.blend.opaque());
    glBlendFunc(kFactors[static_cast<std::size_t>(state.blend.source)],
                kFactors[static_cast<std::size_t>(state.blend.destination)]);
    glBlendEquation(kEquations[static_cast<std::size_t>(state.blend.equation)]);
    glDepthFunc(state.depthTest ? GL_LEQUAL : GL_ALWAYS); // Disabling the test would stop writes as well.
    glDepthMask(state.depthWrite ? GL_TRUE : GL_FALSE);
    gl::setEnabled(GL_CULL_FACE, !state.twoSided);
    glFrontFace(state.clockwise ? GL_CW : GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, state.wireframe ? GL_LINE : GL_FILL);
    gl::setEnabled(GL_POLYGON_OFFSET_LINE, state.edges);
    glPolygonOffset(-1, -1);
}

} // namespace ageview::render
