// The ImGui windows that controls are drawn in, and rows that follow one another in them.
#pragma once

#include "ui/widgets/drawing.h"

namespace ageview::ui {

using Content = std::function<void()>;

enum class RegionKind {
    Panel,
    Back,    ///< It lies under the others.
    Display, ///< It has no controls, so the keys never come to it.
};

/// One of the fixed parts of the window.
void region(const char* name, const Rect& rect, ImU32 background, const Content& content,
            RegionKind kind = RegionKind::Panel);

/// A rounded plate over the picture, within its region.
void floating(const char* name, const Rect& rect, float rounding, const Content& content);

/// A part of a region that scrolls. Its rows keep this margin at both sides.
void scrolling(const char* name, const Rect& rect, float margin, const Content& content);

/// While one that is on exists, parts that scroll start at their top.
class RewoundScrolling {
public:
    explicit RewoundScrolling(bool on);
    RewoundScrolling(const RewoundScrolling&) = delete;
    RewoundScrolling& operator=(const RewoundScrolling&) = delete;
    ~RewoundScrolling();
};

/// The next row of a part that scrolls, or of a menu.
Rect nextRow(float height);
/// A row that is as high as the text needs.
void paragraph(std::string_view text, const TextStyle& style = {});
/// A line from edge to edge.
void divider(float spaceAround = 0);

/// Draws only those of `count` rows that are in view, each with its number pushed as id.
void visibleRows(std::size_t count, float height, const std::function<void(std::size_t, Rect)>& drawRow);
/// Brings one of them into view. They must be the first rows of their part.
void scrollToRow(std::size_t index, float height);

} // namespace ageview::ui
