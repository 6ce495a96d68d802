#pragma once

#include "base/progress.h"
#include "scene/scene.h"

#include <set>

namespace ageview::scene {

struct LoadOptions {
    bool allPages = false;             ///< Otherwise those of a first visit.
    std::map<std::string, bool> pages; ///< Pages to load or leave out regardless, by name.
    NamedValues variables;             ///< Pages that follow a variable go by these, and not by its default.
    std::set<std::string> moves;       ///< Of characters, in lower case. Their idle is loaded anyway.

    bool operator==(const LoadOptions&) const = default;
};

/// Reads an age, or a lone page, into a scene. Whatever is wrong with its contents ends up in `Scene::problems`.
/// Throws Error only if the path cannot be opened at all, or the options name a page that the age lacks.
Scene loadScene(const fs::path& path, const LoadOptions& options, Progress& progress);
Scene loadScene(const fs::path& path, const LoadOptions& options = {});

/// The same for an age whose files have been found.
Scene loadScene(const format::AgeFolder& age, const LoadOptions& options);

/// Throws Error, naming the first cause, if no page of the scene could be read.
void requireLoadedPage(const Scene& scene);

/// Throws Error if a page was replaced or removed while it was still needed, so that what was made of it is incomplete.
void requireUnchangedPages(const Scene& scene);

/// Makes a scene of pages that are in memory and whose records have been read.
Scene sceneFromPages(std::vector<format::Page> pages, const format::Environment& environment,
                     const StateDescriptions& states);

} // namespace ageview::scene
