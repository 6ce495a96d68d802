#include "ui/document.h"

#include "base/stopwatch.h"
#include "inspect/records.h"
#include "ui/view_options.h"

namespace ageview::ui {

void Selection::select(const Subject& subject) {
    if (subject != current()) {
        visited_.resize(++position_);
        visited_.push_back(subject);
    }
}

Document::Document(scene::Scene loaded, scene::LoadOptions options, const render::ViewRequest& request,
                   render::Device& device)
    : scene(std::move(loaded)), loadOptions(std::move(options)), pose(scene), renderer(scene, device),
      shot(composeShot(request, pose)), size_(request.size) {
    if (!request.object.empty()) {
        isolation = {scene.findObject(request.object), shot.staging.isolated, {}, shot.camera};
        selection.select(isolation->subject);
        movement = Movement::Orbit;
    }
    plan = renderer.plan(pose, shot.camera, shot.settings, size_);
}

void Document::refresh(Extent size) {
    size_ = size;
    if (outlined_ != selection.current()) {
        outlined_ = selection.current();
        inspection.outlined = std::holds_alternative<scene::PageId>(outlined_) ? std::vector<scene::SpanId>()
                                                                               : inspect::spansOf(scene, outlined_);
    }
    render::Inspection shown = inspection;
    if (isolation) {
        shown.outlined.clear();
    }
    if (drawn_ == std::tie(shot, shown, size) && renderer.complete()) {
        return;
    }
    if (drawn_ && (std::get<render::Shot>(*drawn_).camera != shot.camera || std::get<Extent>(*drawn_) != size)) {
        forgetPixel();
    }
    drawn_ = {shot, shown, size};

    const Stopwatch planning;
    pose.update(shot.staging, shot.seconds, shot.camera.viewer());
    plan = renderer.plan(pose, shot.camera, shot.settings, size);
    planMilliseconds = planning.milliseconds();
    constexpr double kPatienceMs = 20;
    renderer.draw(pose, plan, size, shown, kPatienceMs);
    frameMilliseconds = planning.milliseconds();
    if (tracedPixel) {
        pixelHistory = renderer.pixelHistory(pose, plan, *tracedPixel);
    }
    ++frameCount_;
}

float Document::aspect() const {
    return static_cast<float>(size_.x) / static_cast<float>(size_.y);
}

Problems Document::problems() const {
    Problems all = scene.problems;
    all.insert(all.end(), renderer.problems().begin(), renderer.problems().end());
    return all;
}

void Document::pick(Extent pixel) {
    tracedPixel = pixel;
    pixelHistory = renderer.pixelHistory(pose, plan, pixel);
    const scene::SpanId span = pickedSpan(plan, pixelHistory);
    selection.select(span ? inspect::ownerOf(scene, span) : Subject());
}

Box Document::boundsOf(const Subject& subject) const {
    Box bounds;
    for (const scene::SpanId span : inspect::spansOf(scene, subject)) {
        bounds.add(pose.spans[span].bounds);
    }
    // What has no geometry is still somewhere.
    std::optional<vec3> place;
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        place = translationOf(pose.objects[*object]);
    } else if (const auto* light = std::get_if<scene::LightId>(&subject)) {
        place = pose.lights[*light].position();
    }
    return bounds.empty() && place ? Box{*place - 3.0F, *place + 3.0F} : bounds;
}

void Document::frameBounds(const Box& bounds) {
    movement = movement == Movement::Walk ? Movement::Fly : movement;
    shot.camera.frame(bounds, aspect());
    reachPast(bounds, scene, shot);
}

void Document::frame(const Subject& subject) {
    frameBounds(inspect::isNothing(subject) ? pose.sceneryBounds() : boundsOf(subject));
}

void Document::standAt(const mat4& spawnToWorld) {
    endIsolation();
    shot.camera.orthographic = false;
    shot.camera.standAt(spawnToWorld);
    movement = movement == Movement::Orbit ? Movement::Fly : movement;
}

void Document::goHome() {
    if (const std::optional<mat4> arrival = render::arrivalPoint(pose)) {
        standAt(*arrival);
    } else {
        frame({});
    }
}

void Document::lookFromAbove() {
    shot.camera.orthographic = true;
    shot.camera.yawRadians = 0;
    shot.camera.pitchRadians = -kPi / 2;
    frame({});
}

void Document::setHidden(const Subject& subject, bool hidden) {
    for (const scene::SpanId span : inspect::spansOf(scene, subject)) {
        if (hidden) {
            shot.staging.hidden.insert(span);
        } else {
            shot.staging.hidden.erase(span);
        }
    }
}

void Document::isolate(const Subject& subject) {
    const std::set<scene::SpanId> parts = render::spansToIsolate(pose, inspect::spansOf(scene, subject));
    if (parts.empty()) {
        return;
    }
    endIsolation();
    isolation = {subject, parts, {}, shot.camera, movement};
    movement = Movement::Orbit;
    narrowIsolation({}, {});
    pose.update(shot.staging, shot.seconds, shot.camera.viewer());
    frame({});
}

void Document::narrowIsolation(scene::SpanId part, scene::LayerId layer) {
    isolation->part = part;
    shot.staging.isolated = part ? std::set{part} : isolation->parts;
    shot.settings.onlyLayer = layer;
}

void Document::endIsolation() {
    if (isolation) {
        shot.camera = isolation->cameraBefore;
        movement = isolation->movementBefore;
        shot.staging.isolated.clear();
        shot.settings.onlyLayer = {};
        isolation.reset();
    }
}

const inspect::Property& Document::storedFields(const Subject& subject) {
    if (!storedFields_ || storedFields_->first != subject) {
        storedFields_ = {subject, inspect::describeFields(scene, subject)};
    }
    return storedFields_->second;
}

scene::Walker& Document::walker() {
    if (!walker_) {
        const std::optional<mat4> arrival = render::arrivalPoint(pose);
        walker_.emplace(pose, shot.camera.eye, arrival ? translationOf(*arrival) : shot.camera.eye);
    } else if (walker_->eye() != shot.camera.eye) {
        walker_->moveTo(shot.camera.eye);
    }
    return *walker_;
}

const scene::TriangleSoup& Document::colliderTriangles(scene::ColliderId id) {
    const auto [entry, added] = colliderTriangles_.try_emplace(id);
    if (added) {
        entry->second = scene::trianglesOf(scene.colliders[id].physical);
    }
    return entry->second;
}

std::string Document::commandLine() const {
    const auto* object = isolation ? std::get_if<scene::ObjectId>(&isolation->subject) : nullptr;
    return viewOptions(scene, loadOptions, shot, object ? *object : scene::ObjectId(), size_);
}

} // namespace ageview::ui
