#pragma once

#include "plan/view_plan.h"
#include "world/lighting.h"

// The numbers that a draw's shader is given. They are named after its uniforms.
namespace ageview::plan {

struct FogValues {
    vec4 curve{1, 0, 0, 0}; ///< At depth d the share of the surface's colour is (x + y·d) · 2^−(z·d + w·d²).
    vec3 color{0};
};

world::LightingValues lightingValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw);
FogValues fogValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw);

/// Takes a stage's source vector to its texture coordinates.
mat4 stageMatrix(const world::Pose& pose, const ViewPlan& plan, const Draw& draw, const scene::Stage& stage);

} // namespace ageview::plan
