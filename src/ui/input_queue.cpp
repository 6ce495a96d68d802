#include "ui/input_queue.h"

#include "base/text.h"
#include "ui/widgets/imgui_versions.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

namespace ageview::ui {
namespace {

/// From a click or a key that opens a dialog, to a text field in it that has the keyboard.
constexpr int kFramesToMoveFocus = 3;
constexpr double kDoubleClickSeconds = 0.3;

bool isModifierKey(int key) {
    return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
}

bool isChord(const KeyPress& press) {
    return (press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;
}

bool typesCharacter(const KeyPress& press) {
    return press.key < GLFW_KEY_ESCAPE && !isChord(press);
}

/// The list takes a frame to scroll after such a key.
bool movesInLists(int key) {
    return key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_PAGE_DOWN;
}

bool mayMoveFocus(const KeyPress& press) {
    return isChord(press) || press.key >= GLFW_KEY_F1 || press.key == GLFW_KEY_ENTER ||
           press.key == GLFW_KEY_KP_ENTER || press.key == GLFW_KEY_ESCAPE || press.key == GLFW_KEY_TAB;
}

} // namespace

/// A frame does one kind of thing, with the keys that were held when that happened.
struct InputQueue::Frame {
    enum class Act { Nothing, Key, Text, Button, Wheel, Drop };

    /// Text and the wheel add up; anything else needs a frame to itself.
    bool admit(Act wanted, const std::set<int>& held) {
        if (act != Act::Nothing && (act != wanted || (act != Act::Text && act != Act::Wheel))) {
            return false;
        }
        act = wanted;
        input.held = held;
        return true;
    }

    bool settling = false;
    bool moved = false;
    Act act = Act::Nothing;
    Input input;
    ImGuiIO& io = ImGui::GetIO();
};

void InputQueue::push(Event event) {
    // A held key must not repeat faster than the frames take it, or it would go on after its release.
    if (const auto* down = std::get_if<KeyDown>(&event)) {
        skippingRepeat_ = down->repeated && std::ranges::any_of(events_, [](const Event& waiting) {
                              return std::holds_alternative<KeyDown>(waiting);
                          });
    } else if (!std::holds_alternative<Character>(event)) {
        skippingRepeat_ = false;
    }
    if (!skippingRepeat_) {
        events_.push_back(std::move(event));
    }
}

Input InputQueue::nextFrame() {
    Frame frame{.settling = framesToSettle_ > 0};
    framesToSettle_ = std::max(framesToSettle_ - 1, 0);
    dropBackEndEvents();
    while (!events_.empty() && std::visit([&](const auto& event) { return take(event, frame); }, events_.front())) {
        events_.pop_front();
    }
    if (frame.act == Frame::Act::Nothing) {
        frame.input.held = held_;
    }
    std::ranges::copy(buttons_, frame.io.MouseDown);
    frame.io.MousePos = {pointer_.x, pointer_.y};
    return std::move(frame.input);
}

bool InputQueue::take(const KeyDown& event, Frame& frame) {
    const int key = event.place.value_or(event.press.key);
    const bool text = frame.io.WantTextInput && typesCharacter(event.press);
    const bool repeats = frame.io.WantTextInput || movesInLists(key);
    if (key == GLFW_KEY_UNKNOWN || isModifierKey(key) || (event.repeated && !repeats)) {
        held_.insert(key);
        return true;
    }
    if (frame.settling || !frame.admit(text ? Frame::Act::Text : Frame::Act::Key, held_)) {
        return false;
    }
    held_.insert(key);
    frame.input.held.insert(key);
    frame.input.struck = event.press;
    if (!event.repeated) {
        frame.input.pressed.push_back(event.press);
    }
    framesToSettle_ = mayMoveFocus(event.press) ? kFramesToMoveFocus : movesInLists(key) ? 1 : 0;
    return true;
}

bool InputQueue::take(const KeyUp& event, Frame& /*frame*/) {
    held_.erase(event.key);
    return true;
}

bool InputQueue::take(const Character& event, Frame& frame) const {
    if (!frame.io.WantTextInput && !frame.settling && framesToSettle_ == 0) {
        frame.input.typed += event.code <= 0xFFFF ? toUtf8(std::u16string(1, static_cast<char16_t>(event.code))) : "";
        return true;
    }
    if (frame.settling || !frame.admit(Frame::Act::Text, held_)) {
        return false;
    }
    frame.io.AddInputCharacter(event.code);
    return true;
}

bool InputQueue::take(const Button& event, Frame& frame) {
    if (event.button >= std::ssize(buttons_)) {
        return true;
    }
    // A control must be pointed at for a frame before it is clicked, and a drag must move before it ends.
    if (frame.moved || (frame.settling && event.down) || !frame.admit(Frame::Act::Button, held_)) {
        return false;
    }
    buttons_[event.button] = event.down;
    if (event.down) {
        // ImGui times clicks by the frames that bring them.
        const bool soon = event.seconds - std::exchange(lastClickSeconds_, event.seconds) < kDoubleClickSeconds;
        frame.io.MouseDoubleClickTime = soon ? FLT_MAX : 0;
    } else if (event.button == GLFW_MOUSE_BUTTON_LEFT) {
        framesToSettle_ = kFramesToMoveFocus;
    }
    return true;
}

bool InputQueue::take(const Move& event, Frame& frame) {
    if (frame.act == Frame::Act::Button || frame.act == Frame::Act::Wheel) {
        return false;
    }
    frame.moved = frame.moved || pointer_ != event.position;
    pointer_ = event.position;
    return true;
}

bool InputQueue::take(const Leave& /*event*/, Frame& frame) {
    const bool dragging = std::ranges::count(buttons_, true) > 0;
    return dragging || take(Move{vec2(-FLT_MAX)}, frame);
}

bool InputQueue::take(const Wheel& event, Frame& frame) const {
    if (frame.settling || !frame.admit(Frame::Act::Wheel, held_)) {
        return false;
    }
    frame.io.MouseWheelH += event.steps.x;
    frame.io.MouseWheel += event.steps.y;
    return true;
}

bool InputQueue::take(const Drop& event, Frame& frame) const {
    if (!frame.admit(Frame::Act::Drop, held_)) {
        return false;
    }
    frame.input.dropped = event.paths;
    return true;
}

} // namespace ageview::ui
