// Things to press, each drawn in the rectangle that it is given. Its name tells a control from its neighbours.
#pragma once

#include "ui/widgets/areas.h"

namespace ageview::ui {

/// What the pointer and the keys are doing to a control.
struct Touch {
    bool pressed = false;
    bool twice = false; ///< By a double click, or by Enter.
    bool rightClicked = false;
    bool arrived = false; ///< The arrow keys have just moved to it.
    bool hovered = false;
    bool lingers = false; ///< Long enough for a tooltip.
    bool held = false;
    bool focused = false;

    explicit operator bool() const { return pressed; }
};

/// Makes a rectangle a control, and draws only the ring of the focus. Where two overlap, the first has the pointer.
Touch touch(std::string_view name, const Rect& rect, Sighting::Role role = Sighting::Role::Control, bool byKeys = true);

/// The same for a picture, which any button of the mouse can press or drag. It is ImGui's last item.
Touch touchCanvas(const char* name, const Rect& rect);

/// Beside the pointer, or the control that has the focus. The second text is muted.
void tooltip(std::string_view text, std::string_view more = {});

struct Button {
    enum class Look { Quiet, Raised, Accent };

    std::string name;
    Icon icon = Icon::None;
    std::string label;
    std::string hint; ///< Follows the name in the tooltip.
    Look look = Look::Quiet;
    bool on = false;
    bool enabled = true;
    bool opensMenu = false;
    Font font = Font::Body;
    bool dimmed = false; ///< Its label is muted until it is pointed at.
    ImU32 iconColor = 0; ///< Otherwise it follows the state.

    [[nodiscard]] float width(float height) const;
};

/// A raised button with its name on it.
Button labelled(const std::string& name, Icon icon = Icon::None, std::string hint = {});

Touch button(const Rect& rect, const Button& spec);
/// The same at one end of a row, which loses that much and a gap.
Touch buttonAtLeft(Rect& row, const Button& spec, float gap = 4);
Touch buttonAtRight(Rect& row, const Button& spec, float gap = 4);

/// One of several. Returns whether another was chosen.
bool segmented(const Rect& rect, const std::vector<Button>& choices, int& index);
float segmentedWidth(const std::vector<Button>& choices, float height);

/// A label, and a switch at the right end.
bool switchRow(const Rect& row, const std::string& name, bool& on, std::string_view hint = {});

/// Text that leads to another record. It takes as much of the row's left end as it needs.
Touch link(Rect& row, std::string_view text, Font font = Font::Body);

/// The background of one row of a list. A click on it gives the arrow keys to the list.
Touch listRow(std::string_view name, const Rect& row, bool selected);

/// The heading of a section that folds. Returns the room at its right, for a summary.
Rect foldingHeading(const char* title, bool& open);

/// An icon, a sentence and perhaps a button, for where there is nothing to show. Returns whether that was pressed.
bool emptyState(const Rect& area, Icon icon, std::string_view sentence, const std::string& action = {});

/// Looks like a field, and opens the palette.
Touch searchBox(Rect box, const std::string& name, std::string_view placeholder, std::string_view key);

/// An icon and a text across the top or the bottom of a dialog, which loses that much. An empty text takes nothing.
void drawRemark(Rect& area, Rect (Rect::*cut)(float), Icon icon, ImU32 color, std::string_view text);

/// An edge that can be dragged along an axis, 0 or 1. Returns where the pointer is on that while it is.
std::optional<float> draggedEdge(const char* name, const Rect& grip, int axis);

/// Keys, each with its effect.
using KeyHints = std::vector<std::pair<std::string, const char*>>;
/// As many as fit in the row.
void drawKeyHints(Rect row, const KeyHints& hints);

} // namespace ageview::ui
