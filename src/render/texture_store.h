#pragma once

#include "render/device.h"
#include "render/time_budget.h"
#include "scene/scene.h"

namespace ageview::render {

/// The GL target of each face of a cube, in stored order.
inline constexpr std::array<GLenum, 6> kCubeFaces{GL_TEXTURE_CUBE_MAP_NEGATIVE_X, GL_TEXTURE_CUBE_MAP_POSITIVE_X,
                                                  GL_TEXTURE_CUBE_MAP_POSITIVE_Z, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z,
                                                  GL_TEXTURE_CUBE_MAP_POSITIVE_Y, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y};

/// A scene's textures on the GPU, each read from its page when first drawn. No copy is kept.
class TextureStore {
public:
    TextureStore(const scene::Scene& scene, const Device& device);

    /// Loads those that are not loaded yet. One that cannot be read becomes white, and a problem.
    void prepare(std::span<const scene::TextureId> wanted, TimeBudget& budget);

    /// One that is not loaded yet is a half-clear grey.
    [[nodiscard]] GLuint name(scene::TextureId id) const;
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    void load(std::span<const scene::TextureId> batch);

    const scene::Scene& scene_;
    const Device& device_;
    std::vector<gl::Texture> textures_;
    gl::Texture standIn_;
    gl::Texture cubeStandIn_;
    Problems problems_;
};

} // namespace ageview::render
