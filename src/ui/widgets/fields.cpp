#include "ui/widgets/fields.h"

#include "ui/widgets/focus.h"

#include <imgui_internal.h>

namespace ageview::ui {
namespace {

/// Runs one of ImGui's own widgets in a rectangle, and leaves the rows as they were.
bool inPlace(const Rect& rect, std::string_view name, float leftPadding, const std::function<bool()>& widget) {
    if (rect.empty()) {
        return false;
    }
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(toIm(rect.min));
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {leftPadding, (rect.height() - ImGui::GetFontSize()) / 2});
    ImGui::SetNextItemWidth(rect.width());
    const bool changed = widget();
    catchSidewaysMove(rect);
    ImGui::PopStyleVar();
    ImGui::PopID();
    restoreCursor(cursor);
    report(name, rect, Sighting::Role::Control);
    return changed;
}

struct EditedText {
    std::string& value;
    bool wasActive;
};

int followEditing(ImGuiInputTextCallbackData* data) {
    auto& [value, wasActive] = *static_cast<EditedText*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        value.resize(data->BufTextLen);
        data->Buf = value.data();
    } else if (!wasActive) {
        data->CursorPos = data->SelectionStart = data->SelectionEnd = data->BufTextLen;
    }
    return 0;
}

} // namespace

bool textField(const Rect& rect, const Field& field, std::string& value) {
    requireLetters(value);
    fill(rect, palette::kWell, 6_px);
    Rect rest = rect;
    if (field.icon != Icon::None) {
        rest.cutLeft(9_px);
        drawIcon(rest.cutLeft(16_px), field.icon, palette::kMuted);
    }
    return inPlace(rest, field.name, 8_px, [&] {
        if (field.takesKeys) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::PushStyleColor(ImGuiCol_NavHighlight, 0);
        constexpr ImGuiInputTextFlags kArrows =
            ImGuiInputTextFlags_CallbackHistory | ImGuiInputTextFlags_CallbackAlways;
        EditedText edited{value, ImGui::GetActiveID() == ImGui::GetID("##text")};
        const bool changed = ImGui::InputTextWithHint("##text", field.placeholder, value.data(), value.capacity() + 1,
                                                      field.flags | ImGuiInputTextFlags_CallbackResize |
                                                          (field.takesArrows ? kArrows : 0),
                                                      followEditing, &edited);
        ImGui::PopStyleColor();
        ImGuiContext& context = *ImGui::GetCurrentContext();
        // A field that the arrow keys come to takes the letters, which would otherwise be commands.
        if (context.NavJustMovedToId == ImGui::GetItemID() && !ImGui::IsItemActive() && !enteredByKey()) {
            context.NavNextActivateId = ImGui::GetItemID();
            context.NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
        }
        if (ImGui::IsItemFocused() && !ImGui::IsItemActive() && focusIsShown() && panelsHaveKeys()) {
            stroke(rect, palette::kText, 6_px, 2_px);
        }
        return changed;
    });
}

bool slider(const Rect& rect, std::string_view name, float& share) {
    const bool changed = inPlace(rect, name, 0, [&] {
        constexpr std::array kUnseen{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                     ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
        for (const ImGuiCol slot : kUnseen) {
            ImGui::PushStyleColor(slot, 0);
        }
        const bool moved = ImGui::SliderFloat("##share", &share, 0, 1, "",
                                              ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
        ImGui::PopStyleColor(kUnseen.size());
        return moved;
    });
    Rect track = rect.inset(8_px, 0).withHeight(4_px);
    fill(track, palette::faint(palette::kMuted, 0.25F), 2_px);
    const Rect done = track.cutLeft(saturate(share) * track.width());
    fill(done, palette::kMuted, 2_px);
    if (!rect.empty()) {
        ImGui::GetWindowDrawList()->AddCircleFilled({done.max.x, done.center().y}, 6_px,
                                                    ImGui::IsItemActive() ? palette::kAccent : palette::kText);
    }
    return changed;
}

bool slider(Rect rect, std::string_view name, float& value, const Range& range, std::string_view valueText) {
    const auto warp = [&](float number) { return range.logarithmic ? std::log(std::max(number, 1e-6F)) : number; };
    drawText(rect.cutRight(valueText.empty() ? 0 : std::min(68_px, rect.width() / 2)), valueText, {.align = 1});
    float share = saturate((warp(value) - warp(range.least)) / (warp(range.most) - warp(range.least)));
    if (!slider(rect, name, share)) {
        return false;
    }
    const float warped = glm::mix(warp(range.least), warp(range.most), share);
    value = std::clamp(range.logarithmic ? std::exp(warped) : warped, range.least, range.most);
    return true;
}

bool wholeNumberField(const Rect& rect, std::string_view name, double& value, float stepsInPixel) {
    return inPlace(rect, name, 8_px, [&] {
        return ImGui::DragScalar("##number", ImGuiDataType_Double, &value, stepsInPixel, nullptr, nullptr, "%.0f");
    });
}

bool colorField(Rect rect, std::string_view name, vec3& color) {
    drawSwatch(rect.cutLeft(rect.height()).inset(4_px, 4_px), color);
    rect.cutLeft(4_px);
    return inPlace(rect, name, 8_px, [&] {
        return ImGui::ColorEdit3("##color", &color.r,
                                 ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSmallPreview |
                                     ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoDragDrop);
    });
}

void drawSwatch(const Rect& rect, const vec3& color) {
    fill(rect, ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}), 3_px);
    stroke(rect, palette::faint(palette::kText, 0.2F), 3_px, 1);
}

} // namespace ageview::ui
