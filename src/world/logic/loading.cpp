#include "world/logic/loading.h"

#include "world/logic/scripts.h"
#include "world/targets.h"

namespace ageview::world {
namespace {

void takeStoredValues(const Scene& scene, State& state) {
    for (const Variable& variable : scene.variables) {
        state.appearance.variables.add(variable.initial ? variable.initial : variable.fallback);
    }
    for (const Clock& clock : scene.clocks) {
        state.appearance.clocks.add({ClockRun(clock), ClockRun(clock)});
    }
    for (const Sound& sound : scene.sounds) {
        state.sounds.add({.started = sound.startsByItself,
                          .loops = sound.has(format::Sound::Loops),
                          .volume = sound.settings->volume});
    }
    for (const Ladder& ladder : scene.ladders) {
        state.ladders.add(ladder.enabled);
    }
    for (const Trigger& trigger : scene.wiring.triggers) {
        state.triggers.add({.disabled = trigger.settings->disabled});
    }
    for (const Responder& responder : scene.wiring.responders) {
        state.responders.add({responder.initialState, responder.enabled});
    }
    for (const RandomSound& random : scene.wiring.randomSounds) {
        const bool stopped = (random.settings->state & format::RandomSound::kStopped) != 0;
        state.randomSounds.add(stopped ? std::nullopt : std::optional(0.0));
    }
    for (const ExcludeRegion& region : scene.wiring.excludeRegions) {
        state.solid.add(region.startsSolid);
    }
}

} // namespace

void loadAge(Dispatcher& dispatcher, const NamedValues& variables) {
    takeStoredValues(dispatcher.scene, dispatcher.state);
    for (const auto& [name, value] : variables) {
        if (const VariableId id = findVariable(dispatcher.scene, name)) {
            dispatcher.state.appearance.variables[id] = value;
        }
    }
    for (const AnimationEvent& event : dispatcher.wiring.animationEvents) {
        dispatcher.send(event.record, event.request);
    }
    for (const ScriptId id : dispatcher.wiring.scripts.ids()) {
        loadScript(dispatcher, id);
    }
    dispatcher.deliverAll();
}

} // namespace ageview::world
