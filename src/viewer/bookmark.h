#pragma once

#include "scene/load.h"
#include "viewer/vantage.h"
#include "world/history.h"

namespace ageview::viewer {

/// See scene::LoadOptions.
using PageChoices = std::map<std::string, bool>;

/// A time in a visit that began at the usual link-in point, and all that decides how the age stands then.
struct Moment {
    world::History history;
    double seconds = 0;
    scene::NamedValues variables; ///< At load.
    PageChoices pages;
    bool allPages = false;
    Movement movement = Movement::Fly;

    [[nodiscard]] scene::LoadOptions loadOptions() const { return {allPages, pages, variables}; }
    bool operator==(const Moment&) const = default;
};

/// A view to come back to. Those of release 0.1.0 have neither path nor moment, and only move the camera.
struct Bookmark {
    std::string age;
    std::string name;
    plan::Camera camera;
    fs::path path;
    std::optional<Moment> moment;

    bool operator==(const Bookmark&) const = default;
};

using Bookmarks = std::vector<Bookmark>;

struct Document;

/// Of the document as it is now, seen through that camera.
Bookmark bookmarkOf(const Document& document, const plan::Camera& camera);

/// Whether the document can be brought to that moment without loading anything.
bool canReach(const Document& document, const Moment& moment);

} // namespace ageview::viewer
