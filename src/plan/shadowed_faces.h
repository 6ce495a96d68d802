#pragma once

#include "plan/shadows.h"

namespace ageview::plan {

/// Appends the indices of the faces of a span that a shadow can darken, counted from the mesh's first vertex, and
/// gives the world bounds of those parts of them. The engine draws the whole span again, for the same pixels.
Box appendShadowedFaces(const Shadow& shadow, const world::Pose& pose, scene::SpanId span,
                        std::vector<std::uint16_t>& indices);

} // namespace ageview::plan
