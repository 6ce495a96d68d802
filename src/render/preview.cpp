#include "render/preview.h"

namespace ageview::render {

Preview::Preview(const Image& image, Magnified magnified) : texture_(gl::Texture::create()), size_(image.size) {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnified == Magnified::Square ? GL_NEAREST : GL_LINEAR);
}

} // namespace ageview::render
