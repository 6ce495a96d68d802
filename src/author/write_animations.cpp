#include "author/records.h"

namespace ageview::author {
namespace {

void writeTrack(Writer& out, const format::Track& track) {
    using Kind = format::Controller::Kind;
    out.type(track.applicator);
    out.u8(track.enabled);
    out.string(track.target);
    if (track.applicator == Class::plSoundVolumeApplicator) {
        out.u32(track.sound);
    }
    const bool transform = track.applicator == Class::plMatrixChannelApplicator;
    out.type(transform                               ? Class::plMatrixControllerChannel
             : track.controller.kind == Kind::Scalar ? Class::plScalarControllerChannel
                                                     : Class::plPointControllerChannel);
    out.string("");
    writeController(out, track.controller);
    if (transform) {
        writeAffineParts(out, track.rest);
    }
}

} // namespace

void writeLayerAnimation(Writer& out, const format::LayerAnimation& animation, Class type) {
    for (const auto* controller : {&animation.preshade, &animation.runtime, &animation.ambient, &animation.specular,
                                   &animation.opacity, &animation.transform}) {
        writeController(out, *controller);
    }
    if (type == Class::plLayerSDLAnimation) {
        out.string(animation.variable);
        return;
    }
    const format::Clock& clock = animation.clock;
    out.u32((clock.running ? 0 : 0x1) | (clock.loops ? 0x2 : 0) | (clock.speed < 0 ? 0x4 : 0));
    out.vec4({clock.begin, clock.end, clock.loopEnd, clock.loopBegin});
    out.f32(std::abs(clock.speed));
    for (int curve = 0; curve < 3; ++curve) {
        out.type(Class::None);
    }
    out.zeros(4 + 8 + 4 + 4); // current time, last evaluation, callbacks, stop points
}

void write(Writer& out, const format::Animation& animation, Class type) {
    const format::Clock& clock = animation.clock;
    out.synched();
    out.string(animation.name);
    out.plain(vec2(clock.begin, clock.end));
    out.u32(animation.tracks.size());
    for (const format::Track& track : animation.tracks) {
        writeTrack(out, track);
    }
    out.zeros(out.newEngine() ? 1 : 0);
    if (type == Class::plAgeGlobalAnim) {
        out.string(animation.variable);
        return;
    }
    out.f32(animation.hasInitialTime ? clock.initial : -1);
    out.u8(clock.running);
    out.plain(vec2(clock.loopBegin, clock.loopEnd));
    out.u8(clock.loops);
    out.u8(clock.easeSeconds > 0);
    out.vec3(vec3(clock.easeSeconds));
    out.zeros(13 + 12); // ease out; markers, loops, stop points
}

void write(Writer& out, const format::AnimationTarget& target, Class /*type*/) {
    out.modifier();
    out.string(target.name);
}

void write(Writer& out, const format::AnimationMaster& master, Class /*type*/) {
    out.synched();
    out.zeros(out.newEngine() ? 0 : 4); // group name
    out.keys(master.animations);
    out.zeros(out.newEngine() ? 4 : out.classic() ? 0 : 2);
}

void write(Writer& out, const format::LineFollowModifier& follower, Class /*type*/) {
    using enum format::LineFollowModifier::Flag;
    out.modifier();
    out.type(Class::plAnimPath);
    out.u32(follower.farthest ? 0x8 : 0);
    (out.classic() ? writeClassicTransform : writeController)(out, follower.path);
    writeAffineParts(out, follower.rest);
    out.matrixAndInverse(follower.pathToWorld);
    out.plain(vec2(follower.seconds, 0));
    out.key(follower.pathParent);
    out.key(follower.followed);
    out.keys({});
    out.u16(follower.followed ? 0 : 2);
    out.u16(follower.flags & ~(LimitsOffset | LimitsSpeed));
    if (follower.flags & (OffsetFeet | OffsetAngle)) {
        out.f32(follower.offset);
    }
}

} // namespace ageview::author
