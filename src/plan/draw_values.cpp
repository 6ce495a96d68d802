#include "plan/draw_values.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::plan {
namespace {

using scene::Mapping;
using scene::Pass;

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

} // namespace

world::LightingValues lightingValues(const world::Pose& pose, const ViewPlan& plan, const Draw& draw) {
    if (!draw.shadow) {
        return world::lightingValues(pose, plan.spanOf(draw), *draw.pass);
    }
    const float opacity = pose.layers[draw.pass->base()].opacity;
    // The engine leaves the source of the reflectance as the pass before had it, and a projector over all sets it.
    const auto overAll = [&](const world::LightUse& use) {
        return pose.scene().lights[use.light].has(format::light_prop::kOverAll);
    };
    const bool byLayer = pose.scene().spans[plan.spanOf(draw)].lighting() == scene::Lighting::Material ||
                         std::ranges::any_of(plan.items[draw.item].lights.projectors, overAll);
    return {.diffuseReflectance =
                draw.shadowPower * (byLayer ? vec4(vec3(opacity), 0) : world::LightingValues::kVertexColor),
            .fadeShares = {0, 1}};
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
    case Mapping::BumpU:
    case Mapping::BumpV:
    case Mapping::BumpW:
        return bumpMatrix(pose, plan.spanOf(draw), *draw.pass, stage.mapping, plan.items[draw.item].lights,
                          plan.view.eye());
    }
    return own;
}

} // namespace ageview::plan
