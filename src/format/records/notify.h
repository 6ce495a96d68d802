#pragma once

#include "format/records/messages.h"

namespace ageview::format {

/// proEventData: what has led to a notify. Its kind says which of the members are stored.
struct NotifyEvent {
    enum class Kind : std::uint32_t {
        Collision = 1,
        Picked,
        ControlKey,
        Variable,
        Facing,
        Contained,
        Activate,
        Callback,
        ResponderState,
        Multistage,
        Spawned,
        Drag,
        Cooperation,
        BookOffer,
        Book,
        ClimbingBlocker,
    };

    Kind kind = Kind::Callback;
    std::int32_t number = 0; ///< A callback's event, a responder's state, a stage and so on.
    Bool active;             ///< Entering, pressed or facing.
    Key actor;               ///< Usually the visitor.
    Key object;
    std::int32_t detail = 0; ///< The second number, of a kind that has two.
    Bool activates;
    vec3 point{0};
    float real = 0;
    String name;
};

void layoutVariableEvent(auto& ar, NotifyEvent& event) {
    constexpr std::int32_t kFloat = 1;
    ar.field("name", event.name);
    ar.choice("type", event.detail, "1=Float Key Integer Null");
    event.detail == kFloat ? ar.field("number", event.real) : ar.field("number", event.number);
    ar.field("key", event.object);
}

void layout(auto& ar, NotifyEvent& event) {
    using enum NotifyEvent::Kind;
    const auto actorAndObject = [&] {
        ar.field("actor", event.actor);
        ar.field("object", event.object);
    };
    ar.choice("kind", event.kind,
              "1=Collision Picked ControlKey Variable Facing Contained Activate Callback ResponderState Multistage "
              "Spawned Drag Cooperation BookOffer Book ClimbingBlocker");
    switch (event.kind) {
    case Collision: ar.field("entering", event.active); return actorAndObject();
    case Picked:
        actorAndObject();
        ar.field("pressed", event.active);
        return ar.field("point", event.point);
    case ControlKey: ar.field("control", event.number); return ar.field("pressed", event.active);
    case Variable: return layoutVariableEvent(ar, event);
    case Facing:
        actorAndObject();
        ar.field("cosine", event.real);
        return ar.field("facing", event.active);
    case Contained: actorAndObject(); return ar.field("entering", event.active);
    case Activate: ar.field("active", event.active); return ar.field("activates", event.activates);
    case Callback: return ar.field("event", event.number);
    case ResponderState: return ar.field("state", event.number);
    case Multistage:
        ar.field("stage", event.number);
        ar.choice("event", event.detail, "1=Enter Loop Advance Regress");
        return ar.field("actor", event.actor);
    case Spawned: return actorAndObject();
    case Drag: return;
    case Cooperation: ar.field("initiator", event.number); return ar.fieldAs(kU16, "serial", event.detail);
    case BookOffer:
        ar.field("actor", event.actor);
        ar.field("age", event.number);
        return ar.field("guest", event.detail);
    case Book: ar.field("event", event.number); return ar.field("link", event.detail);
    case ClimbingBlocker: return ar.field("object", event.object);
    }
    // The engine reads nothing more for a kind that it does not know.
}

/// plNotifyMsg
struct NotifyMessage {
    enum class Kind : std::uint32_t { Activator, Variable, Self, FastForward, ChangeState };

    MessageHeader header;
    float state = 1; ///< 1 for a trigger, 0 for its undoing.
    std::vector<NotifyEvent> events;
    Kind kind = Kind::Activator;
    std::int32_t id = 0;
};

void layout(auto& ar, NotifyMessage& message) {
    layout(ar, message.header);
    ar.choice("kind", message.kind, "Activator Variable Self ResponderFastForward ResponderChangeState");
    ar.field("state", message.state);
    ar.newEngine() ? ar.fieldAs(kU8, "id", message.id) : ar.field("id", message.id);
    ar.list("events", message.events);
}

/// plActivatorMsg: what a detector sends to its logic modifiers.
struct ActivatorMessage {
    MessageHeader header;
    std::uint32_t trigger = 0;
    vec3 point{0};
};

void layout(auto& ar, ActivatorMessage& message) {
    layout(ar, message.header);
    ar.field("trigger", message.trigger);
    ar.field("point", message.point);
}

} // namespace ageview::format
