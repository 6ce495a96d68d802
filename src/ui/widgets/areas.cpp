#include "ui/widgets/areas.h"

#include "ui/widgets/focus.h"

#include <imgui_internal.h>

namespace ageview::ui {
namespace {

constexpr ImGuiWindowFlags kStill = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

bool& rewinding() {
    static bool on = false;
    return on;
}

void child(const char* name, const Rect& rect, ImGuiWindowFlags flags, vec2 padding, const Content& content) {
    if (rect.empty()) {
        return;
    }
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(toIm(rect.min));
    if (rewinding()) {
        ImGui::SetNextWindowScroll({0, 0});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toIm(padding));
    const bool shown = beginChild(name, toIm(rect.size()), flags);
    ImGui::PopStyleVar();
    if (shown) {
        // ImGui would clip half of the margin away.
        ImGui::GetWindowDrawList()->PushClipRect(toIm(rect.min), toIm(rect.max));
        content();
        ImGui::GetWindowDrawList()->PopClipRect();
    }
    ImGui::EndChild();
    restoreCursor(cursor);
}

} // namespace

void region(const char* name, const Rect& rect, ImU32 background, const Content& content, RegionKind kind) {
    ImGui::SetNextWindowPos(toIm(rect.min));
    ImGui::SetNextWindowSize(toIm(glm::max(rect.size(), 1.0F)));
    ImGui::Begin(name, nullptr,
                 kStill | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoFocusOnAppearing |
                     (kind == RegionKind::Back ? ImGuiWindowFlags_NoBringToFrontOnFocus : 0));
    fill(rect, background);
    if (kind != RegionKind::Display) {
        noteRegion();
    }
    content();
    ImGui::End();
}

void floating(const char* name, const Rect& rect, float rounding, const Content& content) {
    child(name, rect, kStill, vec2(0), [&] {
        fill(rect, palette::kFloat, rounding);
        report(name, rect, Sighting::Role::Floating);
        content();
    });
}

void scrolling(const char* name, const Rect& rect, float margin, const Content& content) {
    child(name, rect, 0, {margin, 0}, content);
}

RewoundScrolling::RewoundScrolling(bool on) {
    rewinding() = on;
}

RewoundScrolling::~RewoundScrolling() {
    rewinding() = false;
}

Rect nextRow(float height) {
    // A scroll bar lies in the margin, as far as that has room for it.
    const float margin = ImGui::GetCursorStartPos().x;
    const float bar = ImGui::GetScrollMaxY() > 0 ? ImGui::GetStyle().ScrollbarSize + std::min(margin / 2, 3_px) : 0;
    const Rect row = Rect::at(fromIm(ImGui::GetCursorScreenPos()),
                              {std::max(ImGui::GetWindowWidth() - margin - std::max(margin, bar), 1.0F), height});
    ImGui::Dummy({0, height});
    return row;
}

void paragraph(std::string_view text, const TextStyle& style) {
    const float height = paragraphHeight(text, nextRow(0).width(), style.font);
    drawParagraph(nextRow(height + 8_px).inset(0, 4_px), text, style);
}

void divider(float spaceAround) {
    const float top = nextRow(1_px + 2 * spaceAround).min.y + spaceAround;
    fill(Rect::at({ImGui::GetWindowPos().x, top}, {ImGui::GetWindowWidth(), 1_px}), palette::kLine);
}

void visibleRows(std::size_t count, float height, const std::function<void(std::size_t, Rect)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            drawRow(static_cast<std::size_t>(i), nextRow(height));
            ImGui::PopID();
        }
    }
}

void scrollToRow(std::size_t index, float height) {
    const float top = static_cast<float>(index) * height;
    const float room = ImGui::GetWindowHeight() - height;
    if (const float scroll = ImGui::GetScrollY(); top < scroll - height || top > scroll + room + height) {
        ImGui::SetScrollY(top - height * std::floor(room / 2 / height));
    } else if (top < scroll || top > scroll + room) {
        ImGui::SetScrollY(std::clamp(scroll, top - room, top));
    }
}

} // namespace ageview::ui
