#pragma once

#include "base/image.h"
#include "render/gl/handle.h"

namespace ageview::render::gl {

/// An offscreen framebuffer whose colour, and depth if it has any, end up in textures.
class Target {
public:
    struct Format {
        Extent size{0};
        GLenum color = GL_RGBA8;
        bool depth = false;
        int samples = 1;
        bool array = false; ///< The colour texture is an array of one, as a material's stage samples.

        bool operator==(const Format&) const = default;
    };

    /// Makes it anew if the format has changed. Throws Error if the driver cannot provide it.
    void prepare(const Format& format);
    /// The same, but returns false, and then holds no memory.
    bool tryToPrepare(const Format& format);

    /// Directs drawing to all of it.
    void bind() const;

    /// Brings the textures up to date with what has been drawn. Needed only with several samples.
    void resolve(GLbitfield buffers = GL_COLOR_BUFFER_BIT) const;

    /// Directs reading to the textures.
    void bindForReading() const { glBindFramebuffer(GL_READ_FRAMEBUFFER, textures_.name()); }
    [[nodiscard]] Image read() const;

    [[nodiscard]] Extent size() const { return format_.size; }
    [[nodiscard]] GLuint colorTexture() const { return color_.name(); }
    [[nodiscard]] GLuint depthTexture() const { return depth_.name(); }

private:
    Format format_;
    Texture color_;
    Texture depth_;
    Framebuffer textures_;
    Renderbuffer sampledColor_;
    Renderbuffer sampledDepth_;
    Framebuffer sampled_;
};

} // namespace ageview::render::gl
