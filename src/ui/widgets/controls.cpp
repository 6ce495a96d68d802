#include "ui/widgets/controls.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"

#include <imgui_internal.h>

namespace ageview::ui {
namespace {

constexpr ImGuiItemFlags kPointerOnly =
    ImGuiItemFlags{ImGuiItemFlags_NoNav} | ImGuiItemFlags{ImGuiItemFlags_NoNavDefaultFocus};

Font iconsFor(float height) {
    return height >= 40_px ? Font::LargeIcons : height >= 28_px ? Font::BarIcons : Font::RowIcons;
}

ImU32 backgroundOf(const Button& spec, const Touch& state) {
    const bool lit = spec.enabled && (state.hovered || state.held);
    if (spec.look == Button::Look::Accent && spec.enabled) {
        return lit ? IM_COL32(255, 192, 96, 255) : palette::kAccent;
    }
    if (spec.on) {
        return palette::faint(palette::kAccent, lit ? 0.3F : 0.22F);
    }
    // A little white shows on whatever the button lies on.
    const float white = (spec.look == Button::Look::Quiet ? 0 : 0.06F) + (lit ? 0.07F : 0);
    return palette::faint(IM_COL32(200, 215, 255, 255), white);
}

void drawFace(const Rect& rect, const Button& spec, ImU32 iconColor, ImU32 textColor) {
    const Font icons = spec.label.empty() || rect.height() >= 40_px ? iconsFor(rect.height()) : Font::RowIcons;
    if (spec.label.empty() && !spec.opensMenu) {
        return drawIcon(rect, spec.icon, iconColor, icons);
    }
    Rect face = (spec.opensMenu ? rect : rect.centered({spec.width(rect.height()), rect.height()})).inset(10_px, 0);
    if (spec.icon != Icon::None) {
        drawIcon(face.cutLeft(sizeOf(icons)), spec.icon, iconColor, icons);
        face.cutLeft(spec.label.empty() ? 0 : 8_px);
    }
    if (spec.opensMenu) {
        drawIcon(face.cutRight(12_px), Icon::Down, spec.enabled ? palette::kMuted : palette::kDisabled);
        face.cutRight(6_px);
    }
    drawText(face, spec.label, {textColor, spec.font});
}

void explain(const Touch& state, const Rect& rect, const Button& spec) {
    const bool saysItself = spec.label == spec.name && spec.width(rect.height()) <= rect.width() + 1;
    if (state.lingers && (!saysItself || !spec.hint.empty())) {
        tooltip(spec.name, spec.hint);
    }
}

} // namespace

Touch touch(std::string_view name, const Rect& rect, Sighting::Role role, bool byKeys) {
    constexpr float kTooltipSeconds = 0.4F;
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiID id = ImGui::GetID(name.data(), name.data() + name.size());
    const ImRect box(toIm(rect.min), toIm(rect.max));
    Touch state{.arrived = context.NavJustMovedToId == id};
    if (rect.empty() || !ImGui::ItemAdd(box, id, nullptr, byKeys ? 0 : kPointerOnly)) {
        return state;
    }
    report(name, rect, role);
    state.arrived |= byKeys && catchSidewaysMove(rect);
    state.pressed =
        ImGui::ButtonBehavior(box, id, &state.hovered, &state.held, byKeys ? 0 : ImGuiButtonFlags_NoNavFocus);
    state.focused = context.NavId == id && panelsHaveKeys() && focusIsShown();
    state.hovered = state.hovered && context.HoveredId == id;
    state.twice = state.pressed && (context.NavActivateId == id || context.IO.MouseClickedLastCount[0] == 2);
    state.rightClicked = state.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (state.hovered && !ImGui::IsAnyMouseDown()) {
        state.lingers = context.HoveredIdTimer >= kTooltipSeconds;
        if (!state.lingers) {
            wakeIn(kTooltipSeconds - context.HoveredIdTimer);
        }
    }
    if (state.focused) {
        state.lingers |= role == Sighting::Role::Control;
        ImDrawList* front = ImGui::GetForegroundDrawList();
        const Rect seen =
            rect.within({fromIm(context.CurrentWindow->InnerRect.Min), fromIm(context.CurrentWindow->InnerRect.Max)});
        front->AddRect(toIm(seen.min), toIm(seen.max), palette::kText, 6_px, 0, 1_px);
    }
    return state;
}

Touch touchCanvas(const char* name, const Rect& rect) {
    const ImGuiID id = ImGui::GetID(name);
    const ImRect box(toIm(rect.min), toIm(rect.max));
    Touch state;
    if (ImGui::ItemAdd(box, id, nullptr, kPointerOnly)) {
        report(name, rect, Sighting::Role::Area);
        state.pressed =
            ImGui::ButtonBehavior(box, id, &state.hovered, &state.held,
                                  ImGuiButtonFlags{ImGuiButtonFlags_MouseButtonMask_} | ImGuiButtonFlags_NoNavFocus);
        state.twice = state.pressed && ImGui::GetIO().MouseClickedLastCount[0] == 2;
    }
    return state;
}

void tooltip(std::string_view text, std::string_view more) {
    const float widest = std::min(360_px, wholeWindow().width() - 32_px);
    const float both = textWidth(text) + (more.empty() ? 0 : 8_px + textWidth(more)) + 1;
    const bool stacked = both > widest;
    const float width = stacked ? std::min(std::max(textWidth(text), textWidth(more)) + 1, widest) : both;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10_px, 7_px});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8_px);
    ImGui::PushStyleColor(ImGuiCol_PopupBg, palette::faint(palette::kWell, 0.96F));
    ImGui::BeginTooltip();
    for (const auto& [part, color] : {std::pair(text, palette::kText), {more, palette::kMuted}}) {
        if (!part.empty()) {
            const vec2 size(stacked ? width : textWidth(part) + 1, paragraphHeight(part, width));
            drawParagraph(Rect::at(fromIm(ImGui::GetCursorScreenPos()), size), part, {color});
            ImGui::Dummy(toIm(size));
        }
        if (!stacked) {
            ImGui::SameLine(0, 8_px);
        }
    }
    ImGui::EndTooltip();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    if (ImGui::FindWindowByName("##Tooltip_00")->Hidden) {
        wakeIn(0); // It is measured in its first frame, and shown in the next.
    }
}

float Button::width(float height) const {
    if (label.empty() && !opensMenu) {
        return height;
    }
    const float iconSide = sizeOf(label.empty() || height >= 40_px ? iconsFor(height) : Font::RowIcons);
    return 20_px + (icon == Icon::None ? 0 : iconSide + (label.empty() ? 0 : 8_px)) + textWidth(label, font) +
           (opensMenu ? 18_px : 0);
}

Button labelled(const std::string& name, Icon icon, std::string hint) {
    return {name, icon, name, std::move(hint), Button::Look::Raised};
}

Touch button(const Rect& rect, const Button& spec) {
    Touch state = touch(spec.name, rect, Sighting::Role::Control, spec.enabled);
    state.pressed = state.pressed && spec.enabled;
    const bool large = rect.height() >= 40_px;
    fill(rect, backgroundOf(spec, state), large ? 9_px : 6_px);
    const ImU32 text = !spec.enabled                       ? palette::kDisabled
                       : spec.look == Button::Look::Accent ? palette::kWell
                       : spec.on                           ? palette::kAccent
                                                           : palette::kText;
    const bool idle = text == palette::kText && spec.look == Button::Look::Quiet && !state.hovered && !large;
    drawFace(rect, spec,
             spec.iconColor != 0 && spec.enabled ? spec.iconColor
             : idle                              ? palette::kMuted
                                                 : text,
             idle && spec.dimmed ? palette::kMuted : text);
    explain(state, rect, spec);
    return state;
}

Touch buttonAtLeft(Rect& row, const Button& spec, float gap) {
    const Touch state = button(row.cutLeft(spec.width(row.height())), spec);
    row.cutLeft(scaled(gap));
    return state;
}

Touch buttonAtRight(Rect& row, const Button& spec, float gap) {
    const Touch state = button(row.cutRight(spec.width(row.height())), spec);
    row.cutRight(scaled(gap));
    return state;
}

float segmentedWidth(const std::vector<Button>& choices, float height) {
    float width = 4_px;
    for (const Button& choice : choices) {
        width += choice.width(height - 4_px) + (choice.label.empty() ? 6_px : 0);
    }
    return width;
}

bool segmented(const Rect& rect, const std::vector<Button>& choices, int& index) {
    fill(rect, palette::faint(IM_COL32(200, 215, 255, 255), 0.05F), 7_px);
    Rect rest = rect.inset(2_px, 2_px);
    const float stretch = rest.width() / (segmentedWidth(choices, rect.height()) - 4_px);
    const int before = index;
    for (int i = 0; const Button& choice : choices) {
        const Rect cell = rest.cutLeft(std::round(stretch * (segmentedWidth({choice}, rect.height()) - 4_px)));
        const Touch state = touch(choice.name, cell);
        const ImU32 color = i == before || state.hovered ? palette::kText : palette::kMuted;
        fill(cell, i == before ? palette::faint(IM_COL32(200, 215, 255, 255), 0.13F) : 0, 5_px);
        drawFace(cell, choice, color, color);
        explain(state, cell, choice);
        index = state ? i : index;
        ++i;
    }
    return index != before;
}

bool switchRow(const Rect& row, const std::string& name, bool& on, std::string_view hint) {
    const Touch state = touch(name, row);
    on = on != state.pressed;
    Rect rest = row;
    Rect track = rest.cutRight(28_px).withHeight(16_px);
    rest.cutRight(8_px);
    fill(track, on ? palette::kAccent : palette::faint(palette::kMuted, state.hovered ? 0.5F : 0.35F), 8_px);
    const Rect knob = on ? track.cutRight(16_px) : track.cutLeft(16_px);
    ImGui::GetWindowDrawList()->AddCircleFilled(toIm(knob.center()), 6_px, on ? palette::kWell : palette::kText);
    if ((drawText(rest, name) || !hint.empty()) && state.lingers) {
        tooltip(name, hint);
    }
    return state.pressed;
}

Touch link(Rect& row, std::string_view text, Font font) {
    const Rect rect = row.cutLeft(textWidth(text, font));
    const Touch state = touch(text, rect);
    if (drawText(rect, text, {palette::kLink, font}) && state.lingers) {
        tooltip(text);
    }
    if (state.hovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        fill(rect.withHeight(std::ceil(sizeOf(font))).cutBottom(1), palette::kLink);
    }
    return state;
}

Touch listRow(std::string_view name, const Rect& row, bool selected) {
    const bool under = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(toIm(row.min), toIm(row.max));
    fill(row,
         selected ? palette::faint(palette::kAccent, under ? 0.22F : 0.16F)
         : under  ? palette::faint(palette::kLine, 0.6F)
                  : 0,
         6_px);
    const Touch state = touch(name, row, Sighting::Role::Area);
    if (state.pressed && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        giveKeysToPanels(true);
    }
    return state;
}

Rect foldingHeading(const char* title, bool& open) {
    divider();
    Rect row = nextRow(31_px);
    const Rect pressable = Rect(row).cutLeft(std::max(row.width() / 2, textWidth(title, Font::Heading) + 24_px));
    const Touch state = touch(title, pressable);
    open = open != state.pressed;
    drawIcon(row.cutLeft(14_px), open ? Icon::Down : Icon::Right, state.hovered ? palette::kText : palette::kMuted);
    row.cutLeft(7_px);
    takeText(row, title, kHeading);
    return row;
}

bool emptyState(const Rect& area, Icon icon, std::string_view sentence, const std::string& action) {
    const float width = std::min({area.width() - 24_px, 420_px, textWidth(sentence) + 1});
    const float lines = paragraphHeight(sentence, width);
    const float rest = lines + (action.empty() ? 0 : 38_px);
    const bool hasIcon = area.height() >= rest + 36_px;
    Rect column = area.withHeight(rest + (hasIcon ? 28_px : 0));
    if (hasIcon) {
        drawIcon(column.cutTop(28_px).cutTop(20_px), icon, palette::kMuted, Font::LargeIcons);
    }
    drawParagraph(column.cutTop(lines).centered({width, lines}), sentence, {.color = palette::kMuted, .align = 0.5F});
    const Button spec = labelled(action);
    return !action.empty() && button(column.cutBottom(28_px).centered({spec.width(28_px), 28_px}), spec);
}

Touch searchBox(Rect box, const std::string& name, std::string_view placeholder, std::string_view key) {
    const Touch state = touch(name, box);
    fill(box, state.hovered ? palette::kRaised : palette::kPanel, 6_px);
    const bool roomy = box.width() > 230_px;
    box = box.inset(6_px, 0);
    drawIcon(box.cutLeft(24_px), Icon::Search, palette::kMuted);
    if (roomy) {
        const Rect cap = box.cutRight(textWidth(key, Font::Caption) + 10_px).withHeight(18_px);
        fill(cap, palette::kRaised, 4_px);
        drawText(cap, key, {palette::kMuted, Font::Caption, 0.5F});
    }
    box = box.inset(4_px, 0);
    drawText(box, textWidth(placeholder) <= box.width() ? placeholder : "Search", {palette::kMuted});
    return state;
}

void drawRemark(Rect& area, Rect (Rect::*cut)(float), Icon icon, ImU32 color, std::string_view text) {
    if (!text.empty()) {
        (area.*cut)(8_px);
        Rect row = (area.*cut)(paragraphHeight(text, area.width() - 32_px));
        drawIcon(row.cutLeft(32_px).cutTop(16_px), icon, color);
        drawParagraph(row, text, {color});
    }
}

std::optional<float> draggedEdge(const char* name, const Rect& grip, int axis) {
    const Touch state = touch(name, grip, Sighting::Role::Area, false);
    if (state.hovered || state.held) {
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    return state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)
               ? std::optional(fromIm(ImGui::GetMousePos())[axis])
               : std::nullopt;
}

void drawKeyHints(Rect row, const KeyHints& hints) {
    for (const auto& [key, effect] : hints) {
        if (textWidth(key, Font::Caption) + textWidth(effect, Font::Caption) + 8_px <= row.width()) {
            takeText(row, key, {.font = Font::Caption});
            row.min.x -= 2_px;
            takeText(row, effect, kCaption);
            row.cutLeft(10_px);
        }
    }
}

} // namespace ageview::ui
