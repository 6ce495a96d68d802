#include "world/lighting.h"

namespace ageview::world {
namespace {

constexpr vec4 kVertexColor = LightingValues::kVertexColor;
constexpr vec2 kVertexAlpha{0, 1};

/// The engine hands its ambient light to Direct3D as bytes.
vec3 inEightBits(const vec3& color) {
    return glm::floor(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.01F) / 255.0F;
}

/// The light's direction in a span's own space, scaled by how deep its bumps are.
vec3 bumpVector(const Pose& pose, const SpanPose& span, const Pass& pass, const SpanLights& lights, const vec3& eye) {
    const Scene& scene = pose.scene();
    const vec3 center = span.bounds.center();
    vec3 direction(0);
    float greatest = 0;
    for (const LightUse& use : lights.ordinary) {
        const Light& light = scene.lights[use.light];
        const float strength = strengthAt(light, pose.lights[use.light], center) *
                               (light.softVolume ? strengthAt(pose, light.softVolume, center) : 1);
        direction += strength * directionToLight(light, pose.lights[use.light], center);
        greatest = std::max(greatest, strength);
    }
    direction = unitOr(direction, vec3(0));
    float depth = pose.layers[pass.layers.back()].runtime.r * std::min(1.0F, 20 * greatest);
    if (const bool highlight = scene.layers[pass.base()].flags.blend & format::blend::kAdd; highlight) {
        direction = unitOr(direction + unitOr(eye - center, vec3(0)), vec3(0));
        depth *= 0.1F;
    }
    return glm::transpose(mat3(span.localToWorld)) * direction * depth;
}

} // namespace

LightingValues lightingValues(const Pose& pose, SpanId span, const Pass& pass) {
    if (pass.kind == Pass::Kind::Bump) {
        return {.emission = {1, 1, 1, 0}};
    }
    if (pass.kind == Pass::Kind::OverAll) {
        return {.diffuseReflectance = {1, 1, 1, 0}};
    }
    const Layer& layer = pose.scene().layers[pass.base()];
    const format::LayerValues& values = pose.layers[pass.base()];
    if (pass.motion == Pass::Motion::Grass) {
        return {.emission = kVertexColor, .opacity = kVertexAlpha};
    }
    if (pass.motion != Pass::Motion::None) {
        return {.emission = {values.runtime, 0}, .opacity = {values.opacity, 0}};
    }
    const auto shades = [&](std::uint32_t flag) { return (layer.flags.shade & flag) != 0; };

    LightingValues result{.emission = {vec3(values.ambient), 0},
                          .ambientReflectance = kVertexColor,
                          .diffuseReflectance = kVertexColor,
                          .opacity = kVertexAlpha,
                          .ambientLight = inEightBits(values.preshade),
                          .specularReflectance = values.specular,
                          .specularPower = layer.specularPower};
    switch (pose.scene().spans[span].lighting()) {
    case Lighting::Material:
        result.ambientLight = shades(format::shade::kWhite) ? vec3(1) : result.ambientLight;
        result.ambientReflectance = shades(format::shade::kNoShade) ? vec4(result.ambientLight, 0) : kVertexColor;
        result.diffuseReflectance = {values.runtime, 0};
        result.opacity = {values.opacity, 0};
        break;
    case Lighting::VertexNonPreshaded: break;
    case Lighting::VertexPreshaded:
        result = {.emission = shades(format::shade::kEmissive) ? kVertexColor : vec4(0),
                  .diffuseReflectance = kVertexColor,
                  .opacity = kVertexAlpha};
        break;
    }
    if (pass.fades) {
        result.fadeShares = layer.flags.blend & format::blend::kAdd ? vec2(0, 1) : vec2(1, 0);
    }
    if (pass.kind == Pass::Kind::Projector) {
        result.emission = vec4(0);
        result.ambientLight = vec3(0);
    }
    return result;
}

mat4 bumpMatrix(const Pose& pose, SpanId span, const Pass& pass, Mapping mapping, const SpanLights& lights,
                const vec3& eye) {
    // Each stage looks up ½ + tangent · light in its own row of the ramp.
    const vec3 light = mapping == Mapping::BumpW ? vec3(0) : bumpVector(pose, pose.spans[span], pass, lights, eye);
    const float row = mapping == Mapping::BumpU ? 0 : mapping == Mapping::BumpV ? 0.4F : 0.8F;
    return glm::transpose(mat4(vec4(light, 0.5F), vec4(0, 0, 0, row), vec4(0), vec4(0, 0, 0, 1)));
}

} // namespace ageview::world
