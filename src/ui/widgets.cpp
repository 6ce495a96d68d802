#include "ui/widgets.h"

#include "base/text.h"

#include <algorithm>

namespace ageview::ui {
namespace {

ControlObserver& controlObserver() {
    static ControlObserver observer;
    return observer;
}

float widthOf(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

int resizeString(ImGuiInputTextCallbackData* data) {
    auto& value = *static_cast<std::string*>(data->UserData);
    value.resize(data->BufTextLen);
    data->Buf = value.data();
    return 0;
}

/// "##Name" is a control with no visible label that scripts know as "Name".
std::string_view withoutHashes(std::string_view label) {
    return label.substr(label.starts_with("##") ? 2 : 0);
}

} // namespace

ImTextureID textureId(unsigned glName) {
    return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(glName)); // NOLINT(performance-no-int-to-ptr)
}

void observeControls(ControlObserver observer) {
    controlObserver() = std::move(observer);
}

void nameControl(std::string_view name) {
    if (controlObserver() && ImGui::IsItemVisible()) {
        const ImDrawList* list = ImGui::GetWindowDrawList();
        controlObserver()(name, glm::max(fromIm(ImGui::GetItemRectMin()), fromIm(list->GetClipRectMin())),
                          glm::min(fromIm(ImGui::GetItemRectMax()), fromIm(list->GetClipRectMax())));
    }
}

void text(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(printable(text).c_str());
    ImGui::PopStyleColor();
    nameControl(text);
}

void wrapped(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos();
    ui::text(text, color);
    ImGui::PopTextWrapPos();
}

void heading(const char* label) {
    ImGui::Dummy({0, scaled(3)});
    text(label, palette::kAccent);
    ImGui::Separator();
}

void section(const char* label, const std::function<void()>& content) {
    ImGui::PushID(label);
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_PopupBg));
    const bool open = ImGui::CollapsingHeader(label, ImGuiTreeNodeFlags_DefaultOpen);
    ImGui::PopStyleColor();
    nameControl(label);
    if (open) {
        content();
        ImGui::Spacing();
    }
    ImGui::PopID();
}

void tooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyMouseDown()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(scaled(380));
        ImGui::TextUnformatted(printable(text).c_str());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool drawFitted(vec2 position, float width, std::string_view text, ImU32 color) {
    std::string shown = printable(text);
    const bool cut = widthOf(shown) > width + 1;
    if (cut) {
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - widthOf("…"), 1.0F), 0, shown.c_str(),
                                        nullptr, &end);
        shown = shown.substr(0, end - shown.c_str()) + "…";
    }
    ImGui::GetWindowDrawList()->AddText(toIm(glm::floor(position)), ImGui::GetColorU32(color), shown.c_str());
    return cut;
}

bool button(const char* label, std::string_view hint, bool highlighted) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(highlighted ? ImGuiCol_SliderGrab : ImGuiCol_Button));
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor();
    nameControl(label);
    tooltip(hint);
    return pressed;
}

bool checkbox(const char* label, bool& value, std::string_view hint) {
    const bool changed = ImGui::Checkbox(label, &value);
    nameControl(withoutHashes(label));
    tooltip(hint);
    return changed;
}

bool link(std::string_view text) {
    const vec2 start = fromIm(ImGui::GetCursorScreenPos());
    const vec2 size(std::max(std::min(widthOf(printable(text)), ImGui::GetContentRegionAvail().x), 1.0F),
                    ImGui::GetTextLineHeight());
    const bool pressed = ImGui::InvisibleButton("link", toIm(size));
    nameControl(text);
    if (drawFitted(start, size.x, text, palette::kLink)) {
        tooltip(text);
    }
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        ImGui::GetWindowDrawList()->AddLine({start.x, start.y + size.y}, toIm(start + size), palette::kLink);
    }
    return pressed;
}

void swatch(const vec3& color) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::Dummy({side, side});
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                        ImGui::GetColorU32({color.r, color.g, color.b, 1}), scaled(3));
    list->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_ButtonHovered),
                  scaled(3));
}

bool row(std::string_view text, bool selected, std::string_view detail, ImU32 color) {
    const vec2 start = fromIm(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const bool pressed = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick);
    nameControl(text);
    const float detailWidth = std::min(widthOf(detail), width / 2);
    drawFitted(start + vec2(width - detailWidth, 0), detailWidth, detail, palette::kMuted);
    if (drawFitted(start, width - detailWidth - (detail.empty() ? 0 : scaled(6)), text, color)) {
        tooltip(text);
    }
    return pressed;
}

bool textField(const char* label, std::string& value, const char* placeholder, float spare, ImGuiInputTextFlags flags) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - spare);
    const bool changed = ImGui::InputTextWithHint(label, placeholder, value.data(), value.capacity() + 1,
                                                  flags | ImGuiInputTextFlags_CallbackResize, resizeString, &value);
    nameControl(withoutHashes(label));
    return changed;
}

bool choice(const char* label, int& index, const std::vector<std::string>& texts) {
    const vec2 padding = fromIm(ImGui::GetStyle().FramePadding);
    const vec2 start = fromIm(ImGui::GetCursorScreenPos()) + padding;
    const float width = ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - padding.x;
    const int before = index;
    if (ImGui::BeginCombo(label, nullptr, ImGuiComboFlags_HeightLarge)) {
        visibleRows(texts.size(), [&](std::size_t i) {
            if (row(texts[i], static_cast<int>(i) == index)) {
                index = static_cast<int>(i);
            }
        });
        ImGui::EndCombo();
    }
    nameControl(withoutHashes(label));
    drawFitted(start, width, texts.at(index), palette::kText);
    return index != before;
}

void caption(const char* label, std::string_view hint) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    tooltip(hint);
    ImGui::SameLine(scaled(104));
    ImGui::SetNextItemWidth(-1);
}

void visibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            drawRow(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
}

} // namespace ageview::ui
