// What menus are made of.
#pragma once

#include "ui/actions.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {

struct MenuItem {
    std::string label;
    Icon icon = Icon::None;
    std::string detail; ///< At the right, such as its key.
    bool on = false;
    bool enabled = true;
};

/// Returns whether it was chosen, which closes the menu.
Touch menuItem(Workspace& workspace, const MenuItem& item);
Touch menuItem(Workspace& workspace, const Rect& row, const MenuItem& item);
Touch menuItem(Workspace& workspace, const Action& action, const std::string& label = {});
/// Only the row, with the background for the pointer and the keys.
Touch menuRow(Workspace& workspace, std::string_view name, const Rect& row, bool enabled = true);

void menuHeading(const char* title);

/// A list to choose one from. Only the entries in view are asked for.
void openChoice(Workspace& workspace, const Rect& anchor, float width, std::size_t count,
                std::function<MenuItem(Workspace&, std::size_t)> entry,
                std::function<void(Workspace&, std::size_t)> choose);

} // namespace ageview::ui
