#pragma once

#include "inspect/property.h"
#include "render/renderer.h"
#include "viewer/document.h"

namespace ageview::ui {

/// The document as it is drawn in the window, and what the frame debugger knows of that.
class Picture {
public:
    Picture(const viewer::Document& document, render::Device& device);

    /// Draws again if anything that decides the picture has changed.
    void refresh(const viewer::Document& document);
    /// Counts the pictures drawn.
    [[nodiscard]] std::uint64_t frameCount() const { return frameCount_; }
    /// For whoever has drawn something else with the renderer.
    void invalidate() { drawn_.reset(); }

    /// What is seen at a pixel. That pixel's history is kept.
    inspect::Subject pick(Extent pixel);

    /// The triangles of a collider, in its own space.
    const scene::TriangleSoup& colliderTriangles(scene::ColliderId id);
    /// Every stored field of a subject. It is kept until another's is asked for.
    const inspect::Property& storedFields(const inspect::Subject& subject);

    /// The view of the age itself.
    [[nodiscard]] const plan::ViewPlan& plan() const { return frame.main(); }
    /// The view on screen: that one, unless the frame debugger has chosen another.
    [[nodiscard]] const plan::ViewPlan& shown() const { return other_ ? *other_ : plan(); }

    const std::shared_ptr<const scene::Scene> scene;
    render::Renderer renderer;
    plan::Frame frame;
    render::Inspection inspection;
    bool debugging = false; ///< Draws that lose the depth test are wanted too.
    std::optional<Extent> tracedPixel;
    std::vector<render::PixelEvent> pixelHistory;
    double planMilliseconds = 0;
    double frameMilliseconds = 0; ///< Until the last command was handed to the driver.

private:
    struct Inputs {
        std::uint64_t poseCount = 0;
        plan::FrameRequest request;
        render::Inspection inspection;

        bool operator==(const Inputs&) const = default;
    };

    std::optional<Inputs> drawn_;
    std::optional<plan::ViewPlan> other_;
    inspect::Subject outlined_;
    std::vector<scene::SpanId> outlinedSpans_;
    std::optional<std::pair<inspect::Subject, inspect::Property>> storedFields_;
    std::map<scene::ColliderId, scene::TriangleSoup> colliderTriangles_;
    std::uint64_t frameCount_ = 0;
};

} // namespace ageview::ui
