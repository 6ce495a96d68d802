#pragma once

#include "render/pixel_history.h"

namespace ageview::render {

/// Level lines on the ground, which fade out with distance from their centre.
struct Grid {
    vec3 center{0};
    float radius = 10;
    float spacing = 1; ///< Every tenth line is stronger.

    bool operator==(const Grid&) const = default;
};

/// What the last picture went without, for lack of time.
struct Backlog {
    bool any = false;
    bool shaders = false;
    std::size_t texturesLoaded = 0;
    std::size_t texturesWanted = 0;
};

/// Ways to look into a frame rather than at it.
struct Inspection {
    plan::ViewName view;                  ///< The one that the picture shows.
    std::optional<std::size_t> drawCount; ///< Stop after this many draws.
    bool showDepth = false;               ///< Show the depth buffer in place of the colours.
    float resolution = 1; ///< Multiplies the scale of the settings, and leaves the plan and kept maps as they are.
    int outlinePixels = 2;
    std::optional<Grid> grid;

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
    /// Hands it over, and takes the other target for the next.
    void exchangePicture(gl::Target& other) { std::swap(picture_, other); }
    [[nodiscard]] const Backlog& backlog() const { return backlog_; }
    /// The distances that the last picture of depths showed as white and as black.
    [[nodiscard]] vec2 depthRange() const { return executor_.depthRange; }

    /// What each draw of a view does to one pixel of a picture of that size.
    std::vector<PixelEvent> pixelHistory(const plan::ViewPlan& plan, Extent size, Extent pixel);

    /// The faces of a texture as they are drawn with: for a rendered map, its latest content. Throws Error.
    [[nodiscard]] std::vector<format::Texels> facesOf(scene::TextureId id) const;

    /// Textures that turned out to be damaged when they were first drawn, and what the driver has refused.
    [[nodiscard]] Problems problems() const;
    [[nodiscard]] Problems driverProblems() const;

private:
    void prepareFrame(const gl::Target::Format& wanted);
    void drawInput(const plan::ViewPlan& plan);
    void drawView(const plan::ViewPlan& plan, Extent size, std::optional<std::size_t> drawCount = {});
    void drawGrid(const plan::View& view, const Grid& grid);
    void noteBacklog(const plan::ViewPlan& plan);
    void present(const plan::ViewPlan& plan, bool depth);
    void outline(const plan::ViewPlan& plan, int pixels);

    const scene::Scene& scene_;
    Device& device_;
    plan::Planner planner_;
    RenderedMaps maps_;
    ShadowMaps shadows_;
    Executor executor_;
    gl::Target frame_; ///< 16 bits and normalised, so that it saturates as Direct3D's target does but does not band.
    gl::Target::Format wantedFrame_;
    std::string lowering_; ///< Says how the frame falls short of that, if it does.
    gl::Target picture_;
    gl::Target silhouettes_;
    Backlog backlog_;
};

} // namespace ageview::render
