#include "scene/animation/animator.h"

#include "scene/animation/curves.h"

namespace ageview::scene {
namespace {

using format::Class;

/// A played animation runs from wherever it was, and loops only if it did by itself.
Clock playedClock(const Animation& animation, const Playback& playback) {
    Clock clock = animation.clock;
    clock.running = true;
    clock.initial = playback.from;
    clock.speed = playback.speed;
    clock.easeSeconds = 0;
    return clock;
}

} // namespace

Animator::Animator(const Scene& scene, const Staging& staging)
    : scene_(&scene), played_(staging.played), variables_(staging.variables) {
    // The first to claim a property keeps it: the latest played, then the dominant ones, then the first listed.
    std::vector<std::pair<double, AnimationId>> latestFirst;
    latestFirst.reserve(played_.size());
    for (const auto& [id, playback] : played_) {
        latestFirst.emplace_back(-playback.startSeconds, id);
    }
    std::ranges::sort(latestFirst);
    for (const auto& [start, id] : latestFirst) {
        adopt(id);
    }
    for (const bool dominant : {true, false}) {
        for (const AnimationId id : scene.animations.ids()) {
            if (scene.animations[id].dominant == dominant) {
                adopt(id);
            }
        }
    }
}

void Animator::adopt(AnimationId id) {
    const Animation& animation = scene_->animations[id];
    for (const BoundTrack& bound : animation.tracks) {
        const Track& track = (*animation.allTracks)[bound.index];
        drivers_.try_emplace({bound.target, track.applicator, track.sound}, Driver{id, &track});
    }
}

bool Animator::followsTime(VariableId id) const {
    return id && scene_->variables[id].kind == Variable::Kind::TimeOfDay;
}

std::optional<double> Animator::valueOf(VariableId id, double seconds) const {
    const auto set = variables_.find(id);
    const std::optional<double> value = set == variables_.end() ? scene_->variables[id].initial : set->second;
    if (!followsTime(id)) {
        return value;
    }
    const double days =
        value.value_or(0) + seconds / std::max(std::floor(scene_->description.dayLengthHours * 3600.0), 1.0);
    return days - std::floor(days);
}

float Animator::timeOf(AnimationId id, double seconds) const {
    const Animation& animation = scene_->animations[id];
    if (const auto playback = played_.find(id); playback != played_.end()) {
        return timeOn(playedClock(animation, playback->second), seconds - playback->second.startSeconds);
    }
    const Clock& clock = animation.clock;
    return animation.variable
               ? static_cast<float>(valueOf(animation.variable, seconds).value_or(0)) * (clock.end - clock.begin)
               : timeOn(clock, seconds);
}

bool Animator::runs(AnimationId id, double seconds) const {
    const Animation& animation = scene_->animations[id];
    if (const auto playback = played_.find(id); playback != played_.end()) {
        return stillRuns(playedClock(animation, playback->second), seconds - playback->second.startSeconds);
    }
    return followsTime(animation.variable) || stillRuns(animation.clock, seconds);
}

bool Animator::lively(double seconds) const {
    const auto layerRuns = [&](const AnimatedLayer& animated) {
        return followsTime(animated.variable) ||
               (animated.curves->length() > 0 && stillRuns(animated.curves->clock, seconds));
    };
    return std::ranges::any_of(drivers_, [&](const auto& entry) { return runs(entry.second.animation, seconds); }) ||
           std::ranges::any_of(scene_->layers,
                               [&](const Layer& layer) { return std::ranges::any_of(layer.animations, layerRuns); });
}

const Animator::Driver* Animator::driver(ObjectId id, Class applicator, std::uint32_t sound) const {
    const auto found = drivers_.find({id, applicator, sound});
    return found == drivers_.end() ? nullptr : &found->second;
}

float Animator::scalar(const Driver* driver, double seconds, float rest, float unit) const {
    const bool keyed = driver && !driver->track->curve.keys.empty();
    return keyed ? unit * scalarAt(driver->track->curve, timeOf(driver->animation, seconds), 0) : rest;
}

mat4 Animator::localToParent(ObjectId id, double seconds) const {
    mat4 matrix = scene_->objects[id].localToParent;
    for (auto next = drivers_.lower_bound({id, Class{}, 0});
         next != drivers_.end() && std::get<ObjectId>(next->first) == id; ++next) {
        matrix = moved(matrix, *next->second.track, timeOf(next->second.animation, seconds));
    }
    return matrix;
}

mat4 Animator::localToWorld(ObjectId id, double seconds) const {
    mat4 matrix(1);
    for (; id; id = scene_->objects[id].parent) {
        matrix = localToParent(id, seconds) * matrix;
    }
    return matrix;
}

format::LayerValues Animator::layerValues(LayerId id, double seconds) const {
    const Layer& layer = scene_->layers[id];
    format::LayerValues values = layer.values;
    for (const AnimatedLayer& animated : layer.animations) {
        const LayerCurves& curves = *animated.curves;
        const float time = animated.variable
                               ? static_cast<float>(valueOf(animated.variable, seconds).value_or(0)) * curves.length()
                               : timeOn(curves.clock, seconds);
        values.preshade = pointAt(curves.preshade, time, values.preshade);
        values.runtime = pointAt(curves.runtime, time, values.runtime);
        values.ambient = {pointAt(curves.ambient, time, values.ambient), values.ambient.a};
        values.specular = pointAt(curves.specular, time, values.specular);
        values.opacity = curves.opacity.keys.empty() ? values.opacity : scalarAt(curves.opacity, time, 0) / 100;
        values.transform = matrixAt(curves.transform, time, values.transform);
    }
    return values;
}

format::LightValues Animator::lightValues(LightId id, double seconds) const {
    const Light& light = scene_->lights[id];
    format::LightValues values = light.values;
    const auto color = [&](Class applicator, vec3& value) {
        if (const Driver* found = driver(light.object, applicator)) {
            value = pointAt(found->track->curve, timeOf(found->animation, seconds), value);
        }
    };
    const auto number = [&](Class applicator, float& value, float unit) {
        value = scalar(driver(light.object, applicator), seconds, value, unit);
    };
    color(Class::plLightDiffuseApplicator, values.diffuse);
    color(Class::plLightAmbientApplicator, values.ambient);
    color(Class::plLightSpecularApplicator, values.specular);
    number(Class::plSpotInnerApplicator, values.innerRadians, kPi / 360); // Keys are full angles in degrees.
    number(Class::plSpotOuterApplicator, values.outerRadians, kPi / 360);
    number(Class::plOmniApplicator, values.attenuation.y, 1);
    number(Class::plOmniSqApplicator, values.attenuation.z, 1);
    number(Class::plOmniCutoffApplicator, values.cutoff, 1);
    // The intensity is the diffuse colour's alpha, which an applicator sets to 1.
    values.intensity = driver(light.object, Class::plLightDiffuseApplicator) ? 1 : values.intensity;
    return values;
}

} // namespace ageview::scene
