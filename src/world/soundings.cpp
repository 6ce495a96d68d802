#include "world/soundings.h"

#include "base/random.h"

namespace ageview::world {
namespace {

using RandomMode = format::RandomSound::Mode;

float fadedIn(const format::SoundFade& fade, double elapsed) {
    const float u = fade.seconds > 0 ? saturate(static_cast<float>(elapsed / fade.seconds)) : 1;
    return fade.curve == 1 ? u * u : fade.curve == 2 ? std::sqrt(u) : u;
}

/// The order in which a plRandomSoundMod plays its sounds.
class Chooser {
public:
    Chooser(const RandomSound& source, Random& random) : source_(source), random_(random) {}

    /// None once it has finished.
    SoundId next() {
        const auto has = [&](RandomMode mode) { return (source_.settings->mode & mode) != 0; };
        const bool cycles = has(RandomMode::AllBeforeRepeat) || has(RandomMode::InOrder);
        if (last_ && (has(RandomMode::OneSound) || (cycles && left_.empty() && has(RandomMode::OneCycle)))) {
            return {};
        }
        if (left_.empty() || !cycles) {
            left_ = source_.choices;
        }
        std::size_t index = has(RandomMode::InOrder) ? 0 : random_.below(left_.size());
        if (has(RandomMode::NoRepeats) && left_[index] == last_ && left_.size() > 1) {
            index = (index + 1 + random_.below(left_.size() - 1)) % left_.size();
        }
        last_ = left_[index];
        left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(index));
        return last_;
    }

private:
    const RandomSound& source_;
    Random& random_;
    std::vector<SoundId> left_;
    SoundId last_;
};

/// A sequence starts afresh after this long, so that a late time need not go through all that came before.
constexpr double kSequenceSeconds = 600;

bool hasFinished(const RandomSound& source, double elapsed) {
    return source.choices.empty() || (elapsed >= kSequenceSeconds &&
                                      (source.settings->mode & (RandomMode::OneSound | RandomMode::OneCycle)) != 0);
}

void addRandomSoundings(const Scene& scene, const State& state, RandomSoundId id, double seconds,
                        std::vector<Sounding>& soundings) {
    constexpr double kLeastInterval = 0.25;
    const RandomSound& source = scene.wiring.randomSounds[id];
    const std::optional<double> since = state.randomSounds[id];
    if (!since || hasFinished(source, seconds - *since)) {
        return;
    }
    const format::RandomSound& settings = *source.settings;
    double start = *since + kSequenceSeconds * std::floor(std::max(seconds - *since, 0.0) / kSequenceSeconds);
    Random random(static_cast<std::uint64_t>(stepUpTo(start)) * 8191 + source.record.index);
    Chooser chooser(source, random);
    const auto delay = [&] { return std::max(random.between(settings.delayRange.x, settings.delayRange.y), 0.0F); };
    // One that a message starts plays at once.
    start += start > 0 && start == *since ? 0 : delay();
    std::optional<Sounding> latest;
    for (SoundId next = chooser.next(); next && start <= seconds; next = chooser.next()) {
        latest = {next, start, seconds - start, false, state.sounds[next].volume};
        const double length = (settings.mode & RandomMode::DelayFromEnd) != 0 ? scene.sounds[next].seconds() : 0;
        start += std::max(length + delay(), kLeastInterval);
    }
    if (latest && latest->position < scene.sounds[latest->sound].seconds()) {
        soundings.push_back(*latest);
    }
}

} // namespace

bool playsAt(const Sound& sound, const SoundState& state, double seconds) {
    return state.started && (!state.stoppedAt || seconds < *state.stoppedAt) &&
           (state.loops || state.offset + seconds - state.since < sound.seconds() - kStepTolerance / kStepsInSecond);
}

std::vector<Sounding> soundingsAt(const Scene& scene, const State& state, double seconds) {
    std::vector<Sounding> soundings;
    for (const SoundId id : scene.sounds.ids()) {
        const format::Sound& settings = *scene.sounds[id].settings;
        SoundState sound = state.sounds[id];
        const std::optional<double> stoppedAt = std::exchange(sound.stoppedAt, std::nullopt);
        const float left = stoppedAt ? 1 - fadedIn(settings.fadeOut, seconds - *stoppedAt) : 1;
        if (left > 0 && playsAt(scene.sounds[id], sound, seconds)) {
            soundings.push_back({id, sound.since, sound.offset + seconds - sound.since, sound.loops, sound.volume,
                                 left * fadedIn(settings.fadeIn, seconds - sound.since)});
        }
    }
    for (const RandomSoundId id : scene.wiring.randomSounds.ids()) {
        addRandomSoundings(scene, state, id, seconds, soundings);
    }
    std::erase_if(soundings, [&](const Sounding& each) {
        const Sound& sound = scene.sounds[each.sound];
        return !state.appearance.isOn(sound.object, Facet::Sound, !sound.muted);
    });
    return soundings;
}

bool soundingsChange(const Scene& scene, const State& state, double seconds) {
    for (const RandomSoundId id : scene.wiring.randomSounds.ids()) {
        if (state.randomSounds[id] && !hasFinished(scene.wiring.randomSounds[id], seconds - *state.randomSounds[id])) {
            return true;
        }
    }
    return std::ranges::any_of(soundingsAt(scene, state, seconds), [&](const Sounding& each) {
        return !each.loops || each.fade < 1 || state.sounds[each.sound].stoppedAt;
    });
}

} // namespace ageview::world
