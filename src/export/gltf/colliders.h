#pragma once

#include "export/gltf/document.h"
#include "world/pose.h"

namespace ageview::exports {

/// Writes colliders as see-through meshes, with a material for each role.
class ColliderExporter {
public:
    ColliderExporter(GltfDocument& document, const world::Pose& pose) : document_(document), pose_(pose) {}

    /// Under its object's node if it follows that, and otherwise under the root.
    void add(scene::ColliderId id, int objectNode, int root);

private:
    int materialOf(scene::Physical::Role role);

    GltfDocument& document_;
    const world::Pose& pose_;
    std::map<scene::Physical::Role, int> materials_;
};

} // namespace ageview::exports
