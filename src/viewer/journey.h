#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// An age that was left by a link, as it was then.
struct Visit {
    std::string age;
    fs::path path;
    scene::LoadOptions options;
    world::Arrival arrival;
    Story story;
    plan::Camera camera;
};

/// So that two paths of one age are equal.
fs::path spelledAlike(const fs::path& path);

Visit visitOf(const Document& document);

/// The ages that links have led through since one was opened.
class Journey {
public:
    void leave(const Document& document);
    /// The same, but to the age before it on the way.
    void turnBack(const Document& document);

    /// Null for one that has not been visited.
    [[nodiscard]] const Visit* visitTo(const fs::path& path) const;
    /// Where the last link was taken, or null.
    [[nodiscard]] const Visit* previous() const { return trail_.empty() ? nullptr : visitTo(trail_.back()); }

private:
    std::map<fs::path, Visit> visits_;
    std::vector<fs::path> trail_;
};

/// The .age file that a link from this scene leads to; empty if it is not installed.
fs::path findLinkedAge(const scene::Scene& scene, std::string_view name);

} // namespace ageview::viewer
