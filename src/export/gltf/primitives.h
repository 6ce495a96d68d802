#pragma once

#include "export/gltf/materials.h"

namespace ageview::exports {

/// A part's triangles, without a material, about a point of the span. With a skin, it has joints numbered as that
/// skin's bones.
tinygltf::Primitive primitiveOf(GltfDocument& document, const world::Pose& pose, scene::SpanId id, const Part& part,
                                Flavour flavour, const scene::Skin* skin, const vec3& origin = vec3(0));

} // namespace ageview::exports
