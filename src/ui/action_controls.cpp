#include "ui/action_controls.h"

#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {

void actionButton(Workspace& workspace, ActionId id, const char* shownAs) {
    const Action& action = actionOf(id);
    const char* label = action.label.c_str();
    ImGui::BeginDisabled(!action.enabled(workspace));
    const std::string key = nameOf(action.key);
    if (button(shownAs ? shownAs : label, key.empty() ? label : fmt::format("{} ({})", label, key),
               action.checked(workspace))) {
        perform(action, workspace);
    }
    ImGui::EndDisabled();
}

void actionCheckbox(Workspace& workspace, ActionId id) {
    const Action& action = actionOf(id);
    const char* label = action.label.c_str();
    if (bool checked = action.checked(workspace); checkbox(label, checked, nameOf(action.key))) {
        perform(action, workspace);
    }
}

} // namespace ageview::ui
