#pragma once

#include "base/progress.h"
#include "world/pose.h"

namespace ageview::exports {

struct Glb {
    Bytes bytes;
    std::map<std::string, std::size_t> approximations; ///< What glTF could not hold as it is, and how often.
    Problems problems;                                 ///< Textures that could not be read.
};

/// What the age shows in a pose, as binary glTF 2.0 in metres with Y up. With `only`, just that object and its
/// descendants. Throws Error.
Glb exportGlb(const world::Pose& pose, scene::ObjectId only, Progress& progress);

} // namespace ageview::exports
