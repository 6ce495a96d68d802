#include "app/headless_context.h"

#include "base/error.h"

#if defined(__linux__)
#define EGL_NO_X11
#include <glad/egl.h>
#else
#include "app/window.h"
#endif

namespace ageview::app {

#if defined(__linux__)

struct HeadlessContext::Native {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;

    Native() {
        if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) {
            throw Error("drawing without a window needs EGL; install it (on Debian: libegl1 libgl1-mesa-dri)");
        }
        for (EGLDisplay candidate : displays()) {
            if (open(candidate)) {
                return;
            }
        }
        throw Error("no EGL driver offers OpenGL 4.1; update the graphics driver, or install Mesa (on Debian: "
                    "libegl-mesa0 libgl1-mesa-dri)");
    }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

    ~Native() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }

    static render::Device::Loader loader() { return eglGetProcAddress; }

private:
    /// Best first. Drivers list their GPUs before any software device.
    static std::vector<EGLDisplay> displays() {
        std::vector<EGLDisplay> found;
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        if (GLAD_EGL_EXT_platform_device && eglQueryDevicesEXT) {
            eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        }
        for (EGLDeviceEXT device : std::span(devices).first(count)) {
            found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
        if (GLAD_EGL_MESA_platform_surfaceless) {
            found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
        }
        return found;
    }

    bool open(EGLDisplay candidate) {
        if (!eglInitialize(candidate, nullptr, nullptr) || gladLoaderLoadEGL(candidate) == 0 ||
            !eglBindAPI(EGL_OPENGL_API)) {
            return false;
        }
        constexpr std::array<EGLint, 5> kConfig{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                                EGL_NONE};
        constexpr std::array<EGLint, 7> kContext{
            EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 1, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint count = 0;
        eglChooseConfig(candidate, kConfig.data(), &config, 1, &count);
        display = candidate;
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, kContext.data());
        return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    }
};

#else

/// Elsewhere there is always a desktop, so a hidden window serves.
struct HeadlessContext::Native {
    Window window{{64, 64}};

    static render::Device::Loader loader() { return Window::loader(); }
};

#endif

HeadlessContext::HeadlessContext() : native_(std::make_unique<Native>()), device_(Native::loader()) {}

HeadlessContext::~HeadlessContext() = default;

} // namespace ageview::app
