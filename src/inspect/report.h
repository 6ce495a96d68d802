// What a user can send us about files that we cannot have: versions, classes, names and offsets, and nothing else
// from the game or about the user's folders.
#pragma once

#include "scene/scene.h"

#include <nlohmann/json.hpp>

namespace ageview::inspect {

nlohmann::ordered_json toJson(const Problems& problems);

/// Those that are not 0, by the name of their class.
nlohmann::ordered_json classVersionsJson(const format::Version& version);

/// What an age's .age and .fni files say.
nlohmann::ordered_json settingsJson(const format::AgeFile& description, const format::Environment& environment);

/// One age or lone page. The scene has no pages if it could not be opened.
nlohmann::ordered_json reportOn(std::string_view name, const scene::Scene& scene, const Problems& problems);

/// The reports on several ages, with the program's version and the counts of errors and warnings.
nlohmann::ordered_json fullReport(nlohmann::ordered_json ages);

/// Indented, in ASCII alone, which keeps control characters away from a terminal.
std::string jsonText(const nlohmann::ordered_json& json);

} // namespace ageview::inspect
