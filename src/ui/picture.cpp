#include "ui/picture.h"

#include "base/stopwatch.h"
#include "inspect/records.h"

namespace ageview::ui {

Picture::Picture(const viewer::Document& document, render::Device& device)
    : scene(document.sharedScene), renderer(*scene, device),
      plan(renderer.plan(document.pose, document.camera, document.settings, document.size)) {}

void Picture::refresh(const viewer::Document& document) {
    if (outlined_ != document.selection.current()) {
        outlined_ = document.selection.current();
        inspection.outlined = std::holds_alternative<scene::PageId>(outlined_) ? std::vector<scene::SpanId>()
                                                                               : inspect::spansOf(*scene, outlined_);
    }
    Inputs inputs{document.poseCount, document.camera, document.settings, inspection, document.size};
    inputs.settings.occlude = !debugging;
    if (document.visibility.isolation) {
        inputs.inspection.outlined.clear();
    }
    if (drawn_ == inputs && renderer.complete()) {
        return;
    }
    if (drawn_ && (drawn_->camera != inputs.camera || drawn_->size != inputs.size)) {
        tracedPixel.reset();
    }
    drawn_ = inputs;

    const Stopwatch planning;
    plan = renderer.plan(document.pose, inputs.camera, inputs.settings, inputs.size);
    planMilliseconds = planning.milliseconds();
    constexpr double kBudgetMs = 20;
    renderer.draw(document.pose, plan, inputs.size, inputs.inspection, kBudgetMs);
    frameMilliseconds = planning.milliseconds();
    if (tracedPixel) {
        pixelHistory = renderer.pixelHistory(document.pose, plan, *tracedPixel);
    }
    ++frameCount_;
}

inspect::Subject Picture::pick(const viewer::Document& document, Extent pixel) {
    tracedPixel = pixel;
    pixelHistory = renderer.pixelHistory(document.pose, plan, pixel);
    const scene::SpanId span = pickedSpan(plan, pixelHistory);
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
