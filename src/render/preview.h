#pragma once

#include "base/image.h"
#include "render/gl/handle.h"

namespace ageview::render {

/// A picture on the GPU for the interface to show.
class Preview {
public:
    enum class Magnified { Square, Smooth };

    Preview() = default;
    explicit Preview(const Image& image, Magnified magnified = Magnified::Square);

    [[nodiscard]] GLuint name() const { return texture_.name(); }
    [[nodiscard]] Extent size() const { return size_; }

private:
    gl::Texture texture_;
    Extent size_{0};
};

} // namespace ageview::render
