#include "ui/key_help.h"

#include "ui/actions.h"

#include <fmt/ranges.h>

namespace ageview::ui {

std::vector<KeyHelp> keyHelp(const MovementKeys& movement) {
    const std::string command = commandKeyName();
    std::vector<KeyHelp> help{
        {"Moving", movement.level, "Move (also the arrow keys)"},
        {"Moving", movement.upAndDown, "Rise, sink"},
        {"Moving", "Shift", "Move faster, or run"},
        {"Moving", "Space", "Jump, when walking"},
        {"Moving", "Drag", "Look around, or orbit"},
        {"Moving", command + "+arrows", "Look around, or orbit"},
        {"Moving", "Middle drag", "Pan"},
        {"Moving", "Wheel", "Flying speed, or zoom"},
        {"Moving", "Gamepad", "Sticks move and look; triggers rise and sink"},
        {"Pointing", "Click", "Operate in Explore; select in Inspect"},
        {"Pointing", "Double click", "Frame; on Explore's map, go there"},
        {"Pointing", command + "+click", "Add to the selection"},
        {"Pointing", "Alt+click", "List all that is under the pointer"},
        {"Pointing", "Shift+click", "Operate in Inspect"},
        {"Pointing", "Right-click", "Menu"},
        {"Home", "Arrows, Enter", "Choose a card, and open it"},
        {"Home", "Any letter", "Search"},
    };
    for (const Action& action : actions()) {
        std::vector<std::string> names(action.keys.size());
        std::ranges::transform(action.keys, names.begin(), nameOfPress);
        if (!names.empty()) {
            help.push_back({action.group, fmt::to_string(fmt::join(names, " or ")), action.label});
        }
    }
    return help;
}

} // namespace ageview::ui
