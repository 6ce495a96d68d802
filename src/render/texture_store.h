#pragma once

#include "render/device.h"
#include "render/movie_player.h"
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

    /// Gives a movie's texture this frame, or an earlier one if the time runs out. A damaged movie gives way to its
    /// stand-in, and is a problem.
    void showFrame(scene::TextureId id, int frame, TimeBudget& budget);

    /// One that is not loaded yet is a half-clear grey.
    [[nodiscard]] GLuint name(scene::TextureId id) const;
    [[nodiscard]] bool isLoaded(scene::TextureId id) const { return static_cast<bool>(textures_[id.index]); }
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    struct Showing {
        std::unique_ptr<MoviePlayer> player; ///< Null once it has failed.
        std::optional<int> frame;
    };

    void load(std::span<const scene::TextureId> batch);

    const scene::Scene& scene_;
    const Device& device_;
    std::vector<gl::Texture> textures_;
    std::map<scene::TextureId, Showing> movies_;
    gl::Texture standIn_;
    gl::Texture cubeStandIn_;
    Problems problems_;
};

} // namespace ageview::render
