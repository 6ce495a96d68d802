// Whether something is in the picture, and if not, why.
#pragma once

#include "inspect/subject.h"
#include "plan/view_plan.h"

namespace ageview::inspect {

struct Verdict {
    enum class State {
        Drawn,
        OutOfSight, ///< It would be drawn from another place.
        Absent,
    };

    State state = State::Absent;
    std::size_t partsDrawn = 0;
    std::size_t triangles = 0; ///< Of all the parts.
    std::string reason;        ///< Why the first part that is missing is so.
};

/// There must be at least one span.
Verdict verdictOn(std::span<const scene::SpanId> spans, const world::Pose& pose, const plan::ViewPlan& plan);

/// Empty if the light shines.
std::string whyDark(const world::Pose& pose, scene::LightId light);

} // namespace ageview::inspect
