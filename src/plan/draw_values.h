#pragma once

#include "plan/view_plan.h"

// The numbers that a draw's shader is given. They are named after its uniforms.
namespace ageview::plan {

/// Direct3D's material. The first three are rgb + a times the vertex colour.
struct LightingValues {
    vec4 emission{0};
    vec4 ambientReflectance{0};
    vec4 diffuseReflectance{0};
    vec2 opacity{1, 0}; ///< x + y times the vertex alpha.
    vec3 ambientLight{0};
    vec3 specularReflectance{0};
    float specularPower = 0;
    vec2 fadeShares{0}; ///< 1 if the span's fade acts on its opacity; on its diffuse reflectance.
};

struct FogValues {
    vec4 curve{1, 0, 0, 0}; ///< At depth d the share of the surface's colour is (x + y·d) · 2^−(z·d + w·d²).
    vec3 color{0};
};

LightingValues lightingValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw);
FogValues fogValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw);

/// Takes a stage's source vector to its texture coordinates.
mat4 stageMatrix(const world::Pose& pose, const ViewPlan& plan, const Draw& draw, const scene::Stage& stage);

} // namespace ageview::plan
