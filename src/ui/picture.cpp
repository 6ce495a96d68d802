#include "ui/picture.h"

#include "base/stopwatch.h"
#include "inspect/records.h"

namespace ageview::ui {

Picture::Picture(const viewer::Document& document, render::Device& device)
    : scene(document.sharedScene), renderer(*scene, device),
      frame(renderer.plan(document.pose, {document.camera, document.settings, document.size})) {}

void Picture::refresh(const viewer::Document& document) {
    if (outlined_ != document.selection.current()) {
        outlined_ = document.selection.current();
        outlinedSpans_ = std::holds_alternative<scene::PageId>(outlined_) ? std::vector<scene::SpanId>()
                                                                          : inspect::spansOf(*scene, outlined_);
    }
    Inputs inputs{document.poseCount, {document.camera, document.settings, document.size}, inspection};
    plan::FrameRequest& request = inputs.request;
    request.settings.occlude = !debugging;
    if (!document.visibility.isolation) {
        request.outlined = outlinedSpans_;
    }
    if (drawn_ == inputs && renderer.complete()) {
        return;
    }
    if (drawn_ && (drawn_->request.camera != request.camera || drawn_->request.size != request.size ||
                   drawn_->inspection.view != inspection.view)) {
        tracedPixel.reset();
    }
    drawn_ = inputs;

    const Stopwatch planning;
    frame = renderer.plan(document.pose, request, debugging);
    other_ = frame.fittedTo(request.size, inspection.view);
    planMilliseconds = planning.milliseconds();
    constexpr double kBudgetMs = 20;
    renderer.draw(frame, request.size, inputs.inspection, kBudgetMs);
    frameMilliseconds = planning.milliseconds();
    if (tracedPixel) {
        pixelHistory = renderer.pixelHistory(shown(), *tracedPixel);
    }
    ++frameCount_;
}

inspect::Subject Picture::pick(Extent pixel) {
    tracedPixel = pixel;
    pixelHistory = renderer.pixelHistory(shown(), pixel);
    const scene::SpanId span = pickedSpan(shown(), pixelHistory);
    return span ? inspect::ownerOf(*scene, span) : inspect::Subject();
}

const scene::TriangleSoup& Picture::colliderTriangles(scene::ColliderId id) {
    const auto [entry, added] = colliderTriangles_.try_emplace(id);
    if (added) {
        entry->second = scene::trianglesOf(scene->colliders[id].physical);
    }
    return entry->second;
}

const inspect::Property& Picture::storedFields(const inspect::Subject& subject) {
    if (!storedFields_ || storedFields_->first != subject) {
        storedFields_ = {subject, inspect::describeFields(*scene, subject)};
    }
    return storedFields_->second;
}

} // namespace ageview::ui
