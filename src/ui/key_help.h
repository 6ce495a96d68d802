#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

struct KeyHelp {
    std::string group;
    std::string keys;
    std::string effect;
};

/// Every key, and what the mouse and a gamepad do.
std::vector<KeyHelp> keyHelp(const MovementKeys& movement = {});

} // namespace ageview::ui
