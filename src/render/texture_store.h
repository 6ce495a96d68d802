#pragma once

#include "plan/view_plan.h"
#include "render/device.h"
#include "render/movie_player.h"
#include "render/time_budget.h"

namespace ageview::render {

/// The GL target of each face of a cube, in stored order.
inline constexpr std::array<GLenum, 6> kCubeFaces{GL_TEXTURE_CUBE_MAP_NEGATIVE_X, GL_TEXTURE_CUBE_MAP_POSITIVE_X,
                                                  GL_TEXTURE_CUBE_MAP_POSITIVE_Z, GL_TEXTURE_CUBE_MAP_NEGATIVE_Z,
                                                  GL_TEXTURE_CUBE_MAP_POSITIVE_Y, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y};

/// A scene's textures on the GPU, each read from its page when first drawn, and again when a larger level is
/// needed. No copy is kept. One that is not a cube is an array of one, so that the same shader can sample it or its
/// mip tail.
class TextureStore {
public:
    struct Layer {
        GLuint texture = 0;
        std::uint32_t number = 0;
    };

    TextureStore(const scene::Scene& scene, const plan::MipTails& tails, const Device& device);

    /// Loads what the plan needs and is not loaded yet. One that cannot be read becomes white, and a problem.
    void prepare(const plan::ViewPlan& plan, TimeBudget& budget);

    /// Gives a movie's texture this frame, or an earlier one if the time runs out. A damaged movie gives way to its
    /// stand-in, and is a problem.
    void showFrame(scene::TextureId id, int frame, TimeBudget& budget);

    /// Until it is loaded a smaller level stands in, or else a half-clear grey.
    [[nodiscard]] Layer own(scene::TextureId id) const;
    /// The array that holds its tail, which is grey until it is loaded.
    [[nodiscard]] GLuint tailArray(scene::TextureId id) const;
    /// How many of the plan's textures are still to be loaded, movies apart.
    [[nodiscard]] std::size_t countMissing(const plan::ViewPlan& plan) const;
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    static constexpr std::size_t kNotRead = std::numeric_limits<std::size_t>::max();

    struct Showing {
        std::unique_ptr<MoviePlayer> player; ///< Null once it has failed.
        std::optional<int> frame;
    };

    [[nodiscard]] bool lacks(const plan::TextureUse& use) const {
        return firstLevels_[use.id] > use.firstLevel && !scene_.textures[use.id].movie();
    }
    [[nodiscard]] bool lacksTail(scene::TextureId id) const { return tails_.places[id].array && !hasTail_[id]; }
    void load(std::span<const plan::TextureUse> batch);
    void loadTails(std::span<const scene::TextureId> batch);
    void report(scene::TextureId id, const std::string& fault);

    const scene::Scene& scene_;
    const plan::MipTails& tails_;
    const Device& device_;
    bool decompress_;
    std::vector<gl::Texture> tailArrays_;
    Table<bool, scene::Texture> hasTail_;
    std::set<scene::TextureId> unreadable_;
    std::vector<gl::Texture> textures_;
    Table<std::size_t, scene::Texture> firstLevels_; ///< The largest that each has been read from.
    std::map<scene::TextureId, Showing> movies_;
    gl::Texture standIn_;
    gl::Texture cubeStandIn_;
    Problems problems_;
};

} // namespace ageview::render
