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
    [[nodiscard]] bool anyMovable() const { return anyMovable_; }

private:
    /// Lights by where they reach.
    struct Candidates {
        std::vector<LightId> everywhere;
        BoxTree local;
    };

    [[nodiscard]] bool shines(LightId id) const;
    [[nodiscard]] Candidates arrange(const std::vector<LightId>& lights) const;
    /// In the order of the scene, which decides between equals. They last until the next call.
    [[nodiscard]] std::span<const LightId> around(const Candidates& candidates, const Box& bounds) const;

    const Scene& scene_;
    const Pose& pose_;
    Candidates all_;
    Candidates movable_; ///< The only ones for a span that is prelit and not shiny.
    bool anyMovable_ = false;
    mutable std::vector<LightId> found_;
};

} // namespace ageview::world
