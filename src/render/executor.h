#pragma once

#include "render/geometry_store.h"
#include "render/rendered_maps.h"
#include "render/shadow_maps.h"
#include "render/span_table.h"
#include "render/surface_programs.h"
#include "render/texture_store.h"

namespace ageview::render {

/// The overdraw mode adds one part in this many to a pixel for each pass over it.
constexpr int kOverdrawSteps = 64;

/// Carries out frame plans on the bound framebuffer. It decides nothing.
class Executor {
public:
    Executor(const scene::Scene& scene, const plan::MipTails& tails, Device& device, const RenderedMaps& maps,
             const ShadowMaps& shadows);

    void beginFrame() { geometry_.beginFrame(); }

    /// From now on, new textures and new shaders may each take this long. Draws that need more are left out, or go
    /// without their textures.
    void setTimeBudget(std::optional<double> milliseconds) { forTextures_ = forShaders_ = TimeBudget(milliseconds); }
    /// Whether nothing has been put off since then.
    [[nodiscard]] bool finishedAll() const { return !forTextures_.putAnythingOff() && !forShaders_.putAnythingOff(); }

    /// Uploads what a plan needs. It must stay as it is until its last draw, which goes to a target of `size`.
    void prepare(const plan::ViewPlan& plan, Extent size);

    /// Clears to the prepared plan's background.
    void clear(GLbitfield buffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT) const;

    /// Carries out some of the prepared plan's draws, in order.
    void draw(std::span<const plan::Draw> draws);

    [[nodiscard]] const TextureStore& textures() const { return textures_; }
    [[nodiscard]] bool putShadersOff() const { return forShaders_.putAnythingOff(); }

    vec2 depthRange{1, 1000}; ///< The distances that the depth mode shows as white and as black.

private:
    /// What a pass asks of GL beyond its shader and textures.
    struct State {
        scene::Blend blend;
        bool scissored, depthTest, depthWrite, twoSided, clockwise, wireframe, edges;

        bool operator==(const State&) const = default;
    };

    void drawCall(std::span<const plan::Draw> draws);
    void setViewUniforms(gl::Program& program) const;
    void setDrawUniforms(gl::Program& program, const plan::Draw& draw) const;
    void bindTextures(gl::Program& program, const plan::Draw& draw);
    void setShadow(gl::Program& program, const plan::Draw& draw) const;
    void setState(const plan::Draw& draw);

    Device& device_;
    const RenderedMaps& maps_;
    const ShadowMaps& shadows_;
    SurfacePrograms programs_;
    GeometryStore geometry_;
    TextureStore textures_;
    SpanTable spanTable_;
    TimeBudget forTextures_;
    TimeBudget forShaders_;

    const world::Pose* pose_ = nullptr;
    const plan::ViewPlan* plan_ = nullptr;
    Extent size_{0};
    Variant variant_;
    vec2 casterDepths_{0};
    std::vector<const gl::Program*> programsWithView_;
    std::optional<State> state_; ///< Known only within `draw`.
};

} // namespace ageview::render
