#pragma once

#include "render/renderer.h"

namespace ageview::render {

/// A picture of any size, drawn in tiles that the driver can manage.
class TiledPicture {
public:
    static constexpr int kMaxSide = 32768;
    /// A PNG's encoder counts its bytes in 31 bits.
    static constexpr std::size_t kMaxPixels = std::size_t{16384} * 16384;

    explicit TiledPicture(Extent size, int tileSide)
        : image_(size), tileSide_(tileSide), tiles_((size + tileSide - 1) / tileSide) {}
    TiledPicture(Extent size, const plan::Settings& settings) : TiledPicture(size, tileSideFor(settings)) {}

    /// Such that a tile takes no more than 256 MB of video memory.
    static int tileSideFor(const plan::Settings& settings);

    [[nodiscard]] std::size_t tileCount() const { return areaOf(tiles_); }
    [[nodiscard]] bool done() const { return next_ == tiles_.x * tiles_.y; }

    /// Every call must be given the same view.
    void drawNextTile(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                      const plan::Settings& settings);

    [[nodiscard]] const Image& image() const& { return image_; }
    [[nodiscard]] Image image() && { return std::move(image_); }

private:
    Image image_;
    int tileSide_;
    Extent tiles_;
    int next_ = 0;
};

/// All the tiles at once.
Image drawInTiles(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                  const plan::Settings& settings, Extent size);

} // namespace ageview::render
