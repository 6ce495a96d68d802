#pragma once

#include <glad/gl.h>

#include <utility>

namespace ageview::render::gl {

/// Owns one GL name. `Generate` and `Delete` are the loader's pointers to a glGen… and glDelete… pair.
template <auto& Generate, auto& Delete>
class Handle {
public:
    Handle() = default;
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) {
            Delete(1, &name_);
        }
    }

    static Handle create() {
        Handle handle;
        Generate(1, &handle.name_);
        return handle;
    }

    [[nodiscard]] GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    GLuint name_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Query = Handle<glGenQueries, glDeleteQueries>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;
using Sampler = Handle<glGenSamplers, glDeleteSamplers>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;

inline void setEnabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

/// GL takes offsets into buffers as pointers.
inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace ageview::render::gl
