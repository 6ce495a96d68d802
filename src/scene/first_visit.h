#pragma once

#include "format/age_folder.h"

namespace ageview::scene {

/// Whether someone who links to the age for the first time gets this page. Many shipped ages flag their main scenery
/// as "loaded by a script", so this knows what their scripts do.
bool loadedOnFirstVisit(std::string_view age, const format::PageFile& page);

} // namespace ageview::scene
