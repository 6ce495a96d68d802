// Mistakes in how an age's files fit together, and with those of the other ages in its folder.
#pragma once

#include "scene/scene.h"

#include <set>

namespace ageview::scene {

/// The loaded pages whose headers name another age.
std::vector<const Page*> borrowedPages(const Scene& scene);

/// A warning for each age that pages are borrowed from, but for the global ages, which exist to be shared.
Problems examineBorrowedPages(const Scene& scene);

/// A warning if a place sets no fog, not even to turn it off. Nothing shows this outside the game.
Problems examineFog(const format::AgeFolder& age);

/// Finds page files that have one location, which takes the header of every page in the folder.
class LocationChecker {
public:
    /// The clashes that the scene's pages are in, unless an earlier call has told of them.
    Problems examine(const Scene& scene, format::PageFinder& folder);

private:
    std::set<const format::PageIdentity*> reported_;
};

} // namespace ageview::scene
