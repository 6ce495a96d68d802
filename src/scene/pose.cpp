#include "scene/pose.h"

#include "scene/placement.h"

namespace ageview::scene {

Pose::Pose(const Scene& scene) : objects(scene.objects.size(), mat4(1)), spans(scene.spans.size()), scene_(&scene) {
    for (const Layer& layer : scene.layers) {
        layers.add(layer.values);
    }
    for (const Light& light : scene.lights) {
        lights.add({.values = light.values,
                    .lightToWorld = light.lightToWorld,
                    .hasSpecular = light.has(format::light_prop::kHasSpecular)});
    }
    for (const SpanId id : scene.spans.ids()) {
        placeSpan(id, scene.spans[id].localToWorld);
    }
    for (const ObjectId id : scene.parentsFirst) {
        place(id, nullptr);
        if (scene.objects[id].moves) {
            moving_.push_back(id);
        }
    }
    applyStaging();
}

void Pose::update(const Staging& staging, double seconds, const Viewer& viewer) {
    seconds_ = seconds;
    if (staging != staging_) {
        staging_ = staging;
        ++stagingVersion_;
        applyStaging();
    }
    for (const ObjectId id : moving_) {
        place(id, nullptr);
    }
    // Leaders and targets are in place now, wherever they come in the order.
    for (const ObjectId id : moving_) {
        place(id, &viewer);
    }
}

void Pose::applyStaging() {
    for (const SpanId id : scene_->spans.ids()) {
        const Span& span = scene_->spans[id];
        SpanPose& pose = spans[id];
        pose.absence = span.stored;
        if (staging_.isolated.contains(id)) {
            // Whoever isolates something wants to see it, even if the age keeps it switched off.
            const bool drawable = span.material && !span.localBounds.empty();
            pose.absence = drawable ? Absence::None : span.stored;
        } else if (pose.absence == Absence::None && !staging_.isolated.empty()) {
            pose.absence = Absence::NotIsolated;
        } else if (pose.absence == Absence::None && staging_.hidden.contains(id)) {
            pose.absence = Absence::User;
        }
        const auto choice = staging_.sky.find(span.object);
        pose.sky = choice == staging_.sky.end() ? span.sky : choice->second;
    }
    for (const LightId id : scene_->lights.ids()) {
        lights[id].enabled = !scene_->lights[id].has(format::light_prop::kDisabled);
    }
}

void Pose::place(ObjectId id, const Viewer* viewer) {
    const Object& object = scene_->objects[id];
    if (!object.hasTransform) {
        return;
    }
    const mat4 parentToWorld = object.parent ? objects[object.parent] : mat4(1);
    mat4 localToParent = object.localToParent;
    if (viewer && object.billboard) {
        const ObjectId target = object.billboard->target;
        localToParent =
            turnedToFace(object.billboard->settings, parentToWorld, target ? objects[target] : frameOf(*viewer))
                .value_or(localToParent);
    }
    mat4 localToWorld = parentToWorld * localToParent;
    if (object.filter && object.parent) {
        localToWorld = withPartsOf(localToWorld, object.filter->restParentToWorld * localToParent, *object.filter);
    }
    if (viewer && object.follower) {
        const Follower& follower = *object.follower;
        localToWorld = following(localToWorld, follower.settings,
                                 follower.leader ? objects[follower.leader] : leaderFrame(follower.settings, *viewer));
    }

    objects[id] = localToWorld;
    for (const SpanId span : object.spans) {
        if (scene_->spans[span].followsObject) {
            placeSpan(span, localToWorld);
        }
    }
    for (const LightId light : object.lights) {
        lights[light].lightToWorld = localToWorld * scene_->lights[light].lightToLocal;
    }
}

void Pose::placeSpan(SpanId id, const mat4& localToWorld) {
    SpanPose& span = spans[id];
    span.localToWorld = localToWorld;
    span.bounds = scene_->spans[id].localBounds.transformed(localToWorld);
    span.mirrored = isMirrored(localToWorld);
}

Box Pose::sceneryBounds() const {
    Box scenery;
    Box sky;
    for (const SpanPose& span : spans) {
        if (span.absence == Absence::None) {
            (span.sky ? sky : scenery).add(span.bounds);
        }
    }
    return scenery.empty() ? sky : scenery;
}

} // namespace ageview::scene
