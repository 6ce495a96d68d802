#include "render/tiled_picture.h"

namespace ageview::render {

int TiledPicture::tileSideFor(const plan::Settings& settings) {
    constexpr float kMostBytes = 256 << 20;
    constexpr int kStep = 64;
    // Each sample has 8 bytes of colour and 4 of depth, and so has each pixel that they are resolved to.
    const int samples = settings.msaa.value_or(Device::kSamplesOnCard);
    const float bytes = 4 + 12 * static_cast<float>(samples > 1 ? samples + 1 : 1) * settings.scale * settings.scale;
    return std::min(static_cast<int>(std::sqrt(kMostBytes / bytes)) / kStep * kStep, 4096);
}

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
