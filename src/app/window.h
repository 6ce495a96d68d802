#pragma once

#include "base/image.h"
#include "render/device.h"
#include "ui/input_queue.h"

struct GLFWwindow;

namespace ageview::app {

/// A window with a current GL context, and the input that arrives in it.
class Window : public ui::Host {
public:
    enum class Visibility { Shown, Hidden };

    /// Throws Error, saying what to do, if there is no display or its GL is too old.
    Window(Extent size, Visibility visibility);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    static render::Device::Loader loader();
    [[nodiscard]] GLFWwindow* handle() const { return window_; }
    [[nodiscard]] bool closed() const;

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
    void close() override;

private:
    void listen();

    GLFWwindow* window_ = nullptr;
    ui::InputQueue queue_;
    bool stirred_ = true;
    double lastInputSeconds_ = 0;
    glm::ivec4 windowedPlace_{0};
};

} // namespace ageview::app
