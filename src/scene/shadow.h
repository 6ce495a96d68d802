#pragma once

#include "format/records/lights.h"
#include "scene/ids.h"

namespace ageview::scene {

/// Objects that cast one shadow between them.
struct ShadowCaster {
    Origin origin;
    const format::ShadowCaster* settings = nullptr;
    std::vector<SpanId> spans; ///< In rising order.
};

/// What makes a light cast shadows.
struct ShadowMaster {
    LightId light;
    const format::ShadowMaster* settings = nullptr;
    bool directional = false;
};

} // namespace ageview::scene
