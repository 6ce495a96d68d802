// Problems by their cause, in plain words.
#pragma once

#include "inspect/subject.h"

namespace ageview::inspect {

struct ProblemGroup {
    ProblemKind kind = ProblemKind::BadValue;
    Severity severity = Severity::Warning; ///< The worst among them.
    std::string_view title;
    std::string_view advice; ///< The next step.
    Problems problems;
};

/// Those with errors first.
std::vector<ProblemGroup> groupedByCause(const Problems& problems);

/// The record that a problem is about, or else its page, or else nothing.
Subject subjectOf(const scene::Scene& scene, const Problem& problem);

} // namespace ageview::inspect
