#pragma once

#include "render/pixel_history.h"

namespace ageview::render {

/// Ways to look into a frame rather than at it.
struct Inspection {
    plan::ViewName view;                  ///< The one that the picture shows.
    std::optional<std::size_t> drawCount; ///< Stop after this many draws.
    bool showDepth = false;               ///< Show the depth buffer in place of the colours.
    int outlinePixels = 2;

    bool operator==(const Inspection&) const = default;
};

/// Draws one scene offscreen. The scene and the device must outlive it.
class Renderer {
public:
    Renderer(const scene::Scene& scene, Device& device);

    /// The first step of a frame, which touches no GL. With `whole` it has even the views whose pictures are kept.
    plan::Frame plan(const world::Pose& pose, const plan::FrameRequest& request, bool whole = false);

    /// The second step: draws the frame into the picture. Throws Error if the driver cannot draw that size.
    /// With `budgetMs`, new textures and shaders that would take much longer are left for later frames.
    void draw(const plan::Frame& frame, Extent size, const Inspection& inspection = {},
              std::optional<double> budgetMs = {});

    /// Both steps, and the result read back.
    Image render(const world::Pose& pose, const plan::Camera& camera, const plan::Settings& settings, Extent size);

    /// The last picture drawn, in 8 bits.
    [[nodiscard]] const gl::Target& picture() const { return picture_; }
    /// Whether it has everything that it should.
    [[nodiscard]] bool complete() const { return complete_; }

    /// What each draw of the last picture, whose view `plan` must be, did to one of its pixels.
    std::vector<PixelEvent> pixelHistory(const plan::ViewPlan& plan, Extent pixel);

    /// The faces of a texture as they are drawn with: for a rendered map, its latest content. Throws Error.
    [[nodiscard]] std::vector<format::Texels> facesOf(scene::TextureId id) const;

    /// Textures that turned out to be damaged when they were first drawn.
    [[nodiscard]] const Problems& problems() const { return executor_.textures().problems(); }

private:
    void drawInput(const plan::ViewPlan& plan);
    void drawView(const plan::ViewPlan& plan, Extent size, std::optional<std::size_t> drawCount = {});
    void present(const plan::ViewPlan& plan, bool depth);
    void outline(const plan::ViewPlan& plan, int pixels);

    const scene::Scene& scene_;
    Device& device_;
    plan::Planner planner_;
    RenderedMaps maps_;
    ShadowMaps shadows_;
    Executor executor_;
    gl::Target frame_; ///< 16 bits and normalised, so that it saturates as Direct3D's target does but does not band.
    gl::Target picture_;
    gl::Target silhouettes_;
    bool complete_ = true;
};

} // namespace ageview::render
