#include "app/window.h"

#include "base/desktop.h"
#include "base/error.h"
#include "base/text.h"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace ageview::app {
namespace {

/// A longer frame moves the camera no farther than this one would.
constexpr float kLongestStepSeconds = 0.5F;
constexpr float kGamepadPollSeconds = 0.05F;

std::optional<GLFWgamepadstate> firstGamepad() {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate state{}; glfwGetGamepadState(joystick, &state)) {
            return state;
        }
    }
    return std::nullopt;
}

void readGamepad(const GLFWgamepadstate& state, ui::Input& input) {
    constexpr float kDeadZone = 0.2F;
    const auto stick = [&](int axis) {
        return std::copysign(saturate((std::abs(state.axes[axis]) - kDeadZone) / (1 - kDeadZone)), state.axes[axis]);
    };
    const auto trigger = [&](int axis) { return saturate(state.axes[axis]); };
    input.padMove = {stick(GLFW_GAMEPAD_AXIS_LEFT_X), -stick(GLFW_GAMEPAD_AXIS_LEFT_Y),
                     trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) - trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER)};
    input.padLook = {stick(GLFW_GAMEPAD_AXIS_RIGHT_X), stick(GLFW_GAMEPAD_AXIS_RIGHT_Y)};
}

} // namespace

Window::Window(Extent size, Visibility visibility) {
    if (!glfwInit()) {
        throw Error("there is no display to open a window on; run it from a desktop, or draw a picture with "
                    "`ageview render PATH -o picture.png`");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::Shown);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "ageview");
    window_ = glfwCreateWindow(size.x, size.y, "ageview", nullptr, nullptr);
    if (!window_) {
        glfwTerminate();
        throw Error("ageview needs OpenGL 4.1, which this graphics driver does not offer; update the driver");
    }
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    listen();
}

Window::~Window() {
    glfwDestroyWindow(window_);
    glfwTerminate();
}

void Window::listen() {
    using Queue = ui::InputQueue;
    glfwSetWindowUserPointer(window_, this);
    static const auto stir = [](GLFWwindow* window) -> Window& {
        auto& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
        self.stirred_ = true;
        return self;
    };
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
        const ui::KeyPress press{key, modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT)};
        stir(window).queue_.push(action == GLFW_RELEASE ? Queue::Event(Queue::KeyUp{key})
                                                        : Queue::KeyDown{press, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(window_,
                        [](GLFWwindow* window, unsigned code) { stir(window).queue_.push(Queue::Character{code}); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        Queue::Drop drop;
        std::transform(paths, paths + count, std::back_inserter(drop.paths), pathFromUtf8);
        stir(window).queue_.push(drop);
    });
    glfwSetCursorPosCallback(
        window_, [](GLFWwindow* window, double x, double y) { stir(window).queue_.push(Queue::Move{vec2(x, y)}); });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        if (!entered) {
            stir(window).queue_.push(Queue::Leave{});
        }
    });
    glfwSetScrollCallback(
        window_, [](GLFWwindow* window, double x, double y) { stir(window).queue_.push(Queue::Wheel{vec2(x, y)}); });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
        stir(window).queue_.push(Queue::Button{button, action == GLFW_PRESS, glfwGetTime()});
    });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { stir(window); });
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float, float) { stir(window); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { stir(window); });
}

render::Device::Loader Window::loader() {
    return glfwGetProcAddress;
}

bool Window::closed() const {
    return glfwWindowShouldClose(window_) != 0;
}

bool Window::wait(std::optional<float> seconds) {
    const double start = glfwGetTime();
    const auto minimised = [&] { return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0; };
    const auto left = [&] {
        return seconds && !minimised() ? static_cast<float>(start + *seconds - glfwGetTime()) : kInfinity;
    };
    glfwPollEvents();
    stirred_ = stirred_ || !queue_.empty();
    while (!closed() && (minimised() || !stirred_) && left() > 0) {
        // A gamepad sends no events, so it has to be asked.
        const std::optional<GLFWgamepadstate> pad = minimised() ? std::nullopt : firstGamepad();
        if (pad) {
            ui::Input wish;
            readGamepad(*pad, wish);
            stirred_ = wish.padMove != vec3(0) || wish.padLook != vec2(0);
        }
        glfwWaitEventsTimeout(std::clamp(left(), 1e-3F, pad ? kGamepadPollSeconds : 3600));
    }
    lastInputSeconds_ += glfwGetTime() - start;
    return std::exchange(stirred_, false);
}

ui::Input Window::takeInput() {
    ui::Input input = queue_.nextFrame();
    if (const std::optional<GLFWgamepadstate> pad = firstGamepad()) {
        readGamepad(*pad, input);
    }
    const double now = glfwGetTime();
    input.elapsedSeconds =
        std::min(static_cast<float>(now - std::exchange(lastInputSeconds_, now)), kLongestStepSeconds);
    glfwGetWindowContentScale(window_, &input.displayScale, nullptr);
    return input;
}

void Window::present() {
    glfwSwapBuffers(window_);
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(window_, printable(title).c_str());
}

bool Window::fullScreen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

void Window::setFullScreen(bool fullScreen) {
    glm::ivec4& place = windowedPlace_;
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!fullScreen) {
        glfwSetWindowMonitor(window_, nullptr, place.x, place.y, place.z, place.w, GLFW_DONT_CARE);
    } else if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr) {
        glfwGetWindowPos(window_, &place.x, &place.y);
        glfwGetWindowSize(window_, &place.z, &place.w);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

Extent Window::screenSize() const {
    Extent corner(0);
    Extent size(0);
    Extent pixels(0);
    glfwGetWindowPos(window_, &corner.x, &corner.y);
    glfwGetWindowSize(window_, &size.x, &size.y);
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    Extent found(0);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        Extent middle(0);
        glfwGetMonitorPos(monitor, &middle.x, &middle.y);
        middle = corner + size / 2 - middle;
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        const Extent screen = mode ? Extent(mode->width, mode->height) : Extent(0);
        found = found == Extent(0) || middle == glm::clamp(middle, Extent(0), screen) ? screen : found;
    }
    // On macOS a screen is measured in points.
    return areaOf(found) == 0 ? Extent(1920, 1080) : found * std::max(pixels.x / std::max(size.x, 1), 1);
}

void Window::capturePointer(bool captured) {
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (!captured) { // The pointer is back where it was, and no event says so.
        glm::dvec2 position(0);
        glfwGetCursorPos(window_, &position.x, &position.y);
        queue_.push(ui::InputQueue::Move{position});
    }
}

void Window::showInFolder(const fs::path& file) {
    platform::openFolder(fs::absolute(file).parent_path());
}

void Window::close() {
    glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

} // namespace ageview::app
