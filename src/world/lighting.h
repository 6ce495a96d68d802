// What a pass makes of the light on a span.
#pragma once

#include "world/light_gathering.h"

namespace ageview::world {

/// Direct3D's material. The first three are rgb + a times the vertex colour.
struct LightingValues {
    static constexpr vec4 kVertexColor{0, 0, 0, 1};

    vec4 emission{0};
    vec4 ambientReflectance{0};
    vec4 diffuseReflectance{0};
    vec2 opacity{1, 0}; ///< x + y times the vertex alpha.
    vec3 ambientLight{0};
    vec3 specularReflectance{0};
    float specularPower = 0;
    vec2 fadeShares{0}; ///< 1 if the span's fade acts on its opacity; on its diffuse reflectance.
};

/// For any pass but a shadow's.
LightingValues lightingValues(const Pose& pose, SpanId span, const Pass& pass);

/// Takes a tangent of the span to its place in the ramp of one stage of a bump pass.
mat4 bumpMatrix(const Pose& pose, SpanId span, const Pass& pass, Mapping mapping, const SpanLights& lights,
                const vec3& eye);

} // namespace ageview::world
