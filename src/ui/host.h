#pragma once

#include "base/files.h"
#include "base/geometry.h"
#include "base/image.h"

#include <optional>
#include <set>

namespace ageview::ui {

/// A key with its modifiers, in GLFW's codes.
struct KeyPress {
    int key = 0;
    int modifiers = 0;

    bool operator==(const KeyPress&) const = default;
};

/// 1 for Down and Page Down, -1 for their opposites, and otherwise 0.
int directionOf(KeyPress press);

/// What happened since the last frame, apart from the mouse and typed text, which ImGui has been given.
struct Input {
    std::set<int> held; ///< A key that was tapped between two frames counts as held for one.
    std::vector<KeyPress> pressed;
    std::optional<KeyPress> struck; ///< The same, or a key that repeats.
    std::string typed;              ///< Letters that no field was there to take.
    vec3 padMove{0};                ///< A gamepad's wish: right, forward, up.
    vec2 padLook{0};                ///< Right, down.
    std::vector<fs::path> dropped;
    float elapsedSeconds = 0;
    float displayScale = 1; ///< Of the monitor: 2 where two pixels make one nominal one.
};

/// What the interface asks of its window.
class Host {
public:
    virtual ~Host() = default;
    virtual void setTitle(const std::string& title) = 0;
    virtual void setFullScreen(bool fullScreen) = 0;
    [[nodiscard]] virtual bool fullScreen() const = 0;
    /// In pixels, of the monitor that most of the window is on.
    [[nodiscard]] virtual Extent screenSize() const = 0;
    /// A captured pointer is hidden and moves without limit.
    virtual void capturePointer(bool captured) = 0;
    /// Throws Error.
    virtual void showInFolder(const fs::path& file) = 0;
    virtual void close() = 0;
};

} // namespace ageview::ui
