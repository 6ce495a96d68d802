#pragma once

#include "base/file_chooser.h"
#include "base/geometry.h"
#include "base/image.h"
#include "ui/keyboard.h"

#include <optional>
#include <set>

namespace ageview::ui {

/// What happened since the last frame, apart from the mouse and typed text, which ImGui has been given.
struct Input {
    std::set<int> held; ///< By their places. A key that was tapped between two frames counts as held for one.
    std::vector<KeyPress> pressed;
    std::optional<KeyPress> struck; ///< The same, or a key that repeats.
    std::string typed;              ///< Letters that no field was there to take.
    vec3 padMove{0};                ///< A gamepad's wish: right, forward, up.
    vec2 padLook{0};                ///< Right, down.
    std::vector<fs::path> dropped;
    float elapsedSeconds = 0;
    float displayScale = 1; ///< Of the monitor: 2 where two pixels make one nominal one.

    /// GLFW's bits for those that are held.
    [[nodiscard]] int modifiers() const;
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
    /// Whether the system has a dialog of its own for files. Showing it throws Error.
    [[nodiscard]] virtual bool hasFileChooser() const = 0;
    virtual std::unique_ptr<platform::FileChooser> chooseFile(const platform::FileChoice& choice) = 0;
    [[nodiscard]] virtual MovementKeys movementKeys() const = 0;
    virtual void close() = 0;
};

} // namespace ageview::ui
