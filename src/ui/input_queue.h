#pragma once

#include "ui/host.h"

#include <array>
#include <cfloat>
#include <deque>
#include <variant>

namespace ageview::ui {

/// Hands a window's events to the interface in order, over as many frames as they need. ImGui looks at the state of
/// keys and buttons once in a frame, and by itself would lose or reorder all that happens during a slow one.
class InputQueue {
public:
    struct KeyDown {
        KeyPress press;
        bool repeated = false;
        std::optional<int> place; ///< If it is not that of the press: see keyboard.h.
    };
    struct KeyUp {
        int key; ///< By its place.
    };
    struct Character {
        char32_t code;
    };
    struct Button {
        int button;
        bool down;
        double seconds; ///< When it came, by any clock.
    };
    struct Move {
        vec2 position;
    };
    struct Leave {};
    struct Wheel {
        vec2 steps;
    };
    struct Drop {
        std::vector<fs::path> paths;
    };
    using Event = std::variant<KeyDown, KeyUp, Character, Button, Move, Leave, Wheel, Drop>;

    void push(Event event);
    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// Takes the events that one frame can tell apart. The pointer and text go to ImGui's current context, before
    /// `NewFrame`.
    Input nextFrame();

private:
    struct Frame;

    // Each returns false if the event must wait for a later frame.
    bool take(const KeyDown& event, Frame& frame);
    bool take(const KeyUp& event, Frame& frame);
    bool take(const Character& event, Frame& frame) const;
    bool take(const Button& event, Frame& frame);
    bool take(const Move& event, Frame& frame);
    bool take(const Leave& event, Frame& frame);
    bool take(const Wheel& event, Frame& frame) const;
    bool take(const Drop& event, Frame& frame) const;

    std::deque<Event> events_;
    std::set<int> held_;
    std::array<bool, 3> buttons_{};
    vec2 pointer_{-FLT_MAX};
    double lastClickSeconds_ = -1;
    int framesToSettle_ = 0;
    bool skippingRepeat_ = false;
};

} // namespace ageview::ui
