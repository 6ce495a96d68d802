#include "ui/viewport/journal_view.h"

#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

constexpr ImU32 kPaper = IM_COL32(236, 228, 208, 255);
constexpr ImU32 kInk = IM_COL32(44, 36, 28, 255);
constexpr ImU32 kFaintInk = IM_COL32(128, 114, 92, 255);

void drawJournalText(const scene::Journal::Part& part) {
    for (std::string_view rest = part.text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        paragraph(line, {.color = kInk, .align = part.centered ? 0.5F : 0});
    }
}

} // namespace

void JournalView::drawPicture(const Workspace& workspace, const scene::Journal::Part& part) {
    auto& pictures = pictures_.get(workspace.viewer.documentCount(), workspace.document().state().journal,
                                   [] { return std::map<scene::TextureId, render::Preview>(); });
    try {
        if (part.texture && !pictures.contains(part.texture)) {
            render::Preview& preview = pictures[part.texture];
            preview = render::Preview(workspace.scene().textures[part.texture].readFaces().front().image(0));
        }
    } catch (const Error&) {
        // It stays empty, and the texture view says why.
    }
    if (!part.texture || pictures[part.texture].size() == Extent(0)) {
        return paragraph("(The picture " + part.text + " is not in the loaded pages.)", {kFaintInk});
    }
    const render::Preview& preview = pictures[part.texture];
    const vec2 size(preview.size());
    const float scale = std::min({interfaceScale(), nextRow(0).width() / size.x, ImGui::GetWindowHeight() / size.y});
    const Rect place = nextRow(scale * size.y + 8_px).centered(scale * size);
    ImGui::GetWindowDrawList()->AddImage(textureId(preview.name()), toIm(place.min), toIm(place.max));
    report("Picture " + part.text, place, Sighting::Role::Area);
}

void JournalView::drawSheet(const Workspace& workspace, const scene::Journal& journal) {
    if (const std::optional<KeyPress>& key = workspace.input.struck) {
        ImGui::SetScrollY(ImGui::GetScrollY() + 96_px * static_cast<float>(directionOf(*key)));
    }
    nextRow(20_px);
    if (journal.parts.empty()) {
        paragraph("Its text is not among the game's files.", {kFaintInk});
    }
    for (const scene::Journal::Part& part : journal.parts) {
        switch (part.kind) {
        case scene::Journal::Part::Kind::Text: drawJournalText(part); break;
        case scene::Journal::Part::Kind::Picture: drawPicture(workspace, part); break;
        case scene::Journal::Part::Kind::PageBreak: fill(nextRow(17_px).withHeight(1_px), kFaintInk); break;
        }
    }
    nextRow(20_px);
}

void JournalView::draw(Workspace& workspace, const Rect& area) {
    const scene::ScriptId script = workspace.document().state().journal;
    if (!script) {
        return;
    }
    const scene::Journal& journal = workspace.scene().journals.at(script);
    const Rect plate = area.centered({520_px, 680_px});
    bool closing = false;
    ImGui::PushID(static_cast<int>(script.index));
    floating("Journal", plate, 10_px, [&] {
        Rect sheet = plate.inset(8_px, 8_px);
        Rect top = sheet.cutTop(28_px);
        closing = buttonAtRight(top, {"Close", Icon::Close, "", "Esc"}).pressed;
        drawText(top.inset(6_px, 0), journal.title, kHeading);
        sheet.cutTop(6_px);
        fill(sheet, kPaper, 6_px);
        scrolling("sheet", sheet, 28_px, [&] { drawSheet(workspace, journal); });
    });
    ImGui::PopID();
    if (closing) {
        workspace.act(world::action::Answer{false});
    }
}

} // namespace ageview::ui
