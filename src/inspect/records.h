// Whole records, for the inspector and for `dump`.
#pragma once

#include "inspect/fields.h"
#include "inspect/property.h"

namespace ageview::inspect {

/// Every field of the subject's own record, or of a page's header, with keys as links. It has no children if the
/// subject has no record.
Property describeFields(const scene::Scene& scene, const Subject& subject);

/// The records of this name, the subject's materials, and all that those lead to, each once and with its users.
/// Other scene objects, scene nodes and drawables lead to everything, so keys of those are not followed.
Json recordsAround(const scene::Scene& scene, const Subject& subject, std::string_view name);

} // namespace ageview::inspect
