#pragma once

#include "format/game_texts.h"

namespace ageview::viewer {

/// The name by which players know an age: from the game's texts, or else from a table, or else its file's.
std::string titleOf(const std::string& age, format::GameTexts& texts);

/// Whether an age of this name holds avatars, interfaces and the like, whatever its .age file says.
bool isNoPlace(std::string_view age);

} // namespace ageview::viewer
