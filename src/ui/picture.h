#pragma once

#include "render/gl/timer.h"
#include "render/renderer.h"
#include "ui/adaptive_resolution.h"
#include "ui/memo.h"
#include "viewer/document.h"

namespace ageview::ui {

/// The document as it is drawn in the window, and what the frame debugger knows of that.
class Picture {
public:
    /// What the window adds to the document.
    struct Extras {
        bool outline = false;
        bool grid = false;
        std::optional<plan::ViewMode> compared; ///< A second picture is drawn in this mode.
        bool covered = false;                   ///< The frame is planned, for the panels, but not drawn.
        float cropShare = 1; ///< Of the height, which the camera's field of view fills. More is drawn around it.
        bool adapts = false; ///< The resolution may be lowered while the camera moves.

        bool operator==(const Extras&) const = default;
    };

    Picture(const viewer::Document& document, render::Device& device);

    /// Draws again if anything that decides the picture has changed.
    void refresh(const viewer::Document& document, const Extras& extras, double clockSeconds);
    /// Whether it is whole, and of that document's camera.
    [[nodiscard]] bool shows(const viewer::Document& document) const;
    /// Whether it is drawn at a lowered resolution, and so must be refreshed once the camera rests.
    [[nodiscard]] bool lowered() const { return drawn_ && drawn_->inspection.resolution < 1; }
    /// Counts the frames planned.
    [[nodiscard]] std::uint64_t frameCount() const { return frameCount_; }
    [[nodiscard]] const render::gl::Target& target() const { return target_; }
    [[nodiscard]] const render::gl::Target& comparedTarget() const { return comparedTarget_; }
    [[nodiscard]] const render::Backlog& backlog() const { return backlog_; }

    /// What is seen at a pixel. That pixel's history is kept.
    scene::SpanId pick(Extent pixel);
    /// All that covers a pixel, hidden or not, the nearest first.
    std::vector<scene::SpanId> pickAll(const viewer::Document& document, Extent pixel);
    /// The age as another camera sees it, whole.
    Image photograph(const viewer::Document& document, const plan::Camera& camera, Extent size);

    /// The triangles of a collider, in its own space.
    const scene::TriangleSoup& colliderTriangles(scene::ColliderId id);

    /// The view of the age itself.
    [[nodiscard]] const plan::ViewPlan& plan() const { return frame.main(); }
    /// The view on screen: that one, unless the frame debugger has chosen another.
    [[nodiscard]] const plan::ViewPlan& shown() const { return other_ ? *other_ : plan(); }
    /// Whether the frame debugger has changed what is on screen.
    [[nodiscard]] bool stopped() const;
    void resume();

    const std::shared_ptr<const scene::Scene> scene;
    render::Renderer renderer;
    plan::Frame frame;
    render::Inspection inspection;
    bool debugging = false; ///< Draws that lose the depth test are wanted too.
    std::optional<Extent> tracedPixel;
    std::vector<render::PixelEvent> pixelHistory;

    double planMilliseconds = 0;
    /// The longer of our time and the card's, which is that of a recent frame.
    [[nodiscard]] double frameMilliseconds() const { return std::max(ownMilliseconds_, cardMilliseconds_); }

private:
    struct Inputs {
        const world::Pose* pose = nullptr;
        std::uint64_t poseCount = 0;
        plan::FrameRequest request;
        render::Inspection inspection;
        Extras extras;

        bool operator==(const Inputs&) const = default;
    };

    const std::vector<scene::SpanId>& outlinedSpans(const viewer::Document& document);
    void draw(const viewer::Document& document, const Inputs& inputs);

    std::optional<Inputs> drawn_;
    std::optional<plan::ViewPlan> other_;
    render::gl::Target target_;
    render::gl::Target comparedTarget_;
    render::Backlog backlog_;
    AdaptiveResolution resolution_;
    render::gl::Timer timer_;
    double ownMilliseconds_ = 0;
    double cardMilliseconds_ = 0;
    Memo<std::vector<scene::SpanId>, viewer::Selected, std::uint64_t> outlined_;
    Memo<render::Grid, std::uint64_t> grid_;
    std::map<scene::ColliderId, scene::TriangleSoup> colliderTriangles_;
    std::uint64_t frameCount_ = 0;
};

} // namespace ageview::ui
