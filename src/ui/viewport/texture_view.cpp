#include "ui/viewport/texture_view.h"

#include "inspect/figures.h"
#include "ui/bar.h"
#include "ui/menus/menu_rows.h"
#include "ui/saving.h"
#include "ui/steering.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr std::array kChannels{"RGBA", "RGB", "R", "G", "B", "A"};
constexpr std::array kCubeFaceNames{"Left (−X)", "Right (+X)", "Front (+Y)", "Back (−Y)", "Top (+Z)", "Bottom (−Z)"};

Image withChannel(Image image, int channel) {
    for (Rgba& pixel : image.pixels) {
        if (channel > 0) {
            pixel = {channel == 1 ? glm::u8vec3(pixel) : glm::u8vec3(pixel[channel - 2]), 255};
        }
    }
    return image;
}

/// Where the layout reaches beyond the texture, that is repeated, faintly.
void drawRepeats(const Rect& area, const Rect& placed, const render::Preview& preview,
                 const inspect::UvLayout& layout) {
    const Rect seen = area.within({placed.min + glm::floor(layout.min + 0.01F) * placed.size(),
                                   placed.min + glm::ceil(layout.max - 0.01F) * placed.size()});
    if (!seen.empty()) {
        ImGui::GetWindowDrawList()->AddImage(
            textureId(preview.name()), toIm(seen.min), toIm(seen.max), toIm((seen.min - placed.min) / placed.size()),
            toIm((seen.max - placed.min) / placed.size()), palette::faint(IM_COL32_WHITE, 0.3F));
    }
}

void drawUvEdges(const Rect& area, const Rect& placed, const inspect::UvLayout& layout) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (const auto& [color, width] : {std::pair(IM_COL32(0, 0, 0, 110), 2.5F), {palette::kAccent, 1.0F}}) {
        for (const auto& [from, to] : layout.edges) {
            const vec2 a = placed.min + from * placed.size();
            const vec2 b = placed.min + to * placed.size();
            if (!area.within({glm::min(a, b) - 1.0F, glm::max(a, b) + 1.0F}).empty()) {
                list->AddLine(toIm(a), toIm(b), color, width * interfaceScale());
            }
        }
    }
}

} // namespace

void stepTexture(Workspace& workspace, int direction) {
    const std::vector<scene::TextureId>& order = workspace.catalog->textures(workspace.screen.filter);
    if (order.empty()) {
        return;
    }
    const std::ptrdiff_t count = std::ssize(order);
    const std::ptrdiff_t present = std::ranges::find(order, workspace.document().viewedTexture) - order.begin();
    const scene::TextureId next = order[present == count ? 0 : (present + direction + count) % count];
    if (std::holds_alternative<scene::TextureId>(workspace.selected().main())) {
        workspace.run(command::Select{next});
    }
    workspace.run(command::ViewTexture{next});
}

bool& TextureView::showsLayout(const Workspace& workspace) {
    return std::holds_alternative<scene::TextureId>(workspace.selected().main()) ? showsLayoutOfUsers_ : showsLayout_;
}

const TextureView::Loaded& TextureView::load(Workspace& workspace) {
    const scene::TextureId id = workspace.document().viewedTexture;
    const Loaded& loaded = loaded_.get(workspace.viewer.documentCount(), id, [&] {
        try {
            return Loaded{workspace.picture->renderer.facesOf(id)};
        } catch (const Error& error) {
            return Loaded{{}, error.what()};
        }
    });
    // By name, so that a reload keeps the view of it.
    if (const std::string& name = workspace.scene().textures[id].origin.name; std::exchange(name_, name) != name) {
        face_ = level_ = 0;
        zoom_.reset();
        offset_ = vec2(0);
    }
    if (!loaded.faces.empty()) {
        face_ = std::min(face_, loaded.faces.size() - 1);
        level_ = std::min(level_, loaded.faces[face_].levels.size() - 1);
    }
    return loaded;
}

void TextureView::drawNameBar(Workspace& workspace, Rect& row) {
    const scene::TextureId id = workspace.document().viewedTexture;
    Bar bar(workspace, 28_px, 0);
    bar.add({"Close the texture", Icon::Back, "", "Esc"},
            [](Workspace& w, const Rect&) { w.run(command::ViewTexture()); });
    bar.add({.name = "Select the texture", .label = name_, .font = Font::Heading},
            [id](Workspace& w, const Rect&) { w.reveal(id); });
    bar.separate();
    bar.add(ActionId::PreviousTexture);
    bar.add(ActionId::NextTexture);
    row.min.x = bar.drawFloating("Texture name", row, vec2(0), 2_px, 8_px).max.x + 8_px;
}

void TextureView::drawTools(Workspace& workspace, const Loaded& loaded, const Rect& row) {
    std::vector<std::string> levels;
    for (const format::Level& level : loaded.faces[face_].levels) {
        levels.push_back(fmt::format("Level {}: {}", levels.size(), inspect::extentText(level.size)));
    }
    Bar bar(workspace, 28_px, 2_px);
    const auto choice = [&]<class Index>(const char* name, const std::string& label,
                                         const std::vector<std::string>& entries, Index& index) {
        bar.add({.name = name, .label = label, .opensMenu = true}, [entries, &index](Workspace& w, const Rect& at) {
            openChoice(
                w, at, 210_px, entries.size(),
                [entries, &index](Workspace&, std::size_t i) {
                    return MenuItem{.label = entries[i], .on = static_cast<Index>(i) == index};
                },
                [&index](Workspace&, std::size_t i) { index = static_cast<Index>(i); });
        });
    };
    choice("Channels", kChannels[channel_], {kChannels.begin(), kChannels.end()}, channel_);
    choice("Mip level", fmt::format("Level {}", level_), levels, level_);
    if (loaded.faces.size() > 1) {
        choice("Cube face", kCubeFaceNames[face_], {kCubeFaceNames.begin(), kCubeFaceNames.end()}, face_);
    }
    bar.separate();
    bar.add({.name = "UV layout", .icon = Icon::Wire, .on = showsLayout(workspace)},
            [this](Workspace& w, const Rect&) { showsLayout(w) = !showsLayout(w); });
    bar.add({.name = "Checkerboard", .icon = Icon::Checkerboard, .on = checkerboard_},
            [this](Workspace&, const Rect&) { checkerboard_ = !checkerboard_; });
    bar.add({zoom_ ? "Fit" : "One texel to a pixel", zoom_ ? Icon::Fit : Icon::Search},
            [this](Workspace&, const Rect&) {
                zoom_ = zoom_ ? std::nullopt : std::optional(1 / ImGui::GetIO().DisplayFramebufferScale.x);
                offset_ = vec2(0);
            });
    bar.add({.name = "Export the texture…", .icon = Icon::Export, .enabled = !workspace.job},
            [](Workspace& w, const Rect&) { exportAs(w, {w.document().viewedTexture}); });
    bar.drawFloating("Texture tools", row, {1, 0}, 2_px, 8_px);
}

Rect TextureView::moveAndZoom(const Workspace& workspace, const Rect& area, const Rect& room, vec2 texels) {
    const ImGuiIO& io = ImGui::GetIO();
    const Touch state = touchCanvas("Texture canvas", area);
    hovered_ = state.hovered;
    const viewer::Steering keys = steeringOf(workspace);
    offset_ += 600_px * keys.seconds * vec2(-keys.move.x, keys.move.y) +
               (state.held && !ImGui::IsItemActivated() ? fromIm(io.MouseDelta) : vec2(0));
    if (keys.move != vec3(0)) {
        wakeIn(0);
    }
    float zoom = zoom_.value_or(std::max(std::min(room.width() / texels.x, room.height() / texels.y), 1e-3F));
    if (const float steps = (state.hovered ? io.MouseWheel : 0) + 6 * keys.seconds * keys.move.z; steps != 0) {
        const vec2 fixed = io.MouseWheel != 0 ? fromIm(io.MousePos) - room.center() : vec2(0);
        zoom_ = std::clamp(zoom * std::pow(1.25F, steps), 0.005F, 2000.0F);
        offset_ = fixed + (offset_ - fixed) * *zoom_ / std::exchange(zoom, *zoom_);
    }
    return Rect::at(glm::floor(room.center() - texels * zoom / 2.0F + offset_), texels * zoom);
}

void TextureView::drawReadout(const Workspace& workspace, const Rect& row, const Rect& placed, const Image& image,
                              const inspect::UvLayout& layout) {
    const scene::Texture& texture = workspace.scene().textures[workspace.document().viewedTexture];
    const vec2 uv = (fromIm(ImGui::GetMousePos()) - placed.min) / placed.size();
    const bool onTexel = hovered_ && glm::floor(uv) == vec2(0);
    const Extent texel = onTexel ? glm::min(Extent(uv * vec2(image.size)), image.size - 1) : Extent(0);
    const Rgba color = image.at(texel.x, texel.y);
    std::string text = fmt::format("{} · {} · {:.0f} %", inspect::extentText(texture.size()), texture.formatName(),
                                   100 * placed.width() / static_cast<float>(texture.size().x));
    if (onTexel) {
        text =
            fmt::format("Texel {}, {}: R {}  G {}  B {}  A {}", texel.x, texel.y, color.r, color.g, color.b, color.a);
    } else if (showsLayout(workspace)) {
        text += layout.parts == 0 ? " · The selection has no UVs on it"
                                  : fmt::format(" · {}UVs of {}", layout.cutShort ? "Some " : "",
                                                inspect::countText(layout.parts, "part"));
    }
    const Rect plate = Rect(row).cutLeft(textWidth(text, Font::Caption) + (onTexel ? 42_px : 20_px));
    // It is no window, so that the texels under it can be read too.
    fill(plate, palette::kFloat, 8_px);
    Rect rest = plate.inset(10_px, 0);
    if (onTexel) {
        drawSwatch(rest.cutLeft(22_px).cutLeft(14_px).withHeight(14_px), vec3(color) / 255.0F);
    }
    drawText(rest, text, {.font = Font::Caption, .sentence = true});
}

void TextureView::draw(Workspace& workspace, const Rect& area, Rect& free) {
    const scene::TextureId id = workspace.document().viewedTexture;
    const std::uint64_t document = workspace.viewer.documentCount();
    const Loaded& loaded = load(workspace);
    Rect row = free.cutTop(32_px);
    free.cutTop(8_px);
    Rect nameRow = Rect(row).cutLeft(loaded.faces.empty() ? row.width() : 0.45F * row.width());
    if (loaded.faces.empty()) {
        emptyState(free, Icon::Error, "This texture cannot be read: " + loaded.fault);
        return drawNameBar(workspace, nameRow);
    }
    const Shown& shown = shown_.get(document, id, face_, level_, channel_, [&] {
        const Image image = loaded.faces[face_].image(level_);
        return Shown{image, render::Preview(withChannel(image, channel_))};
    });
    const inspect::UvLayout& layout = layout_.get(document, id, workspace.selected(), [&] {
        const viewer::Selected& selected = workspace.selected();
        inspect::UvLayout ofPart =
            selected.part ? inspect::uvLayoutOf(workspace.document().pose, {selected.part}, id) : inspect::UvLayout();
        return ofPart.parts > 0 ? ofPart
                                : inspect::uvLayoutOf(workspace.document().pose,
                                                      inspect::spansOfAll(workspace.scene(), selected.subjects), id);
    });

    const Rect readout = free.cutBottom(28_px);
    free.cutBottom(8_px);
    const Rect placed = moveAndZoom(workspace, area, free, loaded.faces[face_].levels.front().size);
    if (showsLayout(workspace)) {
        drawRepeats(area, placed, shown.preview, layout);
    }
    checkerboard_ ? drawCheckerboard(placed, 14_px) : fill(placed, IM_COL32_BLACK);
    ImGui::GetWindowDrawList()->AddImage(textureId(shown.preview.name()), toIm(placed.min), toIm(placed.max));
    report("Texels", placed, Sighting::Role::Area);
    if (showsLayout(workspace)) {
        drawUvEdges(area, placed, layout);
    }
    drawReadout(workspace, readout, placed, shown.image, layout);
    drawNameBar(workspace, nameRow);
    row.min.x = nameRow.min.x;
    drawTools(workspace, loaded, row);
}

} // namespace ageview::ui
