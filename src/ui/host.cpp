#include "ui/host.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {

int Input::modifiers() const {
    const auto bit = [&](int left, int right, int value) {
        return held.contains(left) || held.contains(right) ? value : 0;
    };
    return bit(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_MOD_CONTROL) |
           bit(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT, GLFW_MOD_SHIFT) |
           bit(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT, GLFW_MOD_ALT) |
           bit(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER, GLFW_MOD_SUPER);
}

} // namespace ageview::ui
