#include "scene/pose.h"

#include "scene/animation/skinning.h"
#include "scene/effects/fades.h"
#include "scene/effects/particles.h"
#include "scene/effects/water.h"
#include "scene/placement.h"

namespace ageview::scene {

Pose::Pose(const Scene& scene)
    : objects(scene.objects.size(), mat4(1)), spans(scene.spans.size()), scene_(&scene), animator_(scene, {}) {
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
        if (scene.spans[id].water) {
            floating_.push_back(id);
        }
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
        animator_ = Animator(*scene_, staging);
        applyStaging();
    }
    animateValues();
    for (const ObjectId id : moving_) {
        place(id, nullptr);
    }
    // Leaders and targets are in place now, wherever they come in the order.
    for (const ObjectId id : moving_) {
        place(id, &viewer);
    }
    deform(viewer);
    for (const Fade& fade : scene_->fades) {
        for (const SpanId span : scene_->objects[fade.object].spans) {
            spans[span].fade = 1;
        }
    }
    for (const Fade& fade : scene_->fades) {
        const float factor = isolating() ? 1 : fadeFactor(fade, *this, viewer);
        for (const SpanId span : scene_->objects[fade.object].spans) {
            spans[span].fade *= factor;
        }
    }
}

bool Pose::lively() const {
    const auto flows = [&](const Emitter& emitter) {
        return !emitter.settings().generator.oneTime() && spans[emitter.span].absence == Absence::None;
    };
    return !scene_->waters.empty() || !scene_->grasses.empty() || std::ranges::any_of(scene_->emitters, flows) ||
           animator_.lively(seconds_);
}

const Mesh& Pose::meshOf(SpanId span) const {
    const auto found = scene_->spans[span].deforms ? deformed_.find(span) : deformed_.end();
    return found == deformed_.end() ? scene_->spans[span].mesh : found->second;
}

void Pose::animateValues() {
    for (const LayerId id : layers.ids()) {
        if (!scene_->layers[id].animations.empty()) {
            layers[id] = animator_.layerValues(id, seconds_);
        }
    }
    for (LightId id{0}; !scene_->animations.empty() && lights.holds(id); ++id.index) {
        const Light& light = scene_->lights[id];
        lights[id].values = animator_.lightValues(id, seconds_);
        const bool animated = animator_.driver(light.object, format::Class::plLightSpecularApplicator) != nullptr;
        lights[id].hasSpecular =
            animated ? maxComponent(lights[id].values.specular) > 0 : light.has(format::light_prop::kHasSpecular);
    }
}

void Pose::deform(const Viewer& viewer) {
    for (const Skin& skin : scene_->skins) {
        const Span& span = scene_->spans[skin.span];
        const mat4& spanToWorld = span.followsObject ? objects[span.object] : span.localToWorld;
        setMesh(skin.span, skinned(*scene_, skin, spanToWorld, objects));
        spans[skin.span].mirrored = isMirrored(spanToWorld);
    }
    for (const Emitter& emitter : scene_->emitters) {
        const bool shown = spans[emitter.span].absence == Absence::None;
        setMesh(emitter.span,
                particleMesh(emitter, shown ? particlesOf(emitter, *this, viewer) : std::vector<Particle>(), *this,
                             viewer));
    }
    for (const SpanId id : floating_) {
        const Span& span = scene_->spans[id];
        spans[id].bounds =
            reachOfWater(scene_->waters[span.water], *this, span.localBounds.transformed(spans[id].localToWorld));
    }
}

void Pose::setMesh(SpanId id, Mesh mesh) {
    spans[id].localToWorld = mat4(1);
    spans[id].bounds = mesh.bounds().transformed(mat4(1));
    deformed_[id] = std::move(mesh);
}

/// If several scripts speak of one object, any of them can hide it.
void Pose::applyRules(Table<std::optional<bool>, Span>& spanSwitches) {
    switched = Table<std::optional<bool>, Object>(objects.size());
    for (const ShowHideRule& rule : scene_->showHideRules) {
        const std::optional<bool> shown = rule.shows(animator_.valueOf(rule.variable, 0));
        if (!shown) {
            continue;
        }
        switched[rule.object] = *shown && switched[rule.object].value_or(true);
        for (const std::vector<SpanId>* list : {&scene_->objects[rule.object].spans, &rule.clusterSpans}) {
            for (const SpanId span : *list) {
                spanSwitches[span] = switched[rule.object];
            }
        }
    }
}

void Pose::applyStaging() {
    Table<std::optional<bool>, Span> spanSwitches(spans.size());
    applyRules(spanSwitches);
    for (const SpanId id : scene_->spans.ids()) {
        const Span& span = scene_->spans[id];
        SpanPose& pose = spans[id];
        pose.absence = span.stored;
        const bool switchable = span.stored == Absence::None || span.stored == Absence::InterfaceDisabled ||
                                span.stored == Absence::SpanHidden;
        if (switchable && spanSwitches[id]) {
            pose.absence = *spanSwitches[id] ? Absence::None : Absence::AgeVariable;
        }
        if (staging_.isolated.contains(id)) {
            // Whoever isolates something wants to see it, even if the age keeps it switched off.
            const bool drawable = span.material && (span.deforms || !span.localBounds.empty());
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
        const Light& light = scene_->lights[id];
        lights[id].enabled =
            (light.object ? switched[light.object] : std::nullopt).value_or(!light.has(format::light_prop::kDisabled));
    }
}

void Pose::place(ObjectId id, const Viewer* viewer) {
    const Object& object = scene_->objects[id];
    if (!object.hasTransform) {
        return;
    }
    const mat4 parentToWorld = object.parent ? objects[object.parent] : mat4(1);
    mat4 localToParent = object.moves ? animator_.localToParent(id, seconds_) : object.localToParent;
    if (viewer && object.billboard) {
        const ObjectId target = object.billboard->target;
        localToParent =
            turnedToFace(*object.billboard->settings, parentToWorld, target ? objects[target] : frameOf(*viewer))
                .value_or(localToParent);
    }
    mat4 localToWorld = parentToWorld * localToParent;
    if (object.filter && object.parent) {
        localToWorld = withPartsOf(localToWorld, object.filter->restParentToWorld * localToParent, *object.filter);
    }
    if (viewer && object.follower) {
        const Follower& follower = *object.follower;
        localToWorld = following(localToWorld, *follower.settings,
                                 follower.leader ? objects[follower.leader] : leaderFrame(*follower.settings, *viewer));
    }

    if (viewer && object.pathFollower) {
        const PathFollower& follower = *object.pathFollower;
        localToWorld =
            onPath(localToWorld, follower,
                   follower.pathParent ? objects[follower.pathParent] : mat4(follower.settings->path.pathToWorld),
                   follower.followed ? translationOf(objects[follower.followed]) : viewer->eye);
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
