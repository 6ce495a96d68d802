#include "ui/panels/texture_grid.h"

#include "base/text.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {

void TextureGrid::draw(Workspace& workspace) {
    const scene::Scene& scene = workspace.document().scene;
    textField("##Search textures", filter_, "Search by name");
    std::vector<scene::TextureId> shown;
    for (const scene::TextureId id : scene.textures.ids()) {
        if (containsIgnoringCase(scene.textures[id].origin.name, filter_)) {
            shown.push_back(id);
        }
    }
    if (shown.empty()) {
        wrapped(filter_.empty() ? "The loaded pages have no textures." : "Nothing matches.", palette::kMuted);
        return;
    }

    ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = ImGui::GetContentRegionAvail().x;
    const auto columns = static_cast<std::size_t>(std::max(width / scaled(92), 1.0F));
    const float side = std::max(std::floor(width / static_cast<float>(columns) - gap), 1.0F);
    visibleRows((shown.size() + columns - 1) / columns, [&](std::size_t line) {
        for (std::size_t i = line * columns; i < std::min(shown.size(), (line + 1) * columns); ++i) {
            if (i % columns > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(static_cast<int>(i));
            ImGui::BeginGroup();
            thumbnails_.draw(workspace, shown[i], side);
            drawFitted(fromIm(ImGui::GetCursorScreenPos()) - vec2(0, scaled(3)), side,
                       scene.textures[shown[i]].origin.name, palette::kMuted);
            ImGui::Dummy({side, ImGui::GetTextLineHeight()});
            ImGui::EndGroup();
            ImGui::PopID();
        }
    });
    ImGui::EndChild();
}

} // namespace ageview::ui
