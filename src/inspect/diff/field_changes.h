#pragma once

#include "inspect/fields.h"

namespace ageview::inspect {

struct FieldChange {
    std::string path; ///< Such as `states[0].commands[2].message.animation`.
    Json before;      ///< Null where there was no such field.
    Json after;
    std::string summary; ///< The change on one line, safe for a terminal.
};

/// The fields in which two records differ. An item that is put into a list is one change, however many it moves.
///
/// Exporters number records and pages afresh, so keys of the same name are alike if each agrees with its own target.
/// Between two versions of the format, how a value is spelled does not count either.
std::vector<FieldChange> changesBetween(const Field& before, const KeyScope& scopeBefore, const Field& after,
                                        const KeyScope& scopeAfter);

/// The same for two JSON objects.
std::vector<FieldChange> changesBetween(const Json& before, const Json& after);

} // namespace ageview::inspect
