#pragma once

#include "scene/scene.h"

namespace ageview::plan {

/// What planning asks of every span in view, in a tenth of the room that a span and its material take.
struct SpanTraits {
    scene::MaterialId material;
    /// Spans that differ in it cannot share a call. The two lowest bits are left to the pose, and so are the next four,
    /// which count UV channels, if the span deforms.
    std::uint32_t state = 0;
    bool deforms = false;
    bool ruled = false;  ///< Whether it is shown depends on more than the vis regions that everything is in.
    bool prelit = false; ///< No light acts on it but a movable one.
    bool opaque = false; ///< In its first pass.
    bool rigid = false;  ///< The vertex shader does not move it.
    bool oneSided = false;
    bool sortsFaces = false;
    bool cullsFaces = false; ///< Its mesh is large enough for that to pay, and never changes.
};

Table<SpanTraits, scene::Span> traitsOfSpans(const scene::Scene& scene);

} // namespace ageview::plan
