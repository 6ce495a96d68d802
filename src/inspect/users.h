#pragma once

#include "inspect/subject.h"

namespace ageview::inspect {

/// What refers to the subject in the files: the way back along the links of a description.
std::vector<Subject> usersOf(const scene::Scene& scene, const Subject& subject);

} // namespace ageview::inspect
