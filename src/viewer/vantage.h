#pragma once

#include "plan/camera.h"

namespace ageview::viewer {

enum class Movement { Fly, Orbit, Walk };

/// Where the user looks from, and how they move.
struct Vantage {
    plan::Camera camera;
    Movement movement = Movement::Fly;
    bool onMap = false;
};

struct Bookmark {
    std::string age;
    std::string name;
    plan::Camera camera;

    bool operator==(const Bookmark&) const = default;
};

using Bookmarks = std::vector<Bookmark>;

} // namespace ageview::viewer
