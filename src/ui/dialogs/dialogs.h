#pragma once

#include "render/device.h"
#include "ui/keyboard.h"
#include "ui/screen.h"

namespace ageview::ui {

/// Searches the commands and all that is in the age, and the rest of its game.
std::shared_ptr<Dialog> paletteDialog(std::string text = {});
/// What holds for every age: quality, camera, sound and layout.
std::shared_ptr<Dialog> settingsDialog();
std::shared_ptr<Dialog> keySheet(const MovementKeys& movement);
/// Tries the graphics driver, and offers the report for pasting.
std::shared_ptr<Dialog> doctorDialog(render::Device& device);
/// A list to read: each row has a name, and what is to be said of that.
std::shared_ptr<Dialog> reportDialog(std::string title, std::vector<std::pair<std::string, std::string>> rows);

} // namespace ageview::ui
