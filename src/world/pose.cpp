#include "world/pose.h"

#include "scene/scripts/stock_scripts.h"
#include "world/animation/skinning.h"
#include "world/effects/fades.h"
#include "world/effects/particles.h"
#include "world/effects/rings.h"
#include "world/effects/water.h"
#include "world/placement.h"
#include "world/timeline.h"

namespace ageview::world {

Pose::Pose(const Scene& scene) : Pose(scene, Timeline(scene).stateAt({}, 0).appearance) {}

Pose::Pose(const Scene& scene, Appearance appearance)
    : objects(scene.objects.size(), mat4(1)), spans(scene.spans.size()), environment(scene.environment), scene_(&scene),
      appearance_(std::move(appearance)) {
    for (const Layer& layer : scene.layers) {
        const LayerId id = layers.add(layer.values);
        if (!layer.animations.empty()) {
            animatedLayers_.push_back(id);
        }
    }
    for (const Light& light : scene.lights) {
        const LightId id = lights.add({.values = light.values,
                                       .lightToWorld = light.lightToWorld,
                                       .hasSpecular = light.has(format::light_prop::kHasSpecular)});
        if (light.object && !scene.objects[light.object].drivers.empty()) {
            animatedLights_.push_back(id);
        }
    }
    for (const SpanId id : scene.spans.ids()) {
        placeSpan(id, scene.spans[id].localToWorld);
        if (scene.spans[id].water && !scene.spans[id].deforms) {
            floating_.push_back(id);
        }
    }
    Table<bool, Object> trails(scene.objects.size());
    for (const ObjectId id : scene.parentsFirst) {
        const Object& object = scene.objects[id];
        place(id, nullptr);
        trails[id] = object.billboard || object.follower || object.pathFollower || object.buoyOn ||
                     (object.parent && trails[object.parent]);
        if (object.moves) {
            moving_.push_back(id);
        }
        if (object.moves && trails[id]) {
            trailing_.push_back(id);
        }
    }
    indexSpans();
    applySwitches();
}

void Pose::indexSpans() {
    std::vector<BoxTree::Leaf> still;
    std::vector<SpanId> loose;
    for (const SpanId id : spans.ids()) {
        const Span& span = scene_->spans[id];
        if (span.deforms || span.water || (span.followsObject && scene_->objects[span.object].moves)) {
            loose.push_back(id);
        } else {
            still.push_back({spans[id].bounds, id.index});
        }
    }
    index_ = std::make_shared<SpanIndex>(*scene_, BoxTree(std::move(still)), std::move(loose));
}

void Pose::update(const Appearance& appearance, const Overrides& overrides, double seconds,
                  const Viewpoint& viewpoint) {
    seconds_ = seconds;
    if (appearance != appearance_ || overrides != overrides_) {
        appearance_ = appearance;
        overrides_ = overrides;
        ++version_;
        applySwitches();
    }
    animateValues();
    for (const ObjectId id : moving_) {
        place(id, nullptr);
    }
    // Leaders and targets are in place now, wherever they come in the order.
    for (const ObjectId id : trailing_) {
        place(id, &viewpoint);
    }
    deform(viewpoint);
    applyFogScripts(viewpoint);
    applyFades(viewpoint);
}

void Pose::applyFades(const Viewpoint& viewpoint) {
    for (const Fade& fade : scene_->fades) {
        for (const SpanId span : scene_->objects[fade.object].spans) {
            spans[span].fade = 1;
        }
    }
    for (const SpanId span : scene_->bubbleInteriors) {
        spans[span].fade = isolating() ? 1 : bubbleFade(spans[span].bounds, viewpoint);
    }
    Fader fader(*this, viewpoint);
    for (const Fade& fade : scene_->fades) {
        const float factor = isolating() ? 1 : fader.factorOf(fade);
        for (const SpanId span : scene_->objects[fade.object].spans) {
            spans[span].fade *= factor;
        }
    }
}

bool Pose::changesWithTime() const {
    const auto flows = [&](const Emitter& emitter) {
        return !emitter.settings().generator.oneTime() && spans[emitter.span].absence == Absence::None;
    };
    const auto followsTheDay = [&](ScriptId id) { return scene_->wiring.scripts[id].variables.contains(kTimeOfDay); };
    return std::ranges::any_of(appearance_.fogScripts, followsTheDay) || scene_->flows() ||
           std::ranges::any_of(scene_->emitters, flows) || animator().changesWithTime(seconds_);
}

const Mesh& Pose::meshOf(SpanId span) const {
    const auto found = scene_->spans[span].deforms ? deformed_.find(span) : deformed_.end();
    return found == deformed_.end() ? scene_->spans[span].mesh : found->second;
}

void Pose::animateValues() {
    for (const LayerId id : animatedLayers_) {
        layers[id] = animator().layerValues(id, seconds_);
    }
    for (const LightId id : animatedLights_) {
        const Light& light = scene_->lights[id];
        lights[id].values = animator().lightValues(id, seconds_);
        const bool animated = animator().driver(light.object, format::Class::plLightSpecularApplicator) != nullptr;
        lights[id].hasSpecular =
            animated ? maxComponent(lights[id].values.specular) > 0 : light.has(format::light_prop::kHasSpecular);
    }
}

void Pose::deform(const Viewpoint& viewpoint) {
    for (const Skin& skin : scene_->skins) {
        const Span& span = scene_->spans[skin.span];
        const mat4& spanToWorld = span.placeAmong(objects);
        setMesh(skin.span, skinned(*scene_, skin, spanToWorld, objects));
        spans[skin.span].mirrored = isMirrored(spanToWorld);
    }
    for (const Emitter& emitter : scene_->emitters) {
        const bool shown = spans[emitter.span].absence == Absence::None;
        setMesh(emitter.span,
                particleMesh(emitter, shown ? particlesOf(emitter, *this, viewpoint) : std::vector<Particle>(), *this,
                             viewpoint));
    }
    for (const SpanId id : floating_) {
        const Span& span = scene_->spans[id];
        spans[id].bounds =
            reachOfWater(scene_->waters[span.water], *this, span.localBounds.transformed(spans[id].localToWorld));
    }
    for (const Rings& rings : scene_->rings) {
        setMesh(rings.span, ringMesh(rings, *this));
        if (const WaterId water = scene_->spans[rings.span].water) {
            spans[rings.span].bounds = reachOfWater(scene_->waters[water], *this, spans[rings.span].bounds);
        }
    }
}

void Pose::setMesh(SpanId id, Mesh mesh) {
    spans[id].localToWorld = mat4(1);
    spans[id].bounds = mesh.bounds().transformed(mat4(1));
    deformed_[id] = std::move(mesh);
}

void Pose::applyFogScripts(const Viewpoint& viewpoint) {
    environment = scene_->environment;
    for (const ScriptId id : appearance_.fogScripts) {
        const Script& script = scene_->wiring.scripts[id];
        const VariableId day = script.variable(kTimeOfDay);
        const auto timeOfDay = static_cast<float>(day ? animator().valueOf(day, seconds_).value_or(0) : 0);
        script.stock->fog(script, {*scene_, objects, viewpoint.eye - kEyeHeight * kUp, saturate(timeOfDay)},
                          environment);
    }
}

void Pose::applySwitches() {
    skies_.clear();
    for (const SpanId id : scene_->spans.ids()) {
        const Span& span = scene_->spans[id];
        SpanPose& pose = spans[id];
        pose.absence = appearance_.absenceOf(*scene_, span);
        if (overrides_.isolated.contains(id)) {
            // Whoever isolates something wants to see it, even if the age keeps it switched off.
            const bool drawable = span.material && (span.deforms || !span.localBounds.empty());
            pose.absence = drawable ? Absence::None : span.stored;
        } else if (pose.absence == Absence::None && !overrides_.isolated.empty()) {
            pose.absence = Absence::NotIsolated;
        } else if (pose.absence == Absence::None && overrides_.hidden.contains(id)) {
            pose.absence = Absence::User;
        }
        const auto choice = overrides_.sky.find(span.object);
        pose.sky = choice == overrides_.sky.end() ? span.sky : choice->second;
        if (pose.sky) {
            skies_.push_back(id);
        }
    }
    for (const LightId id : scene_->lights.ids()) {
        const Light& light = scene_->lights[id];
        const bool on = appearance_.isOn(light.object, Facet::Light, !light.has(format::light_prop::kDisabled));
        lights[id].enabled =
            overrides_.onlyLight ? id == overrides_.onlyLight : on && !overrides_.lightsOff.contains(id);
    }
}

void Pose::place(ObjectId id, const Viewpoint* viewpoint) {
    const Object& object = scene_->objects[id];
    if (!object.hasTransform) {
        return;
    }
    const mat4 parentToWorld = object.parent ? objects[object.parent] : mat4(1);
    mat4 localToParent = object.moves ? animator().localToParent(id, seconds_) : object.localToParent;
    if (viewpoint && object.billboard) {
        const ObjectId target = object.billboard->target;
        localToParent =
            turnedToFace(*object.billboard->settings, parentToWorld, target ? objects[target] : frameOf(*viewpoint))
                .value_or(localToParent);
    }
    if (object.windBone) {
        localToParent[3] += vec4(swayOf(*object.windBone, translationOf(localToParent), seconds_), 0, 0);
    }
    mat4 localToWorld = inParent(object, parentToWorld, localToParent);
    if (viewpoint && object.follower) {
        const Follower& follower = *object.follower;
        localToWorld =
            following(localToWorld, *follower.settings,
                      follower.leader ? objects[follower.leader] : leaderFrame(*follower.settings, *viewpoint));
    }

    if (viewpoint && object.pathFollower) {
        const PathFollower& follower = *object.pathFollower;
        localToWorld =
            onPath(localToWorld, follower,
                   follower.pathParent ? objects[follower.pathParent] : mat4(follower.settings->path.pathToWorld),
                   follower.followed ? translationOf(objects[follower.followed]) : viewpoint->eye);
    }
    if (object.buoyOn) {
        localToWorld[3].z += riseAt(surfaceOf(scene_->waters[object.buoyOn], *this), vec2(localToWorld[3]));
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

} // namespace ageview::world
