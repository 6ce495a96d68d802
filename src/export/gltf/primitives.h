#pragma once

#include "export/gltf/materials.h"

namespace ageview::exports {

/// A span's stored mesh. With a skin, it has joints numbered as that skin's bones.
tinygltf::Primitive primitiveOf(GltfDocument& document, const world::Pose& pose, scene::SpanId id,
                                const MaterialExporter::Use& use, const scene::Skin* skin);

} // namespace ageview::exports
