#include "world/logic/sounds.h"

#include "world/logic/watches.h"
#include "world/soundings.h"

namespace ageview::world {
namespace {

using format::SoundMessage;

class SoundCommander {
public:
    SoundCommander(const Sound& sound, SoundState& state, double now) : sound_(sound), state_(state), now_(now) {}

    void apply(const SoundCommand& command) {
        const bool mayStart = !command.startsOnlyLoops || state_.loops;
        if (command.has(SoundMessage::Stop)) {
            stop();
        }
        if (command.has(SoundMessage::GoToTime)) {
            state_ = {plays(), state_.loops, now_, command.time, {}, state_.volume};
        }
        if (command.has(SoundMessage::Play | SoundMessage::SynchedPlay) && mayStart) {
            play();
        }
        if (command.has(SoundMessage::SetLooping | SoundMessage::UnsetLooping)) {
            setLooping(!command.has(SoundMessage::UnsetLooping));
        }
        if (command.has(SoundMessage::Toggle) && plays()) {
            stop();
        } else if (command.has(SoundMessage::Toggle) && mayStart) {
            play();
        }
        state_.volume = command.has(SoundMessage::SetVolume) ? command.volume : state_.volume;
    }

    bool started = false;
    bool stopped = false;

private:
    [[nodiscard]] bool plays() const { return playsAt(sound_, state_, now_); }

    void play() {
        started = true;
        if (!plays()) {
            state_ = {true, state_.loops, now_, state_.started ? 0 : state_.offset, {}, state_.volume};
        }
    }

    void stop() {
        stopped = true;
        state_.stoppedAt = plays() ? now_ : state_.stoppedAt;
    }

    void setLooping(bool loops) {
        if (state_.started && !plays()) {
            state_ = {.volume = state_.volume};
        } else if (state_.started && sound_.seconds() > 0) { // It finishes the round that it is in.
            state_.offset -= sound_.seconds() * std::floor((state_.offset + now_ - state_.since) / sound_.seconds());
        }
        state_.loops = loops;
    }

    const Sound& sound_;
    SoundState& state_;
    double now_;
};

} // namespace

void commandSounds(Dispatcher& dispatcher, ObjectId object, const SoundCommand& command, RecordId sender) {
    using enum format::CallbackEvent;
    bool found = false;
    for (const SoundId id : dispatcher.scene.objects[object].sounds) {
        const Sound& sound = dispatcher.scene.sounds[id];
        if (command.sound >= 0 && static_cast<std::uint32_t>(command.sound) != sound.number) {
            continue;
        }
        found = true;
        if (command.has(SoundMessage::AddCallbacks)) {
            addWatches(dispatcher, id, command.callbacks);
        }
        if (command.has(SoundMessage::RemoveCallbacks)) {
            removeWatches(dispatcher, id, command.callbacks);
        }
        SoundCommander commander(sound, dispatcher.state.sounds[id], dispatcher.now());
        commander.apply(command);
        updateWatches(dispatcher, id, [&](const Callback& callback) {
            return callback.event == Start ? commander.started
                                           : commander.stopped && callback.event != Time && callback.event != Loop;
        });
        if (commander.started) {
            dispatcher.log({LogEntry::Kind::Sounded, sound.origin.record, sender});
        }
    }
    if (!found && command.has(SoundMessage::AddCallbacks)) {
        dispatcher.answerAtOnce(dispatcher.scene.objects[object].origin.record, command.callbacks);
    }
}

void receive(Dispatcher& dispatcher, RandomSoundId id, const Envelope& envelope) {
    using enum format::AnimationMessage::Command;
    std::optional<double>& since = dispatcher.state.randomSounds[id];
    if (const auto* command = std::get_if<AnimationCommand>(&envelope.body);
        command && command->has(Continue | Stop | Toggle)) {
        const std::uint8_t once = format::RandomSound::OneSound | format::RandomSound::OneCycle;
        const bool startsOver = !since || (dispatcher.wiring.randomSounds[id].settings->mode & once) != 0;
        if (command->has(Toggle) ? since.has_value() : !command->has(Continue)) {
            since.reset();
        } else if (startsOver) {
            since = dispatcher.now();
        }
    }
    if (const auto* callbacks = requestedCallbacks(envelope.body)) {
        dispatcher.answerAtOnce(envelope.receiver, *callbacks);
    }
}

} // namespace ageview::world
