// A moment in settings.json and in a route's file. Its fields are named after the options that would give it.
#pragma once

#include "viewer/bookmark.h"
#include "viewer/event_text.h"

namespace ageview::viewer {

/// An object with `time`, and whichever other fields are not at their defaults.
Json toJson(const Moment& moment);

/// Other fields of the object are ignored. Throws Error, naming the one that is wrong.
Moment momentInJson(const Json& json);

} // namespace ageview::viewer
