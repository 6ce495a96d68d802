// Puts the camera where something can be seen, and shows things alone.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// Nothing stands for all that is shown.
void frame(Document& document, const Subject& subject);
void lookFromAbove(Document& document);
/// Pushes the far plane out if it would cut these bounds.
void reachPast(Document& document, const Box& bounds);

/// At the link-in point of that name, or the usual one. Returns false if the age has nowhere to arrive.
bool standAtSpawn(Document& document, std::string_view name);

/// Those of the subject that the age shows, or all if it shows none.
std::set<scene::SpanId> spansToIsolate(const Document& document, const Subject& subject);
/// A subject with no geometry changes nothing.
void isolate(Document& document, const Subject& subject);
void endIsolation(Document& document);

} // namespace ageview::viewer
