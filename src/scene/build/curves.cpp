#include "scene/build/curves.h"

#include <algorithm>

namespace ageview::scene {
namespace {

using format::KeyType;

/// The top two bits say which component is left out, and the other three follow with these widths.
glm::quat unpackRotation(std::uint64_t word, const std::array<int, 3>& widths) {
    int shift = widths[0] + widths[1] + widths[2];
    const auto missing = static_cast<int>(word >> shift);
    vec4 xyzw(0);
    for (int i = 0; i < 3; ++i) {
        shift -= widths[i];
        const std::uint64_t most = (std::uint64_t{1} << widths[i]) - 1;
        xyzw[i < missing ? i : i + 1] =
            std::sqrt(2.0F) * (static_cast<float>(word >> shift & most) / static_cast<float>(most) - 0.5F);
    }
    xyzw[missing] = std::sqrt(std::max(0.0F, 1 - glm::dot(xyzw, xyzw)));
    return {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
}

glm::quat rotationOf(const format::KeyFrame& key, KeyType type) {
    if (type == KeyType::Rotation32) {
        return unpackRotation(key.packed.x, {10, 10, 10});
    }
    return type == KeyType::Rotation64 ? unpackRotation(std::uint64_t{key.packed.x} << 32 | key.packed.y, {20, 21, 21})
                                       : key.rotation;
}

Ease easeOf(const format::Ease& ease) {
    return {ease.kind != 0 ? std::max(ease.seconds, 0.0F) : 0, ease.kind == 2};
}

Ease easeOf(const format::EaseCurve& curve) {
    return {std::max(curve.seconds, 0.0F), curve.type == format::Class::plSplineEaseCurve};
}

} // namespace

Curve curveOf(const format::Controller& controller, format::Game game) {
    if (controller.parts.size() == 1) {
        return curveOf(controller.parts.front(), game);
    }
    Curve curve;
    for (std::size_t i = 0; controller.parts.size() == 3 && i < 3; ++i) {
        curve.parts.push_back(curveOf(controller.parts[i], game));
    }
    const KeyType type = controller.keyType;
    if (type == KeyType::Affine || type == KeyType::Matrix33) {
        return curve; // Nothing in the engine evaluates these.
    }
    float latest = -kInfinity;
    curve.keys.reserve(controller.keys.size());
    for (const format::KeyFrame& key : controller.keys) {
        latest = std::max(latest, secondsOf(key, game));
        curve.keys.push_back({latest, key.value, rotationOf(key, type), hasTangents(key, type), key.in, key.out});
        if (type == KeyType::Matrix44) {
            const auto* matrix = std::any_cast<format::Matrix>(&key.large);
            curve.matrices.push_back(matrix ? mat4(*matrix) : mat4(1));
        }
    }
    return curve;
}

Track trackOf(const format::Track& track, format::Game game) {
    using enum format::Class;
    const format::Channel& channel = track.channel;
    const bool constant =
        channel.type == plPointConstant || channel.type == plScalarConstant || channel.type == plQuatConstant;
    return {track.applicator.type,
            constant ? Curve{{{0, channel.value, channel.rotation}}} : curveOf(channel.controller, game), channel.rest,
            track.applicator.sound};
}

Clock clockOf(const format::Animation& animation) {
    const format::Playback& playback = animation.playback;
    const bool wouldStartFinished = playback.autoStart && playback.initial == animation.end;
    const bool fromStart = playback.initial == format::Playback::kFromStart || wouldStartFinished;
    return {.running = playback.autoStart,
            .loops = playback.loops,
            .initial = fromStart ? animation.begin : playback.initial,
            .begin = animation.begin,
            .end = animation.end,
            .loopBegin = playback.loopBegin,
            .loopEnd = playback.loopEnd,
            .easeIn = easeOf(playback.easeIn),
            .easeOut = easeOf(playback.easeOut),
            .easesAtLoad = true,
            .variableSeconds = animation.end - animation.begin};
}

Clock clockOf(const format::TimeConvert& clock, format::Class layerType) {
    using enum format::TimeConvert::Flag;
    const bool link = layerType == format::Class::plLayerLinkAnimation;
    const bool running = (clock.flags & Stopped) == 0 && !link;
    const float atRest = link || clock.lastEvaluation > 0 ? clock.current : clock.begin;
    return {.running = running,
            .loops = (clock.flags & Loops) != 0,
            .initial = running ? 0 : atRest,
            .begin = clock.begin,
            .end = clock.end,
            .loopBegin = clock.loopBegin,
            .loopEnd = clock.loopEnd,
            .speed = clock.flags & Backwards ? -clock.speed : clock.speed,
            .easeIn = easeOf(clock.easeIn),
            .easeOut = easeOf(clock.easeOut)};
}

} // namespace ageview::scene
