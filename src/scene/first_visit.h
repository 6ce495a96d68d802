// Which pages a visitor gets. Many shipped ages flag their main scenery as "loaded by a script", so this knows what
// their scripts do.
#pragma once

#include "format/age_folder.h"

#include <functional>

namespace ageview::scene {

/// The name of the variable that decides whether the page is loaded; empty if none does.
std::string variableOfPage(std::string_view age, const format::PageFile& page);

/// Whether a visitor gets the page, given the value of that variable. With no value it is as the game has it at first.
bool loadedOnVisit(std::string_view age, const format::PageFile& page, std::optional<double> value);

/// Whether someone who links to the age for the first time can get this page.
bool loadedOnFirstVisit(std::string_view age, const format::PageFile& page);

} // namespace ageview::scene
