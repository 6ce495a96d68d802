#pragma once

#include "render/executor.h"

namespace ageview::render {

/// What one draw did to one pixel that it covered.
struct PixelEvent {
    std::size_t draw = 0; ///< Into the plan's draws.
    bool passedDepthTest = false;
    bool wroteDepth = false;
    bool visible = false; ///< It is opaque, or it changed the colour.
    vec3 color{0};        ///< The pixel afterwards.
    float feet = 0;       ///< The depth of the draw's nearest fragment, if it wrote depth.
};

/// Replays a plan, draw by draw, on one pixel of a picture of `size`, counted from its top left.
/// Fragments that fail the alpha test do not count as covering it.
std::vector<PixelEvent> tracePixel(Executor& executor, plan::ViewPlan plan, Extent size, Extent pixel);

/// The span that a person sees at that pixel, if any.
scene::SpanId pickedSpan(const plan::ViewPlan& plan, const std::vector<PixelEvent>& history);

} // namespace ageview::render
