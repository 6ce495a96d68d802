// What is hung on an object's node and points somewhere.
#pragma once

#include "export/gltf/document.h"
#include "world/pose.h"

namespace ageview::exports {

/// Nothing for a light that is off.
void addLight(GltfDocument& document, const world::Pose& pose, scene::LightId id, int parent);

/// At the height of an avatar's eyes.
void addLinkInCamera(GltfDocument& document, const scene::Scene& scene, scene::ObjectId id, int parent);

} // namespace ageview::exports
