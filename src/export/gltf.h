#pragma once

#include "base/progress.h"
#include "export/bake/options.h"
#include "world/pose.h"

namespace ageview::exports {

struct GlbRequest {
    std::vector<scene::ObjectId> only; ///< If there are any, just these and their descendants.
    Flavour flavour = Flavour::AsItLooks;
    bool colliders = false;
};

struct Glb {
    Bytes bytes;
    std::map<std::string, std::size_t> approximations; ///< What glTF could not hold of the objects, and how often.
    std::map<std::string, Losses> losses;              ///< The same for each material that lost anything, by name.
    Problems problems;                                 ///< Textures that could not be read.
};

/// What the age shows in a pose, as binary glTF 2.0 in metres with Y up. Throws Error.
Glb exportGlb(const world::Pose& pose, const GlbRequest& request, Progress& progress);

} // namespace ageview::exports
