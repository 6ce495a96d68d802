#include "ui/host.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {

int directionOf(KeyPress press) {
    const auto either = [&](int key, int other) { return press.key == key || press.key == other ? 1 : 0; };
    return either(GLFW_KEY_DOWN, GLFW_KEY_PAGE_DOWN) - either(GLFW_KEY_UP, GLFW_KEY_PAGE_UP);
}

} // namespace ageview::ui
