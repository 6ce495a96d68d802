#include "ui/panels/texture_view.h"

#include "ui/panels/thumbnails.h"
#include "ui/saving.h"
#include "ui/widgets.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr std::array<const char*, 6> kChannels{"RGBA", "RGB", "R", "G", "B", "A"};

Image withChannel(Image image, int channel) {
    for (Rgba& pixel : image.pixels) {
        if (channel > 0) {
            pixel = {channel == 1 ? glm::u8vec3(pixel) : glm::u8vec3(pixel[channel - 2]), 255};
        }
    }
    return image;
}

} // namespace

void TextureView::load(const Picture& picture, scene::TextureId id) {
    *this = {};
    loaded_ = id;
    try {
        faces_ = picture.renderer.facesOf(id);
        updatePreview();
    } catch (const Error& error) {
        fault_ = error.what();
    }
}

void TextureView::updatePreview() {
    image_ = faces_[face_].image(level_);
    preview_ = render::Preview(withChannel(image_, channel_));
}

void TextureView::drawToolbar(Workspace& workspace) {
    const scene::Texture& texture = workspace.document().scene.textures[loaded_];
    if (button("← Close", "Back to the scene (Esc)")) {
        workspace.screen.viewedTexture = {};
    }
    ImGui::SameLine();
    text(texture.origin.name);
    ImGui::SameLine();
    text(fmt::format("{} × {}, {}", texture.size().x, texture.size().y, texture.formatName()), palette::kMuted);
    if (faces_.empty()) {
        return;
    }

    const auto before = std::tuple(face_, level_, channel_);
    for (int i = 0; i < static_cast<int>(kChannels.size()); ++i) {
        channel_ = button(kChannels[i], "The channels to show", channel_ == i) ? i : channel_;
        ImGui::SameLine(0, scaled(2));
    }
    ImGui::SameLine(0, scaled(14));
    checkbox("Checkerboard", checkerboard_, "Behind what is transparent");
    std::vector<std::string> levels;
    for (const format::Level& level : faces_[face_].levels) {
        levels.push_back(fmt::format("Level {}: {} × {}", levels.size(), level.size.x, level.size.y));
    }
    ImGui::SameLine(0, scaled(14));
    ImGui::SetNextItemWidth(scaled(190));
    choice("##Level", level_, levels);
    if (faces_.size() > 1) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(scaled(130));
        choice("##Face", face_, {"Left (−X)", "Right (+X)", "Front (+Y)", "Back (−Y)", "Top (+Z)", "Bottom (−Z)"});
    }
    for (const bool fit : {true, false}) {
        ImGui::SameLine(0, scaled(fit ? 14 : 2));
        if (button(fit ? "Fit" : "1:1", fit ? "Fit it to the window" : "One texel to a pixel")) {
            zoom_ = fit ? std::nullopt : std::optional(1 / ImGui::GetIO().DisplayFramebufferScale.x);
            offset_ = vec2(0);
        }
    }
    for (const bool png : {true, false}) {
        ImGui::SameLine(0, scaled(png ? 14 : 2));
        if (button(png ? "Save PNG" : "Save DDS",
                   png ? "Save it in your Pictures folder" : "Save it with its stored blocks and mip levels")) {
            saveTexture(workspace, loaded_, png ? exports::TextureFormat::Png : exports::TextureFormat::Dds);
        }
    }
    if (before != std::tie(face_, level_, channel_)) {
        updatePreview();
    }
}

void TextureView::drawCanvas() {
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos());
    const vec2 room =
        glm::max(fromIm(ImGui::GetContentRegionAvail()) - vec2(0, ImGui::GetTextLineHeightWithSpacing()), 1.0F);
    const vec2 full = faces_[face_].levels.front().size;
    float zoom = zoom_.value_or(0.96F * std::min(room.x / full.x, room.y / full.y));

    ImGui::InvisibleButton("canvas", toIm(room), ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    nameControl("Texture canvas");
    const bool hovered = ImGui::IsItemHovered();
    const vec2 pointer = fromIm(io.MousePos) - corner - room / 2.0F;
    if (ImGui::IsItemActive()) {
        offset_ += fromIm(io.MouseDelta);
    }
    if (hovered && io.MouseWheel != 0) {
        zoom_ = std::clamp(zoom * std::pow(1.25F, io.MouseWheel), 0.02F, 2000.0F);
        offset_ = pointer + (offset_ - pointer) * *zoom_ / std::exchange(zoom, *zoom_);
    }

    const vec2 min = glm::floor(corner + (room - full * zoom) / 2.0F + offset_);
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRect(toIm(corner), toIm(corner + room), true);
    list->AddRectFilled(toIm(corner), toIm(corner + room), palette::kWell);
    if (checkerboard_) {
        drawCheckerboard(min, min + full * zoom, scaled(14));
    }
    list->AddImage(textureId(preview_.name()), toIm(min), toIm(min + full * zoom));
    list->PopClipRect();

    const vec2 uv = (fromIm(io.MousePos) - min) / (full * zoom);
    text(fmt::format("{:.0f} %", 100 * zoom), palette::kMuted);
    if (hovered && glm::floor(uv) == vec2(0)) {
        const Extent texel = glm::min(Extent(uv * vec2(image_.size)), image_.size - 1);
        const Rgba color = image_.at(texel.x, texel.y);
        ImGui::SameLine(scaled(80));
        swatch(vec3(color) / 255.0F);
        ImGui::SameLine();
        text(fmt::format("Texel {}, {}: R {}  G {}  B {}  A {}", texel.x, texel.y, color.r, color.g, color.b, color.a));
    }
}

void TextureView::draw(Workspace& workspace) {
    if (loaded_ != workspace.screen.viewedTexture) {
        load(*workspace.picture, workspace.screen.viewedTexture);
    }
    ImGui::BeginChild("texture", {0, 0}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoScrollbar |
                          ImGuiWindowFlags_NoScrollWithMouse);
    drawToolbar(workspace);
    if (faces_.empty()) {
        wrapped("This texture cannot be read: " + fault_, palette::kError);
    } else {
        drawCanvas();
    }
    ImGui::EndChild();
}

} // namespace ageview::ui
