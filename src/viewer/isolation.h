// Shows things alone.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// Those of the subjects' spans that the age shows, or all if it shows none.
std::set<scene::SpanId> spansToIsolate(const Document& document, const std::vector<Subject>& subjects);

/// Enters, changes or leaves the studio. The camera and the selection go along, and `before` is filled in.
void setIsolation(Document& document, std::optional<Isolation> isolation);

/// Moves along the line of sight until what is shown alone fills the picture.
void frameIsolation(Document& document);

/// Of the parts that are shown alone.
Box isolatedBounds(const Document& document);

} // namespace ageview::viewer
