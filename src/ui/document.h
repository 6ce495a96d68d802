#pragma once

#include "inspect/property.h"
#include "render/renderer.h"
#include "render/shot.h"
#include "scene/collision/walker.h"
#include "scene/load.h"
#include "ui/playback.h"

#include <tuple>

namespace ageview::ui {

using inspect::Subject;

/// What is selected, with a browser's back and forward.
class Selection {
public:
    [[nodiscard]] const Subject& current() const { return visited_[position_]; }
    void select(const Subject& subject);

    [[nodiscard]] bool canStep(int steps) const { return position_ + steps < visited_.size(); }
    void step(int steps) { position_ += canStep(steps) ? steps : 0; }

private:
    std::vector<Subject> visited_{Subject()};
    std::size_t position_ = 0;
};

enum class Movement { Fly, Orbit, Walk };

/// An open age, and how the user is looking at it.
class Document {
public:
    /// Throws Error if the request names something that the scene lacks.
    Document(scene::Scene loaded, scene::LoadOptions options, const render::ViewRequest& request,
             render::Device& device);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Draws the picture again if anything that decides it has changed.
    void refresh(Extent size);

    /// Counts the pictures drawn.
    [[nodiscard]] std::uint64_t frameCount() const { return frameCount_; }
    [[nodiscard]] float aspect() const;
    [[nodiscard]] Problems problems() const;

    /// For whoever has drawn something else with the renderer.
    void forgetPicture() { drawn_.reset(); }

    /// Selects what is seen at a pixel, and keeps that pixel's history.
    void pick(Extent pixel);
    void forgetPixel() { tracedPixel.reset(); }

    [[nodiscard]] Box boundsOf(const Subject& subject) const;
    void frame(const Subject& subject);
    void standAt(const mat4& spawnToWorld);
    /// Back to the default link-in point, or to a view of everything.
    void goHome();
    void lookFromAbove();

    void setHidden(const Subject& subject, bool hidden);

    /// Shows a subject alone, with a camera that orbits it, until `endIsolation`.
    void isolate(const Subject& subject);
    /// Narrows the isolation to one part, and perhaps one layer of it. None widens it again.
    void narrowIsolation(scene::SpanId part, scene::LayerId layer);
    void endIsolation();

    /// The body that the camera is in while walking. It is put wherever something else has moved the camera to.
    scene::Walker& walker();
    /// The triangles of a collider, in its own space.
    const scene::TriangleSoup& colliderTriangles(scene::ColliderId id);

    /// Every stored field of a subject. It is kept until another's is asked for.
    const inspect::Property& storedFields(const Subject& subject);

    /// The options with which `ageview` shows this view.
    [[nodiscard]] std::string commandLine() const;

    struct Isolation {
        Subject subject;
        std::set<scene::SpanId> parts;
        scene::SpanId part;
        render::Camera cameraBefore;
        Movement movementBefore = Movement::Fly;
    };

    const scene::Scene scene;
    const scene::LoadOptions loadOptions;
    scene::Pose pose;
    render::Renderer renderer;
    render::Shot shot;
    render::FramePlan plan; ///< Of the picture on screen.
    render::Inspection inspection;
    Movement movement = Movement::Fly;
    Selection selection;
    Timeline timeline;
    std::optional<Isolation> isolation;
    std::optional<Extent> tracedPixel;
    std::vector<render::PixelEvent> pixelHistory;
    double planMilliseconds = 0;
    double frameMilliseconds = 0; ///< Until the last command was handed to the driver.

private:
    void frameBounds(const Box& bounds);

    Extent size_;
    std::optional<std::tuple<render::Shot, render::Inspection, Extent>> drawn_;
    Subject outlined_;
    std::optional<std::pair<Subject, inspect::Property>> storedFields_;
    std::optional<scene::Walker> walker_;
    std::map<scene::ColliderId, scene::TriangleSoup> colliderTriangles_;
    std::uint64_t frameCount_ = 0;
};

} // namespace ageview::ui
