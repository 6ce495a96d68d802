#pragma once

#include "render/rendered_maps.h"

namespace ageview::render {

/// Draws one scene offscreen. The scene and the device must outlive it.
class Renderer {
public:
    Renderer(const scene::Scene& scene, Device& device);

    /// The first step of a frame, which touches no GL.
    FramePlan plan(const scene::Pose& pose, const Camera& camera, const Settings& settings, Extent size);

    /// The second step: draws the plan into the picture. Throws Error if the driver cannot draw that size.
    void draw(const scene::Pose& pose, const FramePlan& plan, Extent size);

    /// Both steps, and the result read back.
    Image render(const scene::Pose& pose, const Camera& camera, const Settings& settings, Extent size);

    /// The last picture drawn, in 8 bits.
    [[nodiscard]] const gl::Target& picture() const { return picture_; }

    /// Textures that turned out to be damaged when they were first drawn.
    [[nodiscard]] const Problems& problems() const { return executor_.textures().problems(); }

private:
    void present(const FramePlan& plan);

    Device& device_;
    Planner planner_;
    Executor executor_;
    RenderedMaps maps_;
    gl::Target frame_; ///< 16 bits and normalised, so that it saturates as Direct3D's target does but does not band.
    gl::Target picture_;
};

} // namespace ageview::render
