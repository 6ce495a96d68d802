#include "app/monitors.h"

#include <GLFW/glfw3.h>

#include <span>
#include <string_view>

namespace ageview::app {

bool isWayland() {
#if defined(GLFW_PLATFORM_WAYLAND)
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos; // Built for one alone.
#endif
}

Area areaOfWindow(GLFWwindow* window) {
    Area area;
    glfwGetWindowPos(window, &area.corner.x, &area.corner.y);
    glfwGetWindowSize(window, &area.size.x, &area.size.y);
    return area;
}

GLFWmonitor* monitorOf(const Area& area) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        Extent middle(0);
        glfwGetMonitorPos(monitor, &middle.x, &middle.y);
        middle = area.corner + area.size / 2 - middle;
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        if (mode && middle == glm::clamp(middle, Extent(0), Extent(mode->width, mode->height))) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

Area fitted(Area window, const Area& room, bool centres) {
    window.size = glm::min(window.size, room.size);
    const Extent spare = room.size - window.size;
    window.corner = room.corner + (centres ? spare / 2 : glm::clamp(window.corner - room.corner, Extent(0), spare));
    return window;
}

void placeWindow(GLFWwindow* window, const Area& wanted, bool centres) {
    Area room;
    if (GLFWmonitor* monitor = centres ? glfwGetPrimaryMonitor() : monitorOf(wanted)) {
        glfwGetMonitorWorkarea(monitor, &room.corner.x, &room.corner.y, &room.size.x, &room.size.y);
        if (glm::vec2 scale(1); isWayland()) { // There it is in pixels, and windows are not.
            glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
            room.size = glm::vec2(room.size) / glm::max(scale, 1.0F);
        }
    }
    Extent before(0);
    Extent after(0);
    glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
    room = {room.corner + before, room.size - before - after};
    const Area area = glm::all(glm::greaterThan(room.size, Extent(0))) ? fitted(wanted, room, centres) : wanted;
    glfwSetWindowSize(window, area.size.x, area.size.y);
    glfwSetWindowPos(window, area.corner.x, area.corner.y);
}

} // namespace ageview::app
