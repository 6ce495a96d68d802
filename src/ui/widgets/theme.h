#pragma once

#include <imgui.h>

namespace ageview::ui {

namespace palette {
/// A colour at a share of full opacity.
constexpr ImU32 faint(ImU32 color, float share) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(share * 255) << IM_COL32_A_SHIFT;
}

constexpr ImU32 kWell = IM_COL32(0x11, 0x13, 0x17, 255);   ///< Bars and fields.
constexpr ImU32 kPanel = IM_COL32(0x1A, 0x1D, 0x23, 255);  ///< Panels and cards.
constexpr ImU32 kRaised = IM_COL32(0x26, 0x2A, 0x33, 255); ///< Buttons and pop-ups.
constexpr ImU32 kLine = IM_COL32(0x32, 0x37, 0x43, 255);   ///< Hover, and dividers.
constexpr ImU32 kFloat = faint(kWell, 0.88F);              ///< Anything over the picture.
constexpr ImU32 kText = IM_COL32(0xE8, 0xEA, 0xEE, 255);
constexpr ImU32 kMuted = IM_COL32(0x9A, 0xA1, 0xAE, 255);
constexpr ImU32 kDisabled = faint(kMuted, 0.5F);
constexpr ImU32 kAccent = IM_COL32(0xFF, 0xAD, 0x33, 255); ///< The selection, what is on, and the one main button.
constexpr ImU32 kSelected = faint(kAccent, 0.16F);
constexpr ImU32 kLink = IM_COL32(0x7A, 0xBA, 0xFF, 255); ///< Only what leads to another record.
// These always come with an icon.
constexpr ImU32 kGood = IM_COL32(0x7E, 0xD0, 0x8C, 255);
constexpr ImU32 kWarn = IM_COL32(0xF2, 0xD1, 0x5C, 255);
constexpr ImU32 kError = IM_COL32(0xFF, 0x78, 0x6E, 255);
} // namespace palette

/// Sets ImGui's style, for `scale` of its units to a logical pixel. Call it between frames.
void applyTheme(float scale);

float interfaceScale();
/// A length in logical pixels, in ImGui's units.
float scaled(float pixels);

inline float operator""_px(unsigned long long pixels) {
    return scaled(static_cast<float>(pixels));
}

} // namespace ageview::ui
