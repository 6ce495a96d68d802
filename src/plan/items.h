#pragma once

#include "plan/culling.h"

namespace ageview::plan {

/// Adds an item to the plan for each span, with its lights and as much of its mesh and textures as the view needs.
void addItems(ViewPlan& plan, std::span<const scene::SpanId> spans, const Culler& culler, MipTails& tails);

/// The same for all of a span, unlit.
void addWholeItem(ViewPlan& plan, scene::SpanId span);

/// Adds the whole of a span's mesh to the plan's parts.
Stretch addWholeMesh(ViewPlan& plan, scene::SpanId span);

} // namespace ageview::plan
