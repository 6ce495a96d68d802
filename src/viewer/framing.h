// Puts the camera where something can be seen.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// No subjects stand for the main part of what is shown.
void frame(Document& document, const std::vector<Subject>& subjects);

/// The same, orthographically and along a direction, as for a map.
void lookAlong(Document& document, const vec3& direction, const std::vector<Subject>& subjects);

/// Pushes the far plane out if it would cut these bounds.
void reachPast(Document& document, const Box& bounds);

/// At the link-in point of that name, or the usual one. Returns false if the age has nowhere to arrive.
bool standAtSpawn(Document& document, std::string_view name);

} // namespace ageview::viewer
