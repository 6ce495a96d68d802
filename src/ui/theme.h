#pragma once

#include <imgui.h>

namespace ageview::ui {

namespace palette {
constexpr ImU32 kText = IM_COL32(226, 228, 233, 255);
constexpr ImU32 kMuted = IM_COL32(148, 154, 166, 255);
constexpr ImU32 kPanel = IM_COL32(30, 33, 39, 255);
constexpr ImU32 kWell = IM_COL32(20, 22, 26, 255);
constexpr ImU32 kOverlay = IM_COL32(20, 22, 26, 225);
constexpr ImU32 kAccent = IM_COL32(255, 173, 51, 255);
constexpr ImU32 kLink = IM_COL32(122, 186, 255, 255);
constexpr ImU32 kGood = IM_COL32(126, 208, 140, 255);
constexpr ImU32 kError = IM_COL32(255, 120, 110, 255);
} // namespace palette

/// Sets the style and builds the font, for `scale` ImGui units to a nominal pixel and `density` real pixels to a unit.
/// Call it between frames.
void applyTheme(float scale, float density);

/// A length given in nominal pixels, in ImGui's units.
float scaled(float pixels);

} // namespace ageview::ui
