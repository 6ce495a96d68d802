#include "ui/panels/material_section.h"

#include "inspect/describe.h"
#include "inspect/figures.h"
#include "ui/menus/menus.h"
#include "ui/panels/property_rows.h"
#include "ui/things.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

bool isShownAlone(const Workspace& workspace, scene::LayerId layer) {
    const std::optional<viewer::Isolation>& isolation = workspace.document().visibility.isolation;
    return isolation && isolation->layer == layer;
}

void showLayerAlone(Workspace& workspace, scene::SpanId part, scene::LayerId layer) {
    const std::optional<viewer::Isolation>& isolation = workspace.document().visibility.isolation;
    if (!isolation || !isolation->parts.contains(part)) {
        workspace.run(command::Isolate{{inspect::ownerOf(workspace.scene(), part)}});
    }
    workspace.run(command::Narrow{part, isShownAlone(workspace, layer) ? scene::LayerId() : layer});
}

/// While one layer is shown alone, that follows.
void chooseLayer(Workspace& workspace, scene::SpanId part, scene::LayerId layer) {
    const std::optional<viewer::Isolation>& isolation = workspace.document().visibility.isolation;
    workspace.run(isolation && isolation->layer && part && isolation->part == part
                      ? viewer::Command(command::Narrow{part, layer})
                      : command::SelectLayer{part, layer});
}

void drawLayerCard(Workspace& workspace, scene::LayerId id, scene::SpanId part, bool chosen) {
    const scene::Layer& layer = workspace.scene().layers[id];
    const Rect card = nextRow(56_px).cutTop(52_px);
    fill(card, palette::kRaised, 8_px);
    fill(card, chosen ? palette::faint(palette::kAccent, 0.1F) : 0, 8_px);
    Rect rest = card.inset(6_px, 6_px);
    const Rect picture = rest.cutLeft(40_px);
    if (layer.texture) {
        workspace.thumbnails->drawTexture(picture, *workspace.picture, layer.texture);
        const std::string& name = workspace.scene().textures[layer.texture].origin.name;
        if (const Touch state = touch("Thumbnail of " + name, picture); state) {
            chooseLayer(workspace, part, id);
            openTexture(workspace, layer.texture);
        } else if (state.rightClicked) {
            openThingMenu(workspace, layer.texture, atPointer());
        } else if (state.lingers) {
            tooltip(name, "Open it, with the UV layout");
        }
    } else {
        fill(picture, palette::kWell, 6_px);
        drawIcon(picture, layer.missingTexture.empty() ? Icon::Layer : Icon::Warning,
                 layer.missingTexture.empty() ? palette::kMuted : palette::kWarn);
    }
    rest.cutLeft(10_px);
    if (part &&
        button(rest.cutRight(28_px).withHeight(28_px),
               {.name = "Show only " + layer.origin.name, .icon = Icon::Isolate, .on = isShownAlone(workspace, id)})) {
        showLayerAlone(workspace, part, id);
    }
    Rect namePlace = rest.cutTop(21_px);
    thingLink(workspace, namePlace, id);
    const bool isLightmap = (layer.flags.misc & format::misc::kLightMap) != 0;
    drawText(rest,
             (isLightmap ? "Lightmap · " : "") + (layer.texture
                                                      ? textureSummary(workspace.scene().textures[layer.texture])
                                                  : layer.missingTexture.empty() ? "No texture"
                                                                                 : "Its texture is missing"),
             {.color = palette::kMuted, .font = Font::Caption, .sentence = true});
    const bool byKeys = touch("Choose " + layer.origin.name, rest, Sighting::Role::Area).pressed;
    if (touch("Card of " + layer.origin.name, card, Sighting::Role::Area, false) || byKeys) {
        chooseLayer(workspace, part, id);
    }
}

} // namespace

std::string textureSummary(const scene::Texture& texture) {
    const format::Bitmap* bitmap = texture.bitmap();
    return fmt::format("{} · {}{}", inspect::extentText(texture.size()), texture.formatName(),
                       bitmap ? " · " + inspect::countText(bitmap->faces.front().levelCount, "level") : "");
}

void drawLayers(Workspace& workspace, scene::MaterialId material, scene::SpanId part) {
    const scene::Material& source = workspace.scene().materials[material];
    const std::vector<scene::LayerId> layers = inspect::layersOf(source);
    if (layers.empty()) {
        return paragraph("None of its layers could be found.", {palette::kMuted});
    }
    const scene::LayerId chosen = source.has(workspace.selected().layer) ? workspace.selected().layer : layers.front();
    for (int id = 0; const scene::LayerId layer : layers) {
        ImGui::PushID(id++);
        drawLayerCard(workspace, layer, part, layer == chosen && layers.size() > 1);
        ImGui::PopID();
    }
    if (layers.size() > 1) {
        drawText(nextRow(22_px), workspace.scene().layers[chosen].origin.name, {palette::kAccent, Font::Caption});
    }
    drawFacts(workspace,
              inspect::describeLayerBriefly(chosen, material, workspace.document().pose, workspace.picture->plan()));
    nextRow(6_px);
}

void drawLoneLayer(Workspace& workspace, scene::LayerId layer) {
    const std::vector<scene::SpanId>& users = workspace.catalog->spansOf(layer);
    const scene::MaterialId material =
        users.empty() ? scene::MaterialId() : workspace.scene().spans[users.front()].material;
    drawLayerCard(workspace, layer, {}, false);
    drawFacts(workspace, inspect::describeLayer(layer, material, workspace.document().pose, workspace.picture->plan()));
    nextRow(6_px);
}

} // namespace ageview::ui
