#pragma once

#include "world/volumes.h"

namespace ageview::world {

/// A light as it acts on one span.
struct LightUse {
    LightId light;
    float strength = 0; ///< At the centre of the span; what lights are ranked by.
    float scale = 1;    ///< Multiplies the light's colours. A multiple of 0.1.
};

struct SpanLights {
    static constexpr std::size_t kMaxOrdinary = 8;
    static constexpr std::size_t kMaxProjectors = 100;

    std::vector<LightUse> ordinary; ///< The span's permanent lights, then the strongest first.
    std::vector<LightUse> projectors;
};

/// Chooses each span's lights as the engine does, for one view of one pose.
class LightGatherer {
public:
    /// A dialog has the lights of its own page, and no projectors.
    LightGatherer(const Pose& pose, const VisSet& visSet, Id<Dialog> dialog = {});

    [[nodiscard]] SpanLights gather(SpanId id) const;

private:
    [[nodiscard]] bool shines(LightId id) const;

    const Scene& scene_;
    const Pose& pose_;
    std::vector<LightId> candidates_;
    std::vector<LightId> movable_; ///< The only candidates for a span that is prelit and not shiny.
};

} // namespace ageview::world
