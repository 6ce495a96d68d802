#pragma once

#include "inspect/subject.h"

namespace ageview::inspect {

/// The spans that have this record as their drawable, material, fog or vis region.
std::vector<scene::SpanId> spansMadeWith(const scene::Scene& scene, format::RecordId record);

/// Those spans, and the records that have a key of the subject's.
std::vector<Subject> usersOf(const scene::Scene& scene, const Subject& subject);

} // namespace ageview::inspect
