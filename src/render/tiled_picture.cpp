#include "render/tiled_picture.h"

namespace ageview::render {

void TiledPicture::drawNextTile(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                                const plan::Settings& settings) {
    const Extent corner = tileSide_ * Extent(next_ % tiles_.x, next_ / tiles_.x);
    const Extent size = glm::min(image_.size - corner, tileSide_);
    renderer.draw(renderer.plan(pose, {camera, settings, image_.size, plan::cropTo(corner, size, image_.size)}), size);
    const Image tile = renderer.picture().read();
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(&tile.at(0, y), size.x, &image_.at(corner.x, corner.y + y));
    }
    ++next_;
}

Image drawInTiles(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                  const plan::Settings& settings, Extent size) {
    TiledPicture picture(size, settings);
    while (!picture.done()) {
        picture.drawNextTile(renderer, pose, camera, settings);
    }
    return std::move(picture).image();
}

} // namespace ageview::render
