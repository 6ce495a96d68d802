#include "world/animation/animator.h"

#include "scene/animation/curves.h"
#include "world/placement.h"

namespace ageview::world {

using format::Class;

std::optional<double> Animator::valueOf(VariableId id, double seconds) const {
    const std::optional<double> value = appearance_.variables[id];
    const bool followsTime = scene_.variables[id].kind == Variable::Kind::TimeOfDay;
    return followsTime ? glm::fract(value.value_or(0) + seconds / scene_.daySeconds()) : value;
}

float Animator::timeOf(ClockId id, double seconds) const {
    const ClockState& clock = appearance_.clocks[id];
    const ClockRun& run = seconds < clock.run.since - kStepTolerance ? clock.earlier : clock.run;
    return run.variable ? static_cast<float>(valueOf(run.variable, seconds).value_or(0)) * run.variableSeconds
                        : run.timeAt(seconds);
}

bool Animator::moves(ClockId id, double seconds) const {
    const ClockRun& run = appearance_.clocks[id].run;
    if (run.variable) {
        return scene_.variables[run.variable].kind == Variable::Kind::TimeOfDay;
    }
    return run.runsAt(seconds) && (run.speed > 0 || run.speedAt(seconds) > 0);
}

bool Animator::changesWithTime(double seconds) const {
    const auto animationMoves = [&](const Animation& animation) {
        return !animation.tracks.empty() && moves(animation.clock, seconds);
    };
    const auto layerMoves = [&](const auto& curves) { return curves->length() > 0 && moves(curves->clock, seconds); };
    const auto movieMoves = [&](const Texture& texture) {
        return texture.movie() && moves(texture.movie()->clock, seconds);
    };
    return std::ranges::any_of(scene_.animations, animationMoves) || std::ranges::any_of(scene_.textures, movieMoves) ||
           std::ranges::any_of(scene_.layers,
                               [&](const Layer& layer) { return std::ranges::any_of(layer.animations, layerMoves); });
}

const Driver* Animator::driver(ObjectId id, Class applicator, std::uint32_t sound) const {
    const Driver* found = nullptr;
    if (id) {
        forEachDriver(
            id, [&](const Driver& each) { found = each.property() == std::pair(applicator, sound) ? &each : found; });
    }
    return found;
}

float Animator::scalar(const Driver* driver, double seconds, float rest, float unit) const {
    const bool keyed = driver && !driver->track->curve.keys.empty();
    return keyed ? unit * scalarAt(driver->track->curve, timeOf(driver->clock, seconds), 0) : rest;
}

mat4 Animator::localToParent(ObjectId id, double seconds) const {
    mat4 matrix = scene_.objects[id].localToParent;
    forEachDriver(id, [&](const Driver& each) { matrix = moved(matrix, *each.track, timeOf(each.clock, seconds)); });
    return matrix;
}

mat4 Animator::localToWorld(ObjectId id, double seconds) const {
    const Object& object = scene_.objects[id];
    if (!object.hasTransform) {
        return mat4(1);
    }
    const mat4 local = localToParent(id, seconds);
    return object.parent ? inParent(object, localToWorld(object.parent, seconds), local) : local;
}

format::LayerValues Animator::layerValues(LayerId id, double seconds) const {
    // Exporters stack one animation for each segment. One that moves wins over those at rest, and stays when it ends.
    std::vector<std::shared_ptr<const LayerCurves>> stack = scene_.layers[id].animations;
    std::ranges::stable_sort(stack, {}, [&](const auto& curves) {
        const ClockState& clock = appearance_.clocks[curves->clock];
        return std::tuple(moves(curves->clock, seconds), clock.turn, clock.run.running);
    });
    format::LayerValues values = scene_.layers[id].values;
    for (const auto& animation : stack) {
        const LayerCurves& curves = *animation;
        const float time = timeOf(curves.clock, seconds);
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
    const Light& light = scene_.lights[id];
    format::LightValues values = light.values;
    const auto color = [&](Class applicator, vec3& value) {
        if (const Driver* found = driver(light.object, applicator)) {
            value = pointAt(found->track->curve, timeOf(found->clock, seconds), value);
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

} // namespace ageview::world
