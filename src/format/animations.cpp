#include "format/animations.h"

#include "format/modifiers.h"
#include "format/scene_objects.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

void skipEaseCurve(Reader& in) {
    const Class type = in.type();
    if (type != Class::None && type != Class::plConstAccelEaseCurve && type != Class::plSplineEaseCurve) {
        in.fail(fmt::format("an ease curve was expected, not a {}", nameOf(type)));
    }
    in.skip(type == Class::None ? 0 : type == Class::plSplineEaseCurve ? 44 : 28);
}

/// Returns false at a message that we cannot read past.
bool skipCallbacks(Reader& in) {
    for (std::size_t count = in.count(2); count > 0; --count) {
        if (in.type() != Class::plEventCallbackMsg) {
            return false;
        }
        in.key(); // sender
        in.keys();
        in.skip((in.newEngine() ? 0 : 8) + 4 + 4 + 8); // time stamp, flags, time, event
    }
    return true;
}

/// Reads a plAnimTimeConvert up to its callbacks.
Clock readLayerClock(Reader& in, Class type) {
    const std::uint32_t flags = in.u32();
    const bool link = type == Class::plLayerLinkAnimation;
    Clock clock{
        .running = (flags & 0x1) == 0 && !link, .loops = (flags & 0x2) != 0, .begin = in.f32(), .end = in.f32()};
    clock.loopEnd = in.f32();
    clock.loopBegin = in.f32();
    clock.speed = in.f32() * (flags & 0x4 ? -1.0F : 1.0F);
    for (int curve = 0; curve < 3; ++curve) {
        skipEaseCurve(in);
    }
    const float current = in.f32();
    const bool evaluated = in.plain<double>() > 0;
    clock.initial = clock.running ? 0 : link || evaluated ? current : clock.begin;
    return clock;
}

void skipLayerTail(Reader& in, Class type) {
    if (!skipCallbacks(in)) {
        in.skipRest();
        return;
    }
    in.skip(4 * in.count(4)); // stop points
    if (type == Class::plLayerLinkAnimation) {
        in.key(); // avatar
        in.skip(1);
    } else if (type != Class::plLayerAnimation) {
        in.skipRest(); // the movie
    }
}

Controller constant(Controller::Kind kind, const vec3& value, const glm::quat& rotation = kNoRotation) {
    return {kind, {{0, value, rotation}}};
}

void readChannel(Reader& in, Track& track) {
    using enum Class;
    const Class type = in.type();
    if (type == None) {
        track.enabled = false;
        return;
    }
    in.string(); // Its name, which binding does not use.
    switch (type) {
    case plMatrixControllerChannel:
        track.controller = readController(in);
        track.rest = readAffineParts(in);
        break;
    case plPointControllerChannel:
    case plScalarControllerChannel: track.controller = readController(in); break;
    case plMatrixConstant:
        track.enabled = track.enabled && !in.classic(); // There it stores no value.
        track.rest = in.classic() ? AffineParts() : readAffineParts(in);
        break;
    case plPointConstant: track.controller = constant(Controller::Kind::Point, in.vec3()); break;
    case plQuatConstant: track.controller = constant(Controller::Kind::Rotation, {}, in.quat()); break;
    case plScalarConstant: track.controller = constant(Controller::Kind::Scalar, {in.f32(), 0, 0}); break;
    default: in.fail(fmt::format("a channel was expected, not a {}", nameOf(type)));
    }
}

Track readTrack(Reader& in) {
    Track track{.applicator = in.type()};
    if (!nameOf(track.applicator).ends_with("Applicator")) {
        in.fail(fmt::format("an applicator was expected, not a {}", nameOf(track.applicator)));
    }
    track.enabled = in.boolean();
    track.target = in.string();
    track.sound = track.applicator == Class::plSoundVolumeApplicator ? in.u32() : 0;
    readChannel(in, track);
    return track;
}

/// Reads what a plATCAnim adds to a plAGAnim.
void readPlayback(Reader& in, Animation& animation) {
    Clock& clock = animation.clock;
    const float initial = in.f32();
    clock.running = in.boolean();
    animation.hasInitialTime = initial != -1;
    const bool wouldStartFinished = clock.running && initial == clock.end;
    clock.initial = animation.hasInitialTime && !wouldStartFinished ? initial : clock.begin;
    clock.loopBegin = in.f32();
    clock.loopEnd = in.f32();
    clock.loops = in.boolean();
    const bool eases = in.u8() != 0;
    const float easeSeconds = in.vec3().z;
    clock.easeSeconds = eases ? std::max(easeSeconds, 0.0F) : 0;
    in.skip(13);                                 // ease out
    for (const std::size_t timeBytes : {4, 8}) { // markers, named loops
        for (std::size_t count = in.count(2 + timeBytes); count > 0; --count) {
            in.string();
            in.skip(timeBytes);
        }
    }
    in.skip(4 * in.count(4)); // stop points
}

bool isMagiQuest(const Page& page) {
    const auto version = page.header.classVersions.find(Class::plAGAnim);
    return page.header.game == Game::Moul && version != page.header.classVersions.end() && version->second >= 5;
}

} // namespace

float LayerAnimation::length() const {
    return std::max({preshade.length(), runtime.length(), ambient.length(), specular.length(), opacity.length(),
                     transform.length()});
}

LayerAnimation readLayerAnimation(Reader& in, Class type) {
    LayerAnimation animation{readController(in), readController(in), readController(in),
                             readController(in), readController(in), readController(in)};
    if (type == Class::plLayerSDLAnimation) {
        animation.variable = in.string();
    } else {
        animation.clock = readLayerClock(in, type);
        skipLayerTail(in, type);
    }
    return animation;
}

Animation readAnimation(Reader& in, Class type, const Page& page) {
    skipSynchedObject(in);
    Animation animation{.name = in.string(), .clock = {.begin = in.f32(), .end = in.f32()}};
    animation.clock.initial = animation.clock.begin;
    in.skip(isMagiQuest(page) ? 8 : 0);
    animation.tracks = in.list(in.u32(), 7, readTrack);
    in.skip(in.newEngine() ? 1 : 0);
    if (type == Class::plAgeGlobalAnim) {
        animation.variable = in.string();
    } else if (type != Class::plAGAnim) {
        readPlayback(in, animation);
    }
    in.skip(type == Class::plEmoteAnim ? 9 : 0);
    for (int i = 0; type == Class::plAGAnimBink && i < 3; ++i) {
        in.string(); // movie, music, subtitle
    }
    return animation;
}

AnimationTarget readAnimationTarget(Reader& in) {
    readModifierFlags(in);
    return {in.string()};
}

AnimationMaster readAnimationMaster(Reader& in) {
    skipSynchedObject(in);
    // Myst V has no group name, but pages that libhsplasma wrote for it do.
    return readEitherWay(in, [](Reader& r, bool otherWay) {
        if (!r.newEngine() || otherWay) {
            r.skip(r.u32());
        }
        AnimationMaster master{r.keys()};
        if (r.game() == Game::Moul) {
            r.skip(1); // grouped
            if (const bool leadsGroup = r.boolean(); leadsGroup) {
                r.key();
            }
        } else if (r.newEngine()) {
            r.keys();
        }
        return master;
    });
}

} // namespace ageview::format
