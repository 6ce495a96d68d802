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

struct Audible {
    const world::Sounding* sounding;
    float gain;
};

std::map<SoundId, Audible> chooseAudible(const world::Pose& pose, std::span<const world::Sounding> soundings,
                                         const vec3& listener, const std::set<SoundId>& unplayable) {
    std::multimap<std::pair<int, float>, Audible> ranked;
    for (const world::Sounding& sounding : soundings) {
        if (const float gain = loudness(sounding, pose, listener);
            gain > 1e-3F && !unplayable.contains(sounding.sound)) {
            ranked.emplace(std::pair(pose.scene().sounds[sounding.sound].settings->priority, -gain),
                           Audible{&sounding, gain});
        }
    }
    std::map<SoundId, Audible> chosen;
    for (auto next = ranked.begin(); next != ranked.end() && chosen.size() < kMostAtOnce; ++next) {
        chosen.emplace(next->second.sounding->sound, next->second);
    }
    return chosen;
}

} // namespace

void Soundscape::stopAll() {
    for (const auto& [id, since] : std::exchange(playing_, {})) {
        mixer_.stop(id.index);
    }
}

std::vector<std::string> Soundscape::update(const world::Pose& pose, std::span<const world::Sounding> soundings,
                                            const world::Viewpoint& listener, float volume) {
    const std::map<SoundId, Audible> chosen =
        volume > 0 ? chooseAudible(pose, soundings, listener.eye, unplayable_) : std::map<SoundId, Audible>();
    for (const auto& [id, since] : std::exchange(playing_, {})) {
        if (chosen.contains(id) && chosen.at(id).sounding->since == since) {
            playing_.emplace(id, since);
        } else {
            mixer_.stop(id.index);
        }
    }

    std::vector<std::string> faults;
    for (const auto& [id, audible] : chosen) {
        const scene::Sound& sound = pose.scene().sounds[id];
        const auto& [sounding, gain] = audible;
        try {
            if (!playing_.contains(id)) {
                SoundStream stream(*sound.buffer, *pose.scene().soundFolder, channelOf(sound));
                stream.loops = sounding->loops;
                stream.seek(sounding->position);
                mixer_.start(id.index, std::move(stream));
                playing_.emplace(id, sounding->since);
            }
            mixer_.setLooping(id.index, sounding->loops);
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
