#include "audio/soundscape.h"

#include <fmt/format.h>

namespace ageview::audio {
namespace {

using scene::SoundId;

/// As in the engine.
constexpr std::size_t kMostAtOnce = 16;

std::optional<int> channelOf(const scene::Sound& sound) {
    using Flag = format::SoundBuffer::Flag;
    if (sound.buffer->flags & (Flag::LeftOnly | Flag::RightOnly)) {
        return sound.buffer->flags & Flag::RightOnly ? 1 : 0;
    }
    return sound.positional() ? std::optional<int>(sound.settings->channel) : std::nullopt;
}

std::map<SoundId, float> chooseAudible(const scene::Pose& pose, const vec3& listener,
                                       const std::set<SoundId>& unplayable) {
    std::vector<std::tuple<int, float, SoundId>> ranked;
    for (const SoundId id : pose.scene().sounds.ids()) {
        const scene::Sound& sound = pose.scene().sounds[id];
        if (const float gain = loudness(sound, pose, listener); gain > 1e-3F && !unplayable.contains(id)) {
            ranked.emplace_back(sound.settings->priority, -gain, id);
        }
    }
    std::ranges::sort(ranked);
    std::map<SoundId, float> gains;
    for (const auto& [priority, negatedGain, id] : std::span(ranked).first(std::min(ranked.size(), kMostAtOnce))) {
        gains[id] = -negatedGain;
    }
    return gains;
}

} // namespace

std::vector<std::string> Soundscape::update(const scene::Pose& pose, const scene::Viewer& listener, float volume) {
    const std::map<SoundId, float> gains =
        volume > 0 ? chooseAudible(pose, listener.eye, unplayable_) : std::map<SoundId, float>();
    for (const SoundId id : std::exchange(playing_, {})) {
        if (gains.contains(id)) {
            playing_.insert(id);
        } else {
            mixer_.stop(id.index);
        }
    }

    std::vector<std::string> faults;
    for (const auto& [id, gain] : gains) {
        const scene::Sound& sound = pose.scene().sounds[id];
        try {
            if (!playing_.contains(id)) {
                mixer_.start(id.index, {*sound.buffer, *pose.scene().soundFolder, channelOf(sound)},
                             sound.settings->fadeIn.seconds);
                playing_.insert(id);
            }
            const vec3 offset = sound.positional() ? translationOf(pose.objects[sound.object]) - listener.eye : vec3(0);
            mixer_.place(id.index, gain * volume,
                         unitOr(offset, vec3(0)) * mat3(listener.right(), listener.up, -listener.forward));
        } catch (const Error& error) {
            unplayable_.insert(id);
            faults.push_back(fmt::format("The sound {} is silent: {}.", sound.origin.name, error.what()));
        }
    }
    return faults;
}

} // namespace ageview::audio
