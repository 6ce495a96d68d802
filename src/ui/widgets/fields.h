// Controls that edit a value. Each returns whether the user has changed it.
#pragma once

#include "ui/widgets/controls.h"

namespace ageview::ui {

struct Field {
    const char* name;
    const char* placeholder = "";
    Icon icon = Icon::None;
    bool takesKeys = false; ///< In this frame.
    ImGuiInputTextFlags flags = 0;
    bool takesArrows = false; ///< Up and Down do not lead out of it, and it starts with its cursor at the end.
};

bool textField(const Rect& rect, const Field& field, std::string& value);

/// A thin track with a knob, for a share from 0 to 1. ImGui's last item is the slider.
bool slider(const Rect& rect, std::string_view name, float& share);

struct Range {
    float least = 0;
    float most = 1;
    bool logarithmic = false;
};

/// The same for a number, with its text beside it.
bool slider(Rect rect, std::string_view name, float& value, const Range& range, std::string_view valueText);

/// Dragged, or typed after a double click or Enter.
bool wholeNumberField(const Rect& rect, std::string_view name, double& value, float stepsInPixel = 0.05F);

/// In hexadecimal, with a swatch.
bool colorField(Rect rect, std::string_view name, vec3& color);

void drawSwatch(const Rect& rect, const vec3& color);

} // namespace ageview::ui
