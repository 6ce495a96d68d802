#include "inspect/figures.h"
#include "ui/drawer/tabs.h"
#include "ui/menus/menus.h"
#include "ui/panels/outliner.h"
#include "ui/things.h"
#include "ui/widgets/focus.h"

namespace ageview::ui {
namespace {

std::set<scene::TextureId> texturesOf(const scene::Scene& scene, const viewer::Selected& selected) {
    if (const Subject main = selected.main();
        std::holds_alternative<scene::TextureId>(main) || std::holds_alternative<scene::PageId>(main)) {
        return std::holds_alternative<scene::PageId>(main) ? std::set<scene::TextureId>()
                                                           : std::set{std::get<scene::TextureId>(main)};
    }
    if (selected.layer) {
        return {scene.layers[selected.layer].texture};
    }
    std::set<scene::TextureId> textures;
    for (const scene::SpanId span : inspect::spansOfAll(scene, selected.subjects)) {
        const scene::MaterialId material = scene.spans[span].material;
        for (const scene::Pass& pass :
             material ? std::span(scene.materials[material].passes) : std::span<const scene::Pass>()) {
            std::ranges::transform(pass.stages, std::inserter(textures, textures.end()), &scene::Stage::texture);
        }
    }
    return textures;
}

void drawTextureCard(Workspace& workspace, Rect card, scene::TextureId id, bool marked) {
    const scene::Texture& texture = workspace.scene().textures[id];
    const Touch state = touch("Thumbnail of " + texture.origin.name, card);
    drawText(card.cutBottom(17_px), inspect::extentText(texture.size()), kCaption);
    const bool cut = drawText(card.cutBottom(17_px), texture.origin.name,
                              {marked ? palette::kAccent : palette::kText, Font::Caption});
    card.cutBottom(6_px);
    workspace.thumbnails->drawTexture(card, *workspace.picture, id);
    if (marked || state.hovered) {
        stroke({card.min - 2_px, card.max + 2_px}, marked ? palette::kAccent : palette::kMuted, 8_px, 2_px);
    }
    if (state.lingers && cut) {
        tooltip(texture.origin.name);
    }
    if (state || (state.arrived && workspace.document().viewedTexture)) {
        giveKeysToPanels(true);
        openTexture(workspace, id);
    } else if (state.rightClicked) {
        openThingMenu(workspace, id, atPointer());
    }
}

} // namespace

void TexturesTab::draw(Workspace& workspace, const Rect& area) {
    const std::vector<scene::TextureId>& shown = workspace.catalog->textures(workspace.screen.filter);
    if (shown.empty()) {
        return workspace.scene().textures.empty()
                   ? void(emptyState(area, Icon::Texture, "The loaded pages have no textures."))
                   : drawNoMatches(workspace, area);
    }
    const scene::TextureId viewed = workspace.document().viewedTexture;
    const std::set<scene::TextureId>& used = selected_.get(workspace.viewer.documentCount(), workspace.selected(), [&] {
        followed_.reset();
        return texturesOf(workspace.scene(), workspace.selected());
    });
    const auto isMarked = [&](scene::TextureId id) { return viewed ? id == viewed : used.contains(id); };
    scrolling("grid", area, 12_px, [&] {
        const float width = nextRow(0).width() + 9_px;
        const auto columns = static_cast<std::size_t>(std::max(width / 104_px, 1.0F));
        const float pitch = std::floor(width / static_cast<float>(columns));
        const float height = std::min(138_px, std::max(area.height() - 1, 100_px));
        if (std::exchange(followed_, viewed) != viewed && std::ranges::any_of(shown, isMarked)) {
            scrollToRow((std::ranges::find_if(shown, isMarked) - shown.begin()) / columns, height);
        }
        visibleRows((shown.size() + columns - 1) / columns, height, [&](std::size_t line, Rect row) {
            row.cutTop(11_px);
            row.cutBottom(6_px);
            for (std::size_t i = line * columns; i < std::min(shown.size(), (line + 1) * columns); ++i) {
                ImGui::PushID(static_cast<int>(i));
                drawTextureCard(workspace, row.cutLeft(pitch).cutLeft(pitch - 9_px), shown[i], isMarked(shown[i]));
                ImGui::PopID();
            }
        });
    });
}

} // namespace ageview::ui
