#pragma once

#include <imgui.h>

#include <string_view>

namespace ageview::ui {

enum class Font { Body, Caption, Heading, Title, Banner, RowIcons, BarIcons, LargeIcons };

/// Builds the fonts if ImGui has none, the scale has changed, or letters have been missed. `density` is real pixels to
/// one of ImGui's units. Call it between frames. Returns whether their texture must be made anew.
bool prepareFonts(float density);

ImFont& fontOf(Font font);
float sizeOf(Font font);

/// Only Latin-1 is built at first. Other letters are added, from the system's fonts if need be, once they are seen.
void requireLetters(std::string_view text);

} // namespace ageview::ui
