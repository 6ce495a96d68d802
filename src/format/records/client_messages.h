// Messages to the game itself. No exporter stores them, but fan pages that were edited by hand can.
#pragma once

#include "format/records/messages.h"

namespace ageview::format {

/// plTransitionMsg: fades the screen.
struct TransitionMessage {
    MessageHeader header;
    std::vector<Message> callbacks;
    std::uint32_t effect = 0;
    float seconds = 0;
    std::uint32_t holdsUntilNext = 0;
};

void layout(auto& ar, TransitionMessage& message) {
    layout(ar, message.header);
    ar.list("callbacks", message.callbacks);
    ar.choice("effect", message.effect, "FadeIn FadeOut FadeInNoSound FadeOutNoSound");
    ar.field("seconds", message.seconds);
    ar.choice("holds_until_next", message.holdsUntilNext, "False True");
}

constexpr Names kCursorNames = "NoChange Up Left Right Down Poised Clicked Unclicked Hidden Open Grab Arrow Null";

/// plCursorChangeMsg
struct CursorMessage {
    MessageHeader header;
    std::uint32_t cursor = 0;
    std::int32_t priority = 0;
};

void layout(auto& ar, CursorMessage& message) {
    layout(ar, message.header);
    ar.choice("cursor", message.cursor, kCursorNames);
    ar.field("priority", message.priority);
}

/// plConsoleMsg
struct ConsoleMessage {
    MessageHeader header;
    std::uint32_t command = 0;
    std::string text;
};

void layout(auto& ar, ConsoleMessage& message) {
    layout(ar, message.header);
    ar.choice("command", message.command, "ExecuteFile AddLine ExecuteLine");
    ar.text16("text", message.text);
}

} // namespace ageview::format
