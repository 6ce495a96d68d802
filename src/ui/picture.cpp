#include "ui/picture.h"

#include "base/stopwatch.h"
#include "inspect/bounds.h"
#include "viewer/isolation.h"

namespace ageview::ui {
namespace {

/// Under what is shown alone, or else at the height of zero. Its spacing is a power of ten, in feet.
render::Grid gridFor(const viewer::Document& document) {
    const bool alone = document.visibility.isolation.has_value();
    const Box bounds = alone ? isolatedBounds(document) : inspect::mainBounds(document.pose);
    if (bounds.empty()) {
        return {};
    }
    const float radius = std::max(bounds.radius(), 0.1F);
    return {{vec2(bounds.center()), alone ? bounds.min.z - radius / 200 : 0},
            3 * radius,
            std::pow(10.0F, std::floor(std::log10(radius / 2)))};
}

} // namespace

Picture::Picture(const viewer::Document& document, render::Device& device)
    : scene(document.sharedScene), renderer(*scene, device),
      frame(renderer.plan(document.pose, {document.camera, document.drawnWith(), document.size})) {}

bool Picture::stopped() const {
    return inspection.drawCount || inspection.showDepth || inspection.view != plan::ViewName();
}

bool Picture::shows(const viewer::Document& document) const {
    return drawn_ && drawn_->request.camera == document.camera && !drawn_->extras.covered && !backlog_.any &&
           !stopped() && !lowered();
}

void Picture::resume() {
    inspection = {.outlinePixels = inspection.outlinePixels};
}

/// In the studio all is the selection, so only a chosen part among several is outlined.
const std::vector<scene::SpanId>& Picture::outlinedSpans(const viewer::Document& document) {
    const viewer::Selected& selected = document.selection.selected();
    return outlined_.get(selected, document.pose.version(), [&]() -> std::vector<scene::SpanId> {
        if (const std::optional<viewer::Isolation>& isolation = document.visibility.isolation) {
            return selected.part && isolation->shown().size() > 1 ? std::vector{selected.part}
                                                                  : std::vector<scene::SpanId>();
        }
        std::vector<inspect::Subject> subjects = selected.subjects;
        std::erase_if(subjects,
                      [](const inspect::Subject& each) { return std::holds_alternative<scene::PageId>(each); });
        const std::set<scene::SpanId> spans = inspect::spansOfAll(*scene, subjects);
        return {spans.begin(), spans.end()};
    });
}

void Picture::refresh(const viewer::Document& document, const Extras& extras, double clockSeconds) {
    Inputs inputs{
        &document.pose, document.poseCount, {document.camera, document.drawnWith(), document.size}, inspection, extras};
    plan::FrameRequest& request = inputs.request;
    if (extras.cropShare != 1) {
        const float slope = std::tan(glm::radians(request.camera.fovDegrees) / 2) / extras.cropShare;
        request.camera.fovDegrees = glm::degrees(2 * std::atan(slope));
    }
    request.settings.occlude = !debugging && !stopped();
    if (extras.outline) {
        request.outlined = outlinedSpans(document);
    }
    if (extras.grid) {
        inputs.inspection.grid = grid_.get(document.pose.version(), [&] { return gridFor(document); });
    }
    if (extras.adapts) {
        inputs.inspection.resolution =
            resolution_.shareAt(clockSeconds, drawn_ && drawn_->request.camera != request.camera);
    }
    cardMilliseconds_ = timer_.takeMilliseconds().value_or(cardMilliseconds_);
    if (drawn_ == inputs && !backlog_.any) {
        return;
    }
    if (drawn_ && (drawn_->request.camera != request.camera || drawn_->request.size != request.size ||
                   drawn_->inspection.view != inspection.view)) {
        tracedPixel.reset();
    }
    drawn_ = inputs;
    ++frameCount_;
    draw(document, inputs);
    if (!extras.covered && !backlog_.any) {
        resolution_.note(inputs.inspection.resolution, frameMilliseconds());
    }
}

void Picture::draw(const viewer::Document& document, const Inputs& inputs) {
    constexpr double kBudgetMs = 20;
    const Extent size = inputs.request.size;
    const Stopwatch watch;
    backlog_ = {};
    if (inputs.extras.compared && !inputs.extras.covered) {
        plan::FrameRequest request = inputs.request;
        request.settings.mode = *inputs.extras.compared;
        renderer.draw(renderer.plan(document.pose, request), size,
                      {.resolution = inputs.inspection.resolution,
                       .outlinePixels = inspection.outlinePixels,
                       .grid = inputs.inspection.grid},
                      kBudgetMs);
        renderer.exchangePicture(comparedTarget_);
        backlog_ = renderer.backlog();
    }
    const Stopwatch planning;
    frame = renderer.plan(document.pose, inputs.request, !inputs.request.settings.occlude);
    other_ = frame.fittedTo(size, inspection.view);
    planMilliseconds = planning.milliseconds();
    if (inputs.extras.covered) {
        return;
    }
    timer_.time([&] { renderer.draw(frame, size, inputs.inspection, kBudgetMs); });
    renderer.exchangePicture(target_);
    backlog_ = backlog_.any ? backlog_ : renderer.backlog();
    ownMilliseconds_ = watch.milliseconds();
    if (tracedPixel && debugging) {
        pixelHistory = renderer.pixelHistory(shown(), size, *tracedPixel);
    }
}

scene::SpanId Picture::pick(Extent pixel) {
    tracedPixel = pixel;
    pixelHistory = renderer.pixelHistory(shown(), target_.size(), pixel);
    return pickedSpan(shown(), pixelHistory);
}

std::vector<scene::SpanId> Picture::pickAll(const viewer::Document& document, Extent pixel) {
    plan::FrameRequest request{document.camera, document.drawnWith(), document.size};
    request.settings.occlude = false;
    const plan::Frame whole = renderer.plan(document.pose, request);
    std::vector<render::PixelEvent> events = renderer.pixelHistory(whole.main(), document.size, pixel);
    // What writes no depth has none here, and is mostly in front.
    std::ranges::stable_sort(events, {}, [&](const render::PixelEvent& event) {
        return whole.main().draws[event.draw].phase == plan::Draw::Phase::Sky ? kInfinity : event.feet;
    });
    std::vector<scene::SpanId> spans;
    for (const render::PixelEvent& event : events) {
        if (const scene::SpanId span = whole.main().spanOf(whole.main().draws[event.draw]);
            std::ranges::count(spans, span) == 0) {
            spans.push_back(span);
        }
    }
    return spans;
}

Image Picture::photograph(const viewer::Document& document, const plan::Camera& camera, Extent size) {
    world::Pose pose = document.pose;
    pose.update(document.pose.appearance(), {}, document.pose.seconds(), camera.viewpoint());
    return renderer.render(pose, camera, {.scale = 2}, size);
}

const scene::TriangleSoup& Picture::colliderTriangles(scene::ColliderId id) {
    const auto [entry, added] = colliderTriangles_.try_emplace(id);
    if (added) {
        entry->second = scene::trianglesOf(scene->colliders[id].physical);
    }
    return entry->second;
}

} // namespace ageview::ui
