// The two stock scripts for doors.

#include "scene/scripts/stock_scripts.h"

#include <algorithm>

namespace ageview::scene {
namespace {

/// xStandardDoor follows a variable that other scripts set. Its memory lists the responders that have yet to finish.
namespace standard_door {

enum Parameter : ParameterId {
    Closed = 13,
    Blocker,
    InsideButton,
    OpenFromInside,
    OutsideButton,
    OpenFromOutside,
    ClosesByHand,
    CloseFromInside,
    CloseFromOutside,
    ClosesItself,
    CloseItself,
    ForceOpen,
    ForceClosed,
    Enabled = 27,
};

constexpr const char* kIgnoredHint = "ignore";

void enableButtons(ScriptCall& call, bool enabled) {
    call.enable(InsideButton, enabled);
    call.enable(OutsideButton, enabled);
}

void settle(ScriptCall& call, bool closed) {
    enableButtons(call, call.isTrue(Enabled, true) && (closed || call.script.flag(ClosesByHand, true)));
}

void load(ScriptCall& call) {
    const Script& script = call.script;
    const bool closed = !script.flag(ForceOpen) && (script.flag(ForceClosed) || call.isTrue(Closed, true));
    const auto either = [&](ParameterId first, ParameterId second) {
        return script.keys.contains(first) ? first : second;
    };
    call.set(Closed, closed, kIgnoredHint);
    call.makeSolid(Blocker, closed);
    if (!closed) {
        call.run(either(OpenFromOutside, OpenFromInside), true);
    } else if (script.flag(ClosesItself)) {
        call.run(CloseItself, true);
    } else if (script.flag(ClosesByHand, true)) {
        call.run(either(CloseFromOutside, CloseFromInside), true);
    }
    settle(call, closed);
}

void swing(ScriptCall& call, Parameter responder) {
    enableButtons(call, false);
    call.memory.push_back(static_cast<int>(responder));
    if (call.memory.size() == 1) {
        call.run(responder);
    }
}

void change(ScriptCall& call) {
    const bool closed = call.isTrue(Closed, true);
    const std::string& hint = call.change.hint;
    if (call.changed(Enabled)) {
        enableButtons(call, call.isTrue(Enabled));
    } else if (hint == "fromOutside") {
        swing(call, closed ? CloseFromOutside : OpenFromOutside);
    } else if (hint == "fromInside") {
        swing(call, closed ? CloseFromInside : OpenFromInside);
    } else if (hint == "fromAuto" && closed) {
        swing(call, CloseItself);
    } else if (hint != kIgnoredHint && hint != "fromAuto") {
        call.run(!closed                                ? OpenFromOutside
                 : call.script.flag(ClosesByHand, true) ? CloseFromOutside
                                                        : CloseItself,
                 true);
        call.makeSolid(Blocker, closed);
        call.memory.clear(); // A responder that is fast-forwarded never reports back.
        settle(call, closed);
    }
}

void notify(ScriptCall& call) {
    constexpr std::array kResponders{OpenFromInside, OpenFromOutside, CloseFromInside, CloseFromOutside, CloseItself};
    if (std::ranges::none_of(kResponders, [&](Parameter responder) { return call.from(responder); })) {
        return;
    }
    settle(call, call.isTrue(Closed, true));
    if (!call.memory.empty()) {
        call.memory.erase(call.memory.begin());
    }
    if (!call.memory.empty()) {
        call.run(call.memory.front());
    }
}

} // namespace standard_door

/// xHighLevelStarTrekDoor opens on approach, and never cuts a movement short.
namespace automatic_door {

enum Parameter : ParameterId { Closed = 1, Sensor = 3, Open, Close, Enabled };
enum Memory { Moving, EndsClosed, WantedClosed };

void load(ScriptCall& call) {
    call.memory = {0, 1, 1};
    call.set(Closed, 1);
}

void moveIfWanted(ScriptCall& call) {
    std::vector<int>& memory = call.memory;
    if (memory[Moving] == 0 && memory[EndsClosed] != memory[WantedClosed]) {
        memory[Moving] = 1;
        memory[EndsClosed] = memory[WantedClosed];
        call.set(Closed, memory[WantedClosed]);
        call.run(memory[WantedClosed] != 0 ? Close : Open);
    }
}

void change(ScriptCall& call) {
    if (call.changed(Closed)) {
        call.memory[WantedClosed] = call.isTrue(Closed) ? 1 : 0;
        moveIfWanted(call);
    }
}

void notify(ScriptCall& call) {
    if (call.from(Open) || call.from(Close)) {
        call.memory[Moving] = 0;
    } else if (call.from(Sensor) && call.isTrue(Enabled, true)) {
        call.memory[WantedClosed] = call.notify.cause == Notify::Cause::Leaving ? 1 : 0;
    }
    moveIfWanted(call);
}

} // namespace automatic_door

} // namespace

std::span<const StockScript> doorScripts() {
    static const std::vector<StockScript> scripts{
        {"xStandardDoor",
         {{.id = standard_door::Closed, .fallback = 1}, {.id = standard_door::Enabled, .fallback = 1}},
         standard_door::load,
         standard_door::change,
         standard_door::notify},
        {"xHighLevelStarTrekDoor",
         {{.id = automatic_door::Closed, .fallback = 1}, {.id = automatic_door::Enabled, .fallback = 1}},
         automatic_door::load,
         automatic_door::change,
         automatic_door::notify},
    };
    return scripts;
}

} // namespace ageview::scene
