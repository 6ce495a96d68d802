#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plResponderModifier: when notified, sends the messages of its current state in order.
/// If it was read only in part, its last state may be incomplete, and the members after `states` are as below.
struct Responder {
    enum Flag : std::uint8_t { OnTrigger = 0x1, OnUntrigger = 0x2, SilentFastForward = 0x4 };
    struct Command {
        Message message;
        std::int8_t waitsFor = -1; ///< The callback that must have come first; -1: none.
    };
    /// Which command asks for a callback. The engine needs that to restore a saved game.
    struct CallbackSource {
        std::int8_t callback = 0;
        std::int8_t command = 0;
    };
    struct State {
        std::vector<Command> commands;
        std::int8_t callbackCount = 0;
        std::int8_t nextState = 0;
        std::vector<CallbackSource> callbackSources;
    };

    std::vector<State> states;
    std::int8_t currentState = 0; ///< Out of range means 0.
    Bool enabled = true;
    std::uint8_t flags = OnTrigger;
    bool unusualMessages = false;
    Modifier modifier;
};

void layout(auto& ar, Responder::State& state) {
    ar.field("callback_count", state.callbackCount);
    ar.field("next_state", state.nextState);
    ar.list8("commands", state.commands, [&](Responder::Command& command) {
        ar.field("message", command.message);
        ar.field("waits_for", command.waitsFor);
    });
    ar.list8("callback_sources", state.callbackSources, [&](Responder::CallbackSource& source) {
        ar.field("callback", source.callback);
        ar.field("command", source.command);
    });
    ar.usable();
}

void layout(auto& ar, Responder& responder) {
    layout(ar, responder.modifier);
    ar.eitherMessages(responder, [&] {
        ar.list8("states", responder.states);
        ar.field("current_state", responder.currentState);
        ar.field("enabled", responder.enabled);
        ar.flags("flags", responder.flags, "OnTrigger OnUntrigger SilentFastForward");
    });
}

} // namespace ageview::format
