// Where a window lies among the monitors. Lengths are in the desktop's units.
#pragma once

#include "base/image.h"

struct GLFWmonitor;
struct GLFWwindow;

namespace ageview::app {

struct Area {
    Extent corner{0};
    Extent size{0};

    bool operator==(const Area&) const = default;
};

bool isWayland();

/// Of its content.
Area areaOfWindow(GLFWwindow* window);

/// The one that holds the middle of the area, or else the primary one. Null if there is none.
GLFWmonitor* monitorOf(const Area& area);

/// Makes a window small enough for the room, and moves it in. With `centres`, to the middle.
Area fitted(Area window, const Area& room, bool centres);

/// Does that with the work area of its monitor, less the window's frame.
void placeWindow(GLFWwindow* window, const Area& wanted, bool centres);

} // namespace ageview::app
