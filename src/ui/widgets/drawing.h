// Shapes, icons and text in the current ImGui window. Any text may come from a file, and is shown exactly as it is.
#pragma once

#include "ui/widgets/fonts.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/imgui_versions.h"
#include "ui/widgets/rect.h"
#include "ui/widgets/theme.h"

#include <functional>
#include <string>

namespace ageview::ui {

inline ImVec2 toIm(const vec2& v) {
    return {v.x, v.y};
}

inline vec2 fromIm(const ImVec2& v) {
    return {v.x, v.y};
}

inline Rect wholeWindow() {
    return {vec2(0), fromIm(ImGui::GetIO().DisplaySize)};
}

void fill(const Rect& rect, ImU32 color, float rounding = 0);
void stroke(const Rect& rect, ImU32 color, float rounding, float thickness);
/// A texture of that size, cropped so that it fills the rectangle. More is lost at the bottom than at the top.
void fillWithImage(const Rect& rect, unsigned glName, vec2 size, float rounding, ImDrawFlags corners = 0);
/// The grey squares that stand for transparency.
void drawCheckerboard(const Rect& rect, float square);
/// In the middle of the rectangle.
void drawIcon(const Rect& rect, Icon icon, ImU32 color, Font font = Font::RowIcons);

struct TextStyle {
    ImU32 color = palette::kText;
    Font font = Font::Body;
    float align = 0;       ///< From 0, left, to 1, right.
    bool sentence = false; ///< It is cut at its end. A name is cut in its middle, since both ends tell it from others.
};

constexpr TextStyle kCaption{palette::kMuted, Font::Caption};
constexpr TextStyle kRightCaption{palette::kMuted, Font::Caption, 1};
constexpr TextStyle kHeading{palette::kText, Font::Heading};

float textWidth(std::string_view text, Font font = Font::Body);
/// One line, cut to fit. Returns whether it was cut.
bool drawText(const Rect& rect, std::string_view text, const TextStyle& style = {});
/// The same from the left or the right end of a row, which loses that much and a gap. It takes at most a share of it.
Rect takeText(Rect& row, std::string_view text, const TextStyle& style = {}, float share = 1);

float paragraphHeight(std::string_view text, float width, Font font = Font::Body);
/// Wrapped, from the top.
void drawParagraph(const Rect& rect, std::string_view text, const TextStyle& style = {});

/// Something that has been drawn, for a script that operates the interface.
struct Sighting {
    enum class Role {
        Text,
        Area,     ///< A row or a canvas, which controls may lie on.
        Control,  ///< No two of these overlap,
        Floating, ///< nor two of these.
    };

    std::string name;
    Role role = Role::Text;
    Rect rect;
    Rect visible;
    const void* layer = nullptr; ///< The same for all in one ImGui window.
};

void observeDrawing(std::function<void(const Sighting&)> observer);
void report(std::string_view name, const Rect& rect, Sighting::Role role);

} // namespace ageview::ui
