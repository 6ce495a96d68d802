#include "app/window.h"

#include "base/desktop.h"
#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <GLFW/glfw3.h>

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN // Or `interface` becomes a macro.
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>
#endif

#include <algorithm>
#include <bit>
#include <thread>

namespace ageview {
std::string_view embeddedIcon(std::string_view fileName);
}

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

void takeSticks(const GLFWgamepadstate& state, ui::Input& input) {
    constexpr float kDeadZone = 0.2F;
    const auto stick = [&](int axis) {
        return std::copysign(saturate((std::abs(state.axes[axis]) - kDeadZone) / (1 - kDeadZone)), state.axes[axis]);
    };
    const auto trigger = [&](int axis) { return saturate(state.axes[axis]); };
    input.padMove = {stick(GLFW_GAMEPAD_AXIS_LEFT_X), -stick(GLFW_GAMEPAD_AXIS_LEFT_Y),
                     trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) - trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER)};
    input.padLook = {stick(GLFW_GAMEPAD_AXIS_RIGHT_X), stick(GLFW_GAMEPAD_AXIS_RIGHT_Y)};
}

std::string glfwReason() {
    const char* text = nullptr;
    glfwGetError(&text);
    return text ? text : "no reason given";
}

/// On a Mac, Cmd takes the place of Ctrl.
ui::KeyPress withCommandKey(ui::KeyPress press) {
#if defined(__APPLE__)
    constexpr int kBoth = GLFW_MOD_CONTROL | GLFW_MOD_SUPER;
    press.modifiers ^= std::has_single_bit(static_cast<unsigned>(press.modifiers & kBoth)) ? kBoth : 0;
    for (const auto& [control, command] :
         {std::pair(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_SUPER), {GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_RIGHT_SUPER}}) {
        press.key = press.key == control ? command : press.key == command ? control : press.key;
    }
#endif
    return press;
}

std::string labelAt(int place) {
    const char* label = place > GLFW_KEY_SPACE && place < GLFW_KEY_ESCAPE ? glfwGetKeyName(place, 0) : nullptr;
    return label ? label : "";
}

/// Windows takes it from the program's resources, and Wayland from its desktop entry.
void setIcon(GLFWwindow* window) {
    if (std::string_view(platform::systemName()) == "Linux" && !isWayland()) {
        Image icon = decodeImageFile(asBytes(embeddedIcon("ageview.png")), 1 << 16);
        const GLFWimage image{icon.size.x, icon.size.y, &icon.pixels.front().r};
        glfwSetWindowIcon(window, 1, &image);
    }
}

} // namespace

Window::Window(Extent size) {
    if (!glfwInit()) {
        throw Error("there is no display to open a window on (" + glfwReason() +
                    "); run it from a desktop, or draw a picture with `ageview render PATH -o picture.png`");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "ageview");
#if defined(GLFW_WAYLAND_APP_ID)
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "ageview");
#endif
    window_ = glfwCreateWindow(size.x, size.y, "ageview", nullptr, nullptr);
    if (!window_) {
        const std::string reason = glfwReason();
        glfwTerminate();
        throw Error("ageview needs OpenGL 4.1, which this graphics driver does not offer (" + reason +
                    "); update the driver");
    }
    glfwMakeContextCurrent(window_);
    // On Wayland before GLFW 3.5, waiting for the screen never ends while the window is hidden.
    int major = 0;
    int minor = 0;
    glfwGetVersion(&major, &minor, nullptr);
    pacesItself_ = isWayland() && std::pair(major, minor) < std::pair(3, 5);
    glfwSwapInterval(pacesItself_ ? 0 : 1);
    listen();
}

void Window::show(const ui::WindowPlace& place) {
    const Extent size = areaOfWindow(window_).size;
    placeWindow(
        window_,
        {{place.x.value_or(0), place.y.value_or(0)}, {place.width.value_or(size.x), place.height.value_or(size.y)}},
        !place.x || !place.y);
    notePlace();
    setIcon(window_);
    glfwShowWindow(window_);
    if (place.maximised) {
        glfwMaximizeWindow(window_);
    }
}

ui::WindowPlace Window::place() const {
    const auto known = [](int value) { return isWayland() ? std::nullopt : std::optional(value); };
    return {known(windowedPlace_.corner.x), known(windowedPlace_.corner.y), windowedPlace_.size.x,
            windowedPlace_.size.y, glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) != 0};
}

void Window::notePlace() {
    if (!fullScreen() && !glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) &&
        !glfwGetWindowAttrib(window_, GLFW_ICONIFIED)) {
        windowedPlace_ = areaOfWindow(window_);
    }
}

void Window::redrawIfWaiting() {
    if (redraw && !failure_ && std::exchange(waiting_, false)) {
        try {
            redraw();
        } catch (...) {
            failure_ = std::current_exception();
        }
        waiting_ = true;
    }
}

/// Returns whether there is one. The first look for them can take seconds, and so waits for the first frame.
bool Window::readGamepad(ui::Input& input) const {
    const std::optional<GLFWgamepadstate> pad =
        presentedSeconds_ && glfwGetWindowAttrib(window_, GLFW_FOCUSED) ? firstGamepad() : std::nullopt;
    if (pad) {
        takeSticks(*pad, input);
    }
    return pad.has_value();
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
        const ui::KeyPress place =
            withCommandKey({key, modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT | GLFW_MOD_SUPER)});
        stir(window).queue_.push(action == GLFW_RELEASE
                                     ? Queue::Event(Queue::KeyUp{place.key})
                                     : Queue::KeyDown{byLabel(place, labelAt(key)), action == GLFW_REPEAT, place.key});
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
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { stir(window).redrawIfWaiting(); });
    glfwSetWindowFocusCallback(window_,
                               [](GLFWwindow* window, int focused) { stir(window).hasHadKeys_ |= focused != 0; });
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
    waiting_ = true;
    glfwPollEvents();
    stirred_ = stirred_ || !queue_.empty();
    while (!closed() && !failure_ && (minimised() || !stirred_) && left() > 0) {
        // A gamepad sends no events, so it has to be asked.
        ui::Input wish;
        const bool pad = !minimised() && readGamepad(wish);
        stirred_ = stirred_ || wish.padMove != vec3(0) || wish.padLook != vec2(0);
        glfwWaitEventsTimeout(std::clamp(left(), 1e-3F, pad ? kGamepadPollSeconds : 3600));
    }
    waiting_ = false;
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (stirred_) {
        notePlace();
    }
    lastInputSeconds_ = std::min(lastInputSeconds_ + glfwGetTime() - start, glfwGetTime());
    return std::exchange(stirred_, false);
}

ui::Input Window::takeInput() {
    ui::Input input = queue_.nextFrame();
    readGamepad(input);
    const double now = glfwGetTime();
    input.elapsedSeconds =
        std::min(static_cast<float>(now - std::exchange(lastInputSeconds_, now)), kLongestStepSeconds);
    glfwGetWindowContentScale(window_, &input.displayScale, nullptr);
    return input;
}

void Window::present() {
    glfwSwapBuffers(window_);
    if (pacesItself_ && presentedSeconds_) {
        constexpr double kFrameSeconds = 1.0 / 60;
        std::this_thread::sleep_for(std::chrono::duration<double>(*presentedSeconds_ + kFrameSeconds - glfwGetTime()));
    }
    presentedSeconds_ = glfwGetTime();
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(window_, printable(title).c_str());
}

bool Window::fullScreen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

void Window::setFullScreen(bool fullScreen) {
    notePlace();
    const auto [corner, size] = windowedPlace_;
    GLFWmonitor* monitor = monitorOf(areaOfWindow(window_));
    if (!fullScreen) {
        glfwSetWindowMonitor(window_, nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
    } else if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr) {
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

Extent Window::screenSize() const {
    const Area area = areaOfWindow(window_);
    Extent pixels(0);
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    GLFWmonitor* monitor = monitorOf(area);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    // On macOS a screen is measured in points.
    const int density = isWayland() ? 1 : std::max(pixels.x / std::max(area.size.x, 1), 1);
    return mode && mode->width > 0 ? density * Extent(mode->width, mode->height) : Extent(1920, 1080);
}

std::unique_ptr<platform::FileChooser> Window::chooseFile(const platform::FileChoice& choice) {
#if defined(_WIN32)
    return platform::FileChooser::show(choice, glfwGetWin32Window(window_));
#else
    return platform::FileChooser::show(choice, nullptr);
#endif
}

ui::MovementKeys Window::movementKeys() const {
    // On Wayland, GLFW crashes if it is asked for a label before a keyboard has told its layout.
    const bool layoutKnown = hasHadKeys_ || !isWayland();
    // A keyboard for another script has the Latin letters on it too.
    const auto at = [&](int place) {
        return static_cast<char>(ui::byLabel({place, GLFW_MOD_CONTROL}, layoutKnown ? labelAt(place) : "").key);
    };
    return {{at(GLFW_KEY_W), ' ', at(GLFW_KEY_A), ' ', at(GLFW_KEY_S), ' ', at(GLFW_KEY_D)},
            {at(GLFW_KEY_E), ',', ' ', at(GLFW_KEY_Q)}};
}

void Window::capturePointer(bool captured) {
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, captured);
    }
    if (!captured) { // The pointer is back where it was, and no event says so.
        glm::dvec2 position(0);
        glfwGetCursorPos(window_, &position.x, &position.y);
        queue_.push(ui::InputQueue::Move{position});
    }
}

void Window::showInFolder(const fs::path& file) {
    platform::openFolder(absolutePath(file).parent_path());
}

void Window::close() {
    glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

} // namespace ageview::app
