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

Texture attachTexture(Extent size, GLenum storage, GLenum attachment) {
    Texture texture = blankTexture(size, storage);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.name(), 0);
    return texture;
}

/// A driver that is out of memory may still call the framebuffer complete.
bool isUsable() {
    return glGetError() != GL_OUT_OF_MEMORY && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

Texture blankTexture(Extent size, GLenum format) {
    Texture texture = Texture::create();
    const bool depth = format == kDepthFormat;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, nullptr);
    return texture;
}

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
    color_ = attachTexture(format.size, format.color, GL_COLOR_ATTACHMENT0);
    if (format.depth) {
        depth_ = attachTexture(format.size, kDepthFormat, GL_DEPTH_ATTACHMENT);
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
