#pragma once

#include "base/geometry.h"
#include "ui/theme.h"

#include <functional>
#include <string>

// ImGui's widgets as this program uses them. Any `text` may come from a file, and is shown exactly as it is: it is
// never a format string or an id. A `label` is ours.
namespace ageview::ui {

inline ImVec2 toIm(const vec2& v) {
    return {v.x, v.y};
}
inline vec2 fromIm(const ImVec2& v) {
    return {v.x, v.y};
}
ImTextureID textureId(unsigned glName);

/// Told the name and the visible rectangle of each control as it is drawn, so that a script can operate the interface.
using ControlObserver = std::function<void(std::string_view name, vec2 min, vec2 max)>;
void observeControls(ControlObserver observer);

/// Gives the last item a name for that observer.
void nameControl(std::string_view name);

void text(std::string_view text, ImU32 color = palette::kText);
void wrapped(std::string_view text, ImU32 color = palette::kText);
void heading(const char* label);
/// A heading that folds its content away.
void section(const char* label, const std::function<void()>& content);
/// For the last item.
void tooltip(std::string_view text);

/// Draws text that is cut to `width` with an ellipsis, and returns whether it was cut.
bool drawFitted(vec2 position, float width, std::string_view text, ImU32 color);

bool button(const char* label, std::string_view hint = {}, bool highlighted = false);
bool checkbox(const char* label, bool& value, std::string_view hint = {});
bool link(std::string_view text);
void swatch(const vec3& color);

/// A selectable line across the rest of the panel, with `detail` at its right end. Push an id first.
bool row(std::string_view text, bool selected, std::string_view detail = {}, ImU32 color = palette::kText);

/// A text field as wide as the panel, less `spare`.
bool textField(const char* label, std::string& value, const char* placeholder, float spare = 0,
               ImGuiInputTextFlags flags = 0);

/// A drop-down list. Returns whether another entry was chosen.
bool choice(const char* label, int& index, const std::vector<std::string>& texts);

/// Puts a caption at the left and makes the next widget fill the rest of the line.
void caption(const char* label, std::string_view hint = {});

/// Draws only those of `count` equally high lines that are in view, each with its number pushed as id.
void visibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow);

} // namespace ageview::ui
