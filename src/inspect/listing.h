// Rows of named values, for a person, a script or a spreadsheet.
#pragma once

#include <nlohmann/json.hpp>

namespace ageview::inspect {

struct Listing {
    std::vector<std::string> columns;
    std::vector<std::vector<nlohmann::ordered_json>> rows; ///< Texts, numbers, booleans and nulls.
};

/// An array with an object for each row.
nlohmann::ordered_json toJson(const Listing& listing);

/// In columns under a heading, safe for a terminal.
std::string toText(const Listing& listing);

/// With a heading. A text that a spreadsheet would take for a formula gets an apostrophe before it.
std::string toCsv(const Listing& listing);

} // namespace ageview::inspect
