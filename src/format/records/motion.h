// Modifiers that move their object by a simulation, with no keys.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plBlower: shakes its object as a gusty wind would.
struct Blower {
    float power = 0;
    float directRate = 0;
    float impulseRate = 0;
    float springConstant = 0;
    Modifier modifier;
};

void layout(auto& ar, Blower& blower) {
    layout(ar, blower.modifier);
    ar.field("power", blower.power);
    ar.field("direct_rate", blower.directRate);
    ar.field("impulse_rate", blower.impulseRate);
    ar.field("spring_constant", blower.springConstant);
}

/// plWindBoneMod, whose behaviour no source gives. It is on the bones of plants.
struct WindBone {
    struct Wave {
        vec2 displacement{0};
        vec2 direction{0};
        float speed = 0;
    };

    std::array<Wave, 4> waves;
    Synched synched;
};

void layout(auto& ar, WindBone& bone) {
    layout(ar, bone.synched);
    ar.each("waves", bone.waves, [&](WindBone::Wave& wave) {
        ar.field("displacement", wave.displacement);
        ar.field("direction", wave.direction);
        ar.field("speed", wave.speed);
    });
}

/// pfObjectFlocker: copies an object into a flock that follows its own.
struct ObjectFlock {
    std::uint8_t version = 1;
    std::uint8_t count = 0;
    Key member;
    float goalWeight = 0;
    float wanderWeight = 0;
    float separationWeight = 0;
    float separationRadius = 0;
    float cohesionWeight = 0;
    float cohesionRadius = 0;
    float maxForce = 0;
    float maxSpeed = 0;
    float minSpeed = 0;
    Bool usesTargetRotation;
    Bool staggersAnimations;
    Modifier modifier;
};

void layout(auto& ar, ObjectFlock& flock) {
    layout(ar, flock.modifier);
    ar.field("version", flock.version);
    ar.field("count", flock.count);
    ar.field("member", flock.member);
    ar.field("goal_weight", flock.goalWeight);
    ar.field("wander_weight", flock.wanderWeight);
    ar.field("separation_weight", flock.separationWeight);
    ar.field("separation_radius", flock.separationRadius);
    ar.field("cohesion_weight", flock.cohesionWeight);
    ar.field("cohesion_radius", flock.cohesionRadius);
    ar.field("max_force", flock.maxForce);
    ar.field("max_speed", flock.maxSpeed);
    ar.field("min_speed", flock.minSpeed);
    ar.field("uses_target_rotation", flock.usesTargetRotation);
    ar.field("staggers_animations", flock.staggersAnimations);
}

/// plVehicleModifier
struct Vehicle {
    struct Wheel {
        Key object;
        vec3 position{0};
        vec3 direction{0};
        float radius = 0;
    };

    Key chassis;
    std::array<Wheel, 4> wheels;
    Modifier modifier;
};

void layout(auto& ar, Vehicle& vehicle) {
    layout(ar, vehicle.modifier);
    ar.field("chassis", vehicle.chassis);
    ar.each("wheels", vehicle.wheels, [&](Vehicle::Wheel& wheel) {
        ar.field("object", wheel.object);
        ar.field("position", wheel.position);
        ar.field("direction", wheel.direction);
        ar.field("radius", wheel.radius);
    });
}

} // namespace ageview::format
