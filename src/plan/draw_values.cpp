#include "plan/draw_values.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::plan {
namespace {

using scene::Mapping;
using scene::Pass;

constexpr vec4 kVertexColor{0, 0, 0, 1};
constexpr vec2 kVertexAlpha{0, 1};

/// The engine hands its ambient light to Direct3D as bytes.
vec3 inEightBits(const vec3& color) {
    return glm::floor(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.01F) / 255.0F;
}

/// Rotates from camera space to the world, and swaps Y and Z, as Plasma's cube maps expect.
mat4 cameraToCube(const View& view) {
    const mat3 swap({1, 0, 0}, {0, 0, 1}, {0, 1, 0});
    return {swap * mat3(inverseOrIdentity(view.worldToCamera()))};
}

/// Takes a camera-space point to its place on the screen, as (u·w, v·w, w).
mat4 cameraToScreen(const View& view) {
    const mat4 cameraToEye =
        view.allRound ? view.worldToEye * inverseOrIdentity(view.worldToCamera()) : glm::scale(mat4(1), {1, 1, -1});
    const mat4 clip = glm::transpose(view.projection * cameraToEye);
    return glm::transpose(mat4(0.5F * (clip[3] + clip[0]), 0.5F * (clip[3] - clip[1]), clip[3], vec4(0, 0, 0, 1)));
}

/// The light's direction in a span's own space, scaled by how deep its bumps are.
vec3 bumpVector(const world::Pose& pose, const ViewPlan& plan, const Draw& draw) {
    const scene::Scene& scene = pose.scene();
    const world::SpanPose& span = pose.spans[plan.spanOf(draw)];
    const vec3 center = span.bounds.center();
    vec3 direction(0);
    float greatest = 0;
    for (const world::LightUse& use : plan.items[draw.item].lights.ordinary) {
        const scene::Light& light = scene.lights[use.light];
        const float strength = strengthAt(light, pose.lights[use.light], center) *
                               (light.softVolume ? strengthAt(pose, light.softVolume, center) : 1);
        direction += strength * directionToLight(light, pose.lights[use.light], center);
        greatest = std::max(greatest, strength);
    }
    direction = unitOr(direction, vec3(0));
    float depth = pose.layers[draw.pass->layers.back()].runtime.r * std::min(1.0F, 20 * greatest);
    if (const bool highlight = scene.layers[draw.pass->base()].flags.blend & format::blend::kAdd; highlight) {
        direction = unitOr(direction + unitOr(plan.view.eye() - center, vec3(0)), vec3(0));
        depth *= 0.1F;
    }
    return glm::transpose(mat3(span.localToWorld)) * direction * depth;
}

/// Looks up ½ + tangent · `light` in one row of the ramp texture.
mat4 bumpMatrix(const vec3& light, float row) {
    return glm::transpose(mat4(vec4(light, 0.5F), vec4(0, 0, 0, row), vec4(0), vec4(0, 0, 0, 1)));
}

} // namespace

LightingValues lightingValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw) {
    if (draw.pass->kind == Pass::Kind::Bump) {
        return {.emission = {1, 1, 1, 0}};
    }
    if (draw.pass->kind == Pass::Kind::OverAll) {
        return {.diffuseReflectance = {1, 1, 1, 0}};
    }
    const scene::Layer& layer = pose.scene().layers[draw.pass->base()];
    const format::LayerValues& values = pose.layers[draw.pass->base()];
    if (draw.shadow) {
        // The engine leaves the source of the reflectance as the pass before had it, and a projector over all sets it.
        const auto overAll = [&](const world::LightUse& use) {
            return pose.scene().lights[use.light].has(format::light_prop::kOverAll);
        };
        const bool byLayer = pose.scene().spans[plan.spanOf(draw)].lighting() == scene::Lighting::Material ||
                             std::ranges::any_of(plan.items[draw.item].lights.projectors, overAll);
        return {.diffuseReflectance = draw.shadowPower * (byLayer ? vec4(vec3(values.opacity), 0) : kVertexColor),
                .fadeShares = {0, 1}};
    }
    if (draw.pass->motion == Pass::Motion::Grass) {
        return {.emission = kVertexColor, .opacity = kVertexAlpha};
    }
    if (draw.pass->motion != Pass::Motion::None) {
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
    switch (pose.scene().spans[plan.spanOf(draw)].lighting()) {
    case scene::Lighting::Material:
        result.ambientLight = shades(format::shade::kWhite) ? vec3(1) : result.ambientLight;
        result.ambientReflectance = shades(format::shade::kNoShade) ? vec4(result.ambientLight, 0) : kVertexColor;
        result.diffuseReflectance = {values.runtime, 0};
        result.opacity = {values.opacity, 0};
        break;
    case scene::Lighting::VertexNonPreshaded: break;
    case scene::Lighting::VertexPreshaded:
        result = {.emission = shades(format::shade::kEmissive) ? kVertexColor : vec4(0),
                  .diffuseReflectance = kVertexColor,
                  .opacity = kVertexAlpha};
        break;
    }
    if (draw.pass->fades) {
        result.fadeShares = layer.flags.blend & format::blend::kAdd ? vec2(0, 1) : vec2(1, 0);
    }
    if (draw.pass->kind == Pass::Kind::Projector) {
        result.emission = vec4(0);
        result.ambientLight = vec3(0);
    }
    return result;
}

FogValues fogValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw) {
    using format::Fog;
    const scene::FogId own = pose.scene().spans[plan.spanOf(draw)].fog;
    Fog fog = own ? pose.scene().fogs[own].fog : plan.view.fog;
    if (!plan.settings.fog || draw.pass->fog == scene::FogColor::None || !fog.active()) {
        return {};
    }
    FogValues result{.color = glm::clamp(fog.color, 0.0F, 1.0F)};
    if (draw.pass->fog != scene::FogColor::Environment) {
        result.color = vec3(draw.pass->fog == scene::FogColor::White ? 1 : 0);
    }
    if (draw.pass->motion != Pass::Motion::None && fog.kind != Fog::Kind::Linear) {
        // The engine's vertex shaders know only linear fog.
        fog.start = fog.kind == Fog::Kind::Exp2 ? 0.3F * fog.end : 0;
        fog.kind = Fog::Kind::Linear;
    }
    // The exponential kinds leave 1/256, which is 2^-8, at end / density.
    const float rate = fog.density / fog.end;
    const float depth = (fog.end - fog.start) / fog.density;
    switch (fog.kind) {
    case Fog::Kind::Exp: result.curve.z = 8 * rate; break;
    case Fog::Kind::Exp2: result.curve.w = 8 * rate * rate; break;
    default: result.curve = {(fog.start + depth) / depth, -1 / depth, 0, 0}; break;
    }
    return result;
}

mat4 stageMatrix(const world::Pose& pose, const ViewPlan& plan, const Draw& draw, const scene::Stage& stage) {
    const mat4& own = pose.layers[stage.layer].transform;
    const auto cameraToWorld = [&] { return inverseOrIdentity(plan.view.worldToCamera()); };
    switch (stage.mapping) {
    case Mapping::None: return mat4(1);
    case Mapping::Layer: break;
    case Mapping::Reflection: return cameraToCube(plan.view);
    case Mapping::Refraction: return glm::scale(cameraToCube(plan.view), {1, 1, -1});
    case Mapping::Screen: return cameraToScreen(plan.view);
    case Mapping::WorldPoint: return own * cameraToWorld();
    case Mapping::WorldDirection: return own * mat4(mat3(cameraToWorld()));
    case Mapping::Projector: {
        const scene::LightId light = draw.projector.light;
        const bool fromPosition = stage.program.source == scene::CoordinateSource::Position;
        return fromPosition
                   ? worldToProjection(pose.scene().lights[light], pose.lights[light]).value_or(own) * cameraToWorld()
                   : own;
    }
    case Mapping::BumpU: return bumpMatrix(bumpVector(pose, plan, draw), 0);
    case Mapping::BumpV: return bumpMatrix(bumpVector(pose, plan, draw), 0.4F);
    case Mapping::BumpW: return bumpMatrix(vec3(0), 0.8F);
    }
    return own;
}

} // namespace ageview::plan
