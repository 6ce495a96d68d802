#include "render/gl/target.h"

#include "base/error.h"

#include <fmt/format.h>

namespace ageview::render::gl {
namespace {

constexpr GLenum kDepthFormat = GL_DEPTH_COMPONENT24;

Renderbuffer attachSampled(const Target::Format& format, GLenum storage, GLenum attachment) {
    Renderbuffer buffer = Renderbuffer::create();
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples, storage, format.size.x, format.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    return buffer;
}

/// Of one level, linearly filtered and clamped.
Texture attachTexture(Extent size, GLenum storage, bool array) {
    Texture texture = Texture::create();
    const bool depth = storage == kDepthFormat;
    const GLenum kind = array ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    glBindTexture(kind, texture.name());
    glTexParameteri(kind, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (array) {
        glTexImage3D(kind, 0, static_cast<GLint>(storage), size.x, size.y, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), 0, 0);
    } else {
        glTexImage2D(kind, 0, static_cast<GLint>(storage), size.x, size.y, 0, depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                     depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, kind, texture.name(),
                               0);
    }
    return texture;
}

/// A driver that is out of memory may still call the framebuffer complete.
bool isUsable() {
    return glGetError() != GL_OUT_OF_MEMORY && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

void Target::prepare(const Format& format) {
    if (!tryToPrepare(format)) {
        throw Error(fmt::format("the graphics driver cannot draw a picture of {}x{}; try a smaller size, scale or MSAA",
                                format.size.x, format.size.y));
    }
}

bool Target::tryToPrepare(const Format& format) {
    if (format == format_) {
        return true;
    }
    *this = {};
    textures_ = Framebuffer::create();
    glBindFramebuffer(GL_FRAMEBUFFER, textures_.name());
    color_ = attachTexture(format.size, format.color, format.array);
    if (format.depth) {
        depth_ = attachTexture(format.size, kDepthFormat, false);
    }
    bool usable = isUsable();

    if (usable && format.samples > 1) {
        sampled_ = Framebuffer::create();
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
        sampledColor_ = attachSampled(format, format.color, GL_COLOR_ATTACHMENT0);
        if (format.depth) {
            sampledDepth_ = attachSampled(format, kDepthFormat, GL_DEPTH_ATTACHMENT);
        }
        usable = isUsable();
    }
    format_ = format;
    if (!usable) {
        *this = {};
    }
    return usable;
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_ ? sampled_.name() : textures_.name());
    glViewport(0, 0, format_.size.x, format_.size.y);
}

void Target::resolve(GLbitfield buffers) const {
    if (sampled_) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_.name());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, textures_.name());
        glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, buffers, GL_NEAREST);
    }
}

Image Target::read() const {
    Image image(size());
    bindForReading();
    glReadPixels(0, 0, size().x, size().y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    image.flipVertically();
    return image;
}

} // namespace ageview::render::gl
