// Preferences as the JSON of settings.json. Whatever is damaged or unknown in a document is ignored and left in it.
#pragma once

#include "ui/preferences.h"

#include <nlohmann/json_fwd.hpp>

namespace ageview::app {

using Json = nlohmann::ordered_json;

/// Nothing unless the text is a JSON object.
std::optional<Json> parsePreferences(std::string_view text);

/// A document of the fields and bookmarks that are whole in a text that does not parse.
Json salvagePreferences(std::string_view text);

/// A document with nothing but the defaults.
Json defaultPreferences();

bool isFromNewerRelease(const Json& document);

/// Whether `applyChanges` can work on it without overwriting something that is damaged.
bool hasSoundSections(const Json& document);

/// Adds the names of damaged fields to `damaged`.
ui::Preferences readPreferences(const Json& document, std::vector<std::string>& damaged);

/// Makes the changes that lead from `before` to `after`, in a document that others may have changed too.
void applyChanges(Json& document, const ui::Preferences& before, const ui::Preferences& after);

} // namespace ageview::app
