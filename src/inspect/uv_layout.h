#pragma once

#include "inspect/subject.h"
#include "world/pose.h"

namespace ageview::inspect {

/// Where the triangles of some parts lie on one texture. The texture spans 0 to 1, with V downwards.
struct UvLayout {
    std::vector<std::array<vec2, 2>> edges;
    vec2 min{0};
    vec2 max{1};
    std::size_t parts = 0; ///< That use the texture through a UV channel.
    bool cutShort = false; ///< There were too many edges to list.
};

/// As each layer that has the texture maps it, with the layer's present transform.
UvLayout uvLayoutOf(const world::Pose& pose, const std::set<scene::SpanId>& spans, scene::TextureId texture);

} // namespace ageview::inspect
