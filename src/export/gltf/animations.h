#pragma once

#include "export/gltf/document.h"
#include "scene/scene.h"

namespace ageview::exports {

/// Adds each animation that moves one of these nodes, sampled from its beginning to its end.
void addAnimations(GltfDocument& document, const scene::Scene& scene, const std::map<scene::ObjectId, int>& nodes);

} // namespace ageview::exports
