#include "ui/panels/journal_view.h"

#include "base/text.h"
#include "ui/widgets.h"

namespace ageview::ui {
namespace {

constexpr ImU32 kPaper = IM_COL32(236, 228, 208, 255);
constexpr ImU32 kInk = IM_COL32(44, 36, 28, 255);
constexpr ImU32 kFaintInk = IM_COL32(128, 114, 92, 255);

void centerNext(float width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F) / 2);
}

void drawJournalText(const scene::Journal::Part& part) {
    for (std::string_view rest = part.text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (part.centered) {
            centerNext(ImGui::CalcTextSize(line.data(), line.data() + line.size()).x);
        }
        wrapped(line, kInk);
    }
}

} // namespace

void JournalView::drawPicture(const Workspace& workspace, const scene::Journal::Part& part) {
    try {
        if (part.texture && !pictures_.contains(part.texture)) {
            render::Preview& preview = pictures_[part.texture];
            preview = render::Preview(workspace.document().scene.textures[part.texture].readFaces().front().image(0));
        }
    } catch (const Error&) {
        // It stays empty, and the texture view says why.
    }
    if (!part.texture || pictures_[part.texture].size() == Extent(0)) {
        return wrapped("(The picture " + part.text + " is not in the loaded pages.)", kFaintInk);
    }
    const render::Preview& preview = pictures_[part.texture];
    const vec2 size(preview.size());
    const float scale =
        std::min({scaled(1), ImGui::GetContentRegionAvail().x / size.x, ImGui::GetWindowHeight() / size.y});
    centerNext(scale * size.x);
    ImGui::Image(textureId(preview.name()), toIm(scale * size));
    nameControl("Picture " + part.text);
}

void JournalView::draw(Workspace& workspace, vec2 corner, vec2 size) {
    const scene::ScriptId script = workspace.document().state().journal;
    if (!script) {
        return pictures_.clear();
    }
    const scene::Journal& journal = workspace.document().scene.journals.at(script);
    ImGui::SetNextWindowPos(toIm(corner + size / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(toIm(glm::min(vec2(scaled(520), scaled(680)), size * vec2(0.94F, 0.8F))));
    ImGui::Begin("journal", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoFocusOnAppearing);
    const bool closing = button("Close", "Put the journal down (Esc)");
    ImGui::SameLine();
    text(journal.title);

    ImGui::PushStyleColor(ImGuiCol_ChildBg, kPaper);
    ImGui::PushStyleColor(ImGuiCol_Separator, kFaintInk);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(28), scaled(24)});
    ImGui::BeginChild(script.index + 1, {0, 0}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    if (journal.parts.empty()) {
        wrapped("Its text is not among the game's files.", kFaintInk);
    }
    for (const scene::Journal::Part& part : journal.parts) {
        switch (part.kind) {
        case scene::Journal::Part::Kind::Text: drawJournalText(part); break;
        case scene::Journal::Part::Kind::Picture: drawPicture(workspace, part); break;
        case scene::Journal::Part::Kind::PageBreak: ImGui::Separator(); break;
        }
        ImGui::Spacing();
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    ImGui::End();
    if (closing) {
        workspace.act(world::action::Answer{false});
    }
}

} // namespace ageview::ui
