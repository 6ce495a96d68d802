// All that differs between the versions of Dear ImGui, from 1.86 on.
#pragma once

#include <imgui.h>

#include <optional>

namespace ageview::ui {

/// Gives ImGui, for the next frame, a new press of a key in GLFW's codes, or none, and GLFW's bits of the modifiers.
void giveKeyToImGui(std::optional<int> key, int modifiers);
/// Its back end for GLFW reports the pointer by itself, which must come through the window's queue.
void dropBackEndEvents();

/// Whether the ring of the keyboard's focus is to be drawn.
bool focusIsShown();
void showFocus(bool shown);
/// Undoes what the arrow keys do: hovering then follows the pointer again.
void letPointerHover();
/// Whether the active control was made so by a key.
bool activatedByKey();

/// With its padding, and with the arrow keys crossing its border.
bool beginChild(const char* name, const ImVec2& size, ImGuiWindowFlags flags);

/// Puts the cursor back after a widget has been placed by hand, without that making the window larger.
void restoreCursor(const ImVec2& cursor);

ImTextureID textureId(unsigned glName);

/// Fonts are built with this many pixels to one of ImGui's units.
void setFontDensity(float density);
/// In ImGui's units.
float heightOf(const ImFont& font);
bool hasLetter(ImFont& font, ImWchar letter);
/// The end of the first line.
const char* wrapAt(ImFont& font, const char* start, const char* end, float width);
void drawIconLetter(ImFont& font, const ImVec2& corner, ImU32 color, ImWchar letter);
/// After fonts have been added. Later versions draw each letter as it is first needed.
void buildFontAtlas();
void uploadFontAtlas();

} // namespace ageview::ui
