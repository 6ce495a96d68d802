#pragma once

#include "format/records/controllers.h"

namespace ageview::format {

/// plConstAccelEaseCurve, plSplineEaseCurve: shapes a clock's speed after a start or a stop.
struct EaseCurve {
    static constexpr std::array kClasses{Class::plConstAccelEaseCurve, Class::plSplineEaseCurve};

    Class type = Class::None;
    float minSeconds = 0;
    float maxSeconds = 0;
    float seconds = 0;
    float startSpeed = 0;
    float goalSpeed = 0;
    double startTime = 0;
    vec4 coefficients{0};
};

void layout(auto& ar, EaseCurve& curve) {
    ar.field("min_seconds", curve.minSeconds);
    ar.field("max_seconds", curve.maxSeconds);
    ar.field("seconds", curve.seconds);
    ar.field("start_speed", curve.startSpeed);
    ar.field("goal_speed", curve.goalSpeed);
    ar.field("start_time", curve.startTime);
    if (ar.is(Class::plSplineEaseCurve)) {
        ar.field("coefficients", curve.coefficients);
    }
}

/// plAnimTimeConvert: the clock of a layer animation.
struct TimeConvert {
    enum Flag : std::uint32_t { Stopped = 0x1, Loops = 0x2, Backwards = 0x4 };

    std::uint32_t flags = Stopped;
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 1;
    EaseCurve easeIn;
    EaseCurve easeOut;
    EaseCurve speedEase;
    float current = 0;
    double lastEvaluation = 0;
    std::vector<Message> callbacks;
    std::vector<float> stopPoints;
};

void layout(auto& ar, TimeConvert& clock) {
    ar.flags("flags", clock.flags, "Stopped Loop Backwards Wrap NeedsReset EasingIn ForcedMove NoCallbacks");
    ar.field("begin", clock.begin);
    ar.field("end", clock.end);
    ar.field("loop_end", clock.loopEnd);
    ar.field("loop_begin", clock.loopBegin);
    ar.field("speed", clock.speed);
    ar.embedded("ease_in", clock.easeIn, EaseCurve::kClasses);
    ar.embedded("ease_out", clock.easeOut, EaseCurve::kClasses);
    ar.embedded("speed_ease", clock.speedEase, EaseCurve::kClasses);
    ar.field("current", clock.current);
    ar.field("last_evaluation", clock.lastEvaluation);
    ar.list("callbacks", clock.callbacks);
    ar.list("stop_points", clock.stopPoints);
}

/// plLayerInterface: a layer that takes its values from another.
struct LayerWrapper {
    Key underlay;
    Synched synched;
};

void layout(auto& ar, LayerWrapper& wrapper) {
    layout(ar, wrapper.synched);
    ar.field("underlay", wrapper.underlay);
}

/// plLayerAnimation, plLayerSDLAnimation, plLayerLinkAnimation and the movie layers.
struct LayerAnimation {
    Controller preshade;
    Controller runtime;
    Controller ambient;
    Controller specular;
    Controller opacity; ///< In percent.
    Controller transform;
    TimeConvert clock;
    String variable; ///< A plLayerSDLAnimation follows this in place of a clock.
    LayerWrapper base;

    Key avatar; ///< Whom a link animation fades.
    Bool leavingAge;
    std::string movieFile;
    std::array<Key, 2> unknownKeys;
    std::uint32_t unknownFlags = 0;
};

void layout(auto& ar, LayerAnimation& animation) {
    layout(ar, animation.base);
    ar.usable();
    layoutController(ar, "preshade", animation.preshade);
    layoutController(ar, "runtime", animation.runtime);
    layoutController(ar, "ambient", animation.ambient);
    layoutController(ar, "specular", animation.specular);
    layoutController(ar, "opacity", animation.opacity);
    layoutController(ar, "transform", animation.transform);
    if (ar.is(Class::plLayerSDLAnimation)) {
        return ar.field("variable", animation.variable);
    }
    ar.field("clock", animation.clock);
    if (ar.is(Class::plLayerLinkAnimation)) {
        ar.field("avatar", animation.avatar);
        ar.field("leaving_age", animation.leavingAge);
    } else if (!ar.is(Class::plLayerAnimation)) {
        ar.text32("movie_file", animation.movieFile);
        if (ar.newEngine()) {
            ar.field("unknown_keys", animation.unknownKeys);
            ar.hexadecimal("unknown_flags", animation.unknownFlags);
        }
    }
}

} // namespace ageview::format
