#pragma once

#include "export/gltf/document.h"
#include "world/pose.h"

namespace ageview::exports {

/// Adds each animation that moves one of these nodes, sampled from its beginning to its end. Blender poses a file by
/// the start of its first animation, so that is one which leaves the nodes as they stand.
void addAnimations(GltfDocument& document, const world::Pose& pose, const std::map<scene::ObjectId, int>& nodes);

/// Where an object stands in the pose, turned and placed for its viewpoint.
mat4 localToParentOf(const world::Pose& pose, scene::ObjectId id);

} // namespace ageview::exports
