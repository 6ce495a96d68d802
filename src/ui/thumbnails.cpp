#include "ui/thumbnails.h"

#include "base/stopwatch.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/timing.h"

namespace ageview::ui {
namespace {

constexpr int kThumbnailSide = 192;

/// Over a checkerboard, so that it can have round corners.
Image thumbnailOf(const format::Texels& face) {
    std::size_t level = 0;
    while (level + 1 < face.levels.size() && maxComponent(vec3(face.levels[level].size, 0)) > kThumbnailSide) {
        ++level;
    }
    const Image stored = face.image(level);
    const int longest = std::max(stored.size.x, stored.size.y);
    Image image = resized(stored, glm::max(stored.size * kThumbnailSide / longest, 1));
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const vec4 texel = vec4(image.at(x, y)) / 255.0F;
            const vec3 behind((x / 16 + y / 16) % 2 == 0 ? 0.24F : 0.34F);
            image.at(x, y) = toRgba({glm::mix(behind, vec3(texel), texel.a), 1});
        }
    }
    return image;
}

} // namespace

void Thumbnails::draw(const Rect& rect, render::Preview& preview, const std::function<Image()>& make) {
    constexpr double kMillisecondsPerFrame = 12;
    fill(rect, palette::kWell, 6_px);
    if (std::exchange(frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) {
        millisecondsInFrame_ = 0;
    }
    if (!ImGui::IsRectVisible(toIm(rect.min), toIm(rect.max))) {
        return;
    }
    if (preview.size() == Extent(0)) {
        if (millisecondsInFrame_ > kMillisecondsPerFrame) {
            return wakeIn(0);
        }
        const Stopwatch watch;
        try {
            preview = render::Preview(make());
        } catch (const Error&) {
            preview = render::Preview(Image({1, 1}, Rgba(0))); // The texture view says why.
        }
        millisecondsInFrame_ += watch.milliseconds();
    }
    fillWithImage(rect, preview.name(), preview.size(), 6_px);
}

void Thumbnails::drawTexture(const Rect& rect, Picture& picture, scene::TextureId id) {
    constexpr std::size_t kMostKept = 600;
    // Not once this frame has drawn one.
    if (textures_.size() > kMostKept && frame_ != ImGui::GetFrameCount()) {
        textures_.clear();
    }
    draw(rect, textures_[id], [&] { return thumbnailOf(picture.renderer.facesOf(id).front()); });
}

void Thumbnails::drawPlace(const Rect& rect, Picture& picture, const viewer::Document& document,
                           const plan::Camera& camera) {
    auto place = std::ranges::find(places_, camera, [](const auto& each) { return each.first; });
    place = place == places_.end() ? places_.emplace(place, camera, render::Preview()) : place;
    draw(rect, place->second, [&] { return picture.photograph(document, camera, {128, 72}); });
}

} // namespace ageview::ui
