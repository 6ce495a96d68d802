#pragma once

#include "app/monitors.h"
#include "render/device.h"
#include "ui/input_queue.h"
#include "ui/preferences.h"

namespace ageview::app {

/// A window with a current GL context, and the input that arrives in it.
class Window : public ui::Host {
public:
    /// It is hidden at first. Throws Error, saying what to do, if there is no display or its GL is too old.
    explicit Window(Extent size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    static render::Device::Loader loader();
    [[nodiscard]] GLFWwindow* handle() const { return window_; }
    [[nodiscard]] bool closed() const;

    /// At this place as far as it is known, and otherwise in the middle of the screen; always within the screen.
    void show(const ui::WindowPlace& place);
    [[nodiscard]] ui::WindowPlace place() const;

    /// Called during `wait` while the window is being resized, which on Windows and macOS holds that call up.
    std::function<void()> redraw;

    /// Sleeps until input comes or the time is up, and for as long as the window is minimised.
    /// Returns whether it was input that ended the wait.
    bool wait(std::optional<float> seconds);

    /// The input for one frame, ImGui's share of which goes to its current context. Time spent asleep does not count
    /// as elapsed.
    ui::Input takeInput();
    void present();

    void setTitle(const std::string& title) override;
    void setFullScreen(bool fullScreen) override;
    [[nodiscard]] bool fullScreen() const override;
    [[nodiscard]] Extent screenSize() const override;
    void capturePointer(bool captured) override;
    void showInFolder(const fs::path& file) override;
    [[nodiscard]] bool hasFileChooser() const override { return platform::FileChooser::available(); }
    std::unique_ptr<platform::FileChooser> chooseFile(const platform::FileChoice& choice) override;
    [[nodiscard]] ui::MovementKeys movementKeys() const override;
    void close() override;

private:
    void listen();
    void notePlace();
    void redrawIfWaiting();
    bool readGamepad(ui::Input& input) const;

    GLFWwindow* window_ = nullptr;
    ui::InputQueue queue_;
    bool stirred_ = true;
    double lastInputSeconds_ = 0;
    Area windowedPlace_; ///< While it is neither maximised nor full screen.
    bool pacesItself_ = false;
    bool hasHadKeys_ = false;
    std::optional<double> presentedSeconds_;
    bool waiting_ = false;
    std::exception_ptr failure_; ///< Of a frame that was drawn within GLFW's call.
};

} // namespace ageview::app
