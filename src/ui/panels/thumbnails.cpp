#include "ui/panels/thumbnails.h"

#include "base/stopwatch.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

constexpr int kThumbnailSide = 192;
constexpr double kMillisecondsPerFrame = 12;

/// One that cannot be read is left blank; the texture view says why.
Image thumbnailOf(const Picture& picture, scene::TextureId id) {
    try {
        const format::Texels face = picture.renderer.facesOf(id).front();
        std::size_t level = 0;
        while (level + 1 < face.levels.size() && maxComponent(vec3(face.levels[level].size, 0)) > kThumbnailSide) {
            ++level;
        }
        const Image image = face.image(level);
        const int shrink = 1 + (std::max(image.size.x, image.size.y) - 1) / kThumbnailSide;
        return resized(image, glm::max(image.size / shrink, 1));
    } catch (const Error&) {
        return Image({1, 1}, Rgba(0));
    }
}

} // namespace

void drawCheckerboard(vec2 min, vec2 max, float square) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    min = glm::max(min, fromIm(list->GetClipRectMin()));
    max = glm::min(max, fromIm(list->GetClipRectMax()));
    list->AddRectFilled(toIm(min), toIm(max), IM_COL32(86, 86, 86, 255));
    const Extent count = glm::ceil((max - min) / square);
    for (int y = 0; y < count.y; ++y) {
        for (int x = y % 2; x < count.x; x += 2) {
            const vec2 corner = min + vec2(x, y) * square;
            list->AddRectFilled(toIm(corner), toIm(glm::min(corner + square, max)), IM_COL32(124, 124, 124, 255));
        }
    }
}

void Thumbnails::draw(Workspace& workspace, scene::TextureId id, float side) {
    const scene::Texture& texture = workspace.document().scene.textures[id];
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos());
    if (ImGui::InvisibleButton("thumbnail", {side, side})) {
        workspace.reveal(id);
        workspace.screen.viewedTexture = id;
    }
    nameControl("Thumbnail of " + texture.origin.name);
    tooltip(fmt::format("{}: {} × {}, {}. Click to view it.", texture.origin.name, texture.size().x, texture.size().y,
                        texture.formatName()));
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(toIm(corner), toIm(corner + side), palette::kWell);

    if (std::exchange(frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) {
        millisecondsInFrame_ = 0;
    }
    if (!previews_.contains(id)) {
        workspace.needsFrame = true;
        if (millisecondsInFrame_ > kMillisecondsPerFrame) {
            return;
        }
        const Stopwatch watch;
        previews_[id] = render::Preview(thumbnailOf(*workspace.picture, id));
        millisecondsInFrame_ += watch.milliseconds();
    }
    const render::Preview& preview = previews_[id];
    const vec2 size = vec2(preview.size()) * side / maxComponent(vec3(preview.size(), 0));
    const vec2 min = glm::floor(corner + (side - size) / 2.0F);
    drawCheckerboard(min, min + size, scaled(8));
    list->AddImage(textureId(preview.name()), toIm(min), toIm(min + size));
    if (ImGui::IsItemHovered() || workspace.document().selection.current() == Subject(id)) {
        list->AddRect(toIm(corner), toIm(corner + side), palette::kAccent, 0, 0, scaled(1));
    }
}

} // namespace ageview::ui
