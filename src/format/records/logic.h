// Logic modifiers with their conditions, and the other modifiers that pass messages on.
#pragma once

#include "format/records/client_messages.h"

namespace ageview::format {

/// plLogicModifier: notifies its receivers when a detector reports and its conditions hold.
struct LogicModifier {
    static constexpr std::uint32_t kOneShot = 1 << 3;
    static constexpr std::uint32_t kMultiTrigger = 1 << 6;

    Message notify; ///< A plNotifyMsg, of which only the receivers matter.
    Keys conditions;
    Bits flags;
    Bool disabled;
    std::uint32_t cursor = 0;      ///< 0: it cannot be clicked.
    std::vector<Message> commands; ///< Never sent.
    Key parent;
    Modifier modifier;
};

void layout(auto& ar, LogicModifier& logic) {
    layout(ar, logic.modifier);
    ar.list("commands", logic.commands);
    ar.field("notify", logic.notify);
    ar.flags("flags", logic.flags, "LocalElement Reset Triggered OneShot RequestingTrigger TypeActivator MultiTrigger");
    ar.field("disabled", logic.disabled);
    ar.list("conditions", logic.conditions);
    ar.choice("cursor", logic.cursor, kCursorNames);
    if (ar.newEngine()) {
        ar.field("parent", logic.parent);
    }
}

/// Any plConditionalObject.
struct Condition {
    enum class Crossing : std::uint32_t { Enter = 1, Exit };

    Bool satisfied;
    Bool toggles;
    Keys sources;         ///< An activator's detectors, or the conditions that an AND or an OR joins.
    float tolerance = -1; ///< Of facing: a cosine.
    Bool directional;
    std::int32_t count = -1; ///< Of a volume sensor: how many must be inside; -1: any number.
    Crossing crossing = Crossing::Enter;
    Bool first;
    Key target;             ///< Of an animation event.
    std::uint32_t code = 0; ///< That event, a key on the keyboard or a control.
};

void layout(auto& ar, Condition& condition) {
    ar.field("satisfied", condition.satisfied);
    ar.field("toggles", condition.toggles);
    switch (ar.type()) {
    case Class::plActivatorConditionalObject:
    case Class::plActivatorActivatorConditionalObject:
    case Class::plVolActivatorConditionalObject: return ar.list("activators", condition.sources);
    case Class::plANDConditionalObject:
    case Class::plORConditionalObject: return ar.list("children", condition.sources);
    case Class::plFacingConditionalObject:
        ar.field("tolerance", condition.tolerance);
        return ar.field("directional", condition.directional);
    case Class::plVolumeSensorConditionalObject:
    case Class::plVolumeSensorConditionalObjectNoArbitration:
        ar.field("count", condition.count);
        ar.choice("crossing", condition.crossing, "1=Enter Exit");
        return ar.field("first", condition.first);
    case Class::plAnimationEventConditionalObject:
        ar.field("target", condition.target);
        return ar.choice("event", condition.code, kCallbackEventNames);
    case Class::plKeyPressConditionalObject:
    case Class::plControlEventConditionalObject: return ar.field("code", condition.code);
    default: return;
    }
}

/// plInterfaceInfoModifier: the logic modifiers that decide whether its object can be clicked.
struct InterfaceInfo {
    Keys logicModifiers; ///< One may be repeated.
    Modifier modifier;
};

void layout(auto& ar, InterfaceInfo& info) {
    layout(ar, info.modifier);
    ar.list("logic_modifiers", info.logicModifiers);
}

/// plAnimEventModifier: notifies its receivers at moments of an animation.
struct AnimationEventModifier {
    Keys receivers;
    Message request; ///< A plAnimCmdMsg that asks for the callbacks.
    Modifier modifier;
};

void layout(auto& ar, AnimationEventModifier& event) {
    layout(ar, event.modifier);
    ar.list("receivers", event.receivers);
    ar.field("request", event.request);
}

/// plMsgForwarder: passes each message to all its receivers.
struct MessageForwarder {
    Keys receivers;
    bool withoutModifier = false; ///< In Hex Isle it is a modifier, except in pages that libhsplasma wrote.
    Modifier modifier;
};

void layout(auto& ar, MessageForwarder& forwarder) {
    ar.eitherIf(ar.hexIsle(), "without_modifier", forwarder, forwarder.withoutModifier, [&] {
        if (ar.hexIsle() && !forwarder.withoutModifier) {
            layout(ar, forwarder.modifier);
        }
        ar.list("receivers", forwarder.receivers);
    });
}

/// plExcludeRegionModifier: its object's collider keeps the visitor out of a doorway.
struct ExcludeRegion {
    Keys safePoints; ///< Scene objects.
    Bool walksThere;
    float seekSeconds = 0;
    Modifier modifier;
};

void layout(auto& ar, ExcludeRegion& region) {
    layout(ar, region.modifier, "BlocksCameras");
    ar.list("safe_points", region.safePoints);
    ar.field("walks_there", region.walksThere);
    ar.field("seek_seconds", region.seekSeconds);
}

/// plAxisAnimModifier: an animation that is dragged with the mouse.
struct AxisAnimation {
    Key xAnimation;
    Key yAnimation;
    Key logicModifier;
    Bool allOrNothing;
    Message notify; ///< Sent when the animation touches its begin or its end.
    std::string animationName;
    Modifier modifier;

    // Myst V's own.
    std::array<Bool, 2> unknownFirstFlags;
    std::array<std::vector<float>, 2> unknownLists;
    Bool unknownFlag;
    std::array<float, 8> unknownNumbers{};
    std::array<Bool, 4> unknownLastFlags;
};

void layout(auto& ar, AxisAnimation& axis) {
    layout(ar, axis.modifier);
    if (ar.newEngine()) {
        ar.field("unknown_first_flags", axis.unknownFirstFlags);
    }
    ar.field("x_animation", axis.xAnimation);
    ar.field("y_animation", axis.yAnimation);
    ar.field("logic_modifier", axis.logicModifier);
    ar.field("all_or_nothing", axis.allOrNothing);
    ar.field("notify", axis.notify);
    ar.text16("animation_name", axis.animationName);
    if (ar.newEngine()) {
        ar.each("unknown_lists", axis.unknownLists, [&](std::vector<float>& list) { ar.list(nullptr, list); });
        ar.field("unknown_flag", axis.unknownFlag);
        ar.field("unknown_numbers", axis.unknownNumbers);
        ar.field("unknown_last_flags", axis.unknownLastFlags);
    }
}

/// plNodeRegionModifier, whose behaviour no source gives.
struct NodeRegion {
    Bool enabled = true;
    Modifier modifier;
};

void layout(auto& ar, NodeRegion& region) {
    layout(ar, region.modifier);
    ar.field("enabled", region.enabled);
}

} // namespace ageview::format
