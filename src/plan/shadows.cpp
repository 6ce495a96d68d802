#include "plan/shadows.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <bit>

namespace ageview::plan {
namespace {

using scene::SpanId;
namespace light_prop = format::light_prop;
namespace span_prop = format::span_prop;

constexpr float kFarthestShadowFeet = 160;
constexpr float kFeetToHalveSide = 50;
constexpr float kMostPowerOnItself = 0.3F;
constexpr int kLeastSide = 32;
constexpr int kGreatestSide = 256;

float baseOpacity(const world::Pose& pose, SpanId id) {
    const scene::Scene& scene = pose.scene();
    return pose.layers[scene.materials[scene.spans[id].material].layers.front()].opacity * pose.spans[id].fade;
}

/// A caster at one moment.
struct Body {
    std::vector<SpanId> spans;
    Box bounds;
    float opacity = 0;
};

Body bodyOf(const world::Pose& pose, const scene::ShadowCaster& caster) {
    Body body;
    for (const SpanId id : caster.spans) {
        // A span that is merely not drawn still casts, so that a simple shape can stand in for a fine one.
        const scene::Absence absence = pose.spans[id].absence;
        const bool standsIn = absence == scene::Absence::SpanHidden || absence == scene::Absence::DrawableHidden;
        if ((absence == scene::Absence::None || (standsIn && !pose.isolating())) && !pose.spans[id].bounds.empty()) {
            body.bounds.add(pose.spans[id].bounds);
            body.opacity = std::max(body.opacity, baseOpacity(pose, id));
            if (!pose.scene().spans[id].has(span_prop::kNoShadowCast)) {
                body.spans.push_back(id);
            }
        }
    }
    return body;
}

/// GL's eye space for the light: -Z is forward.
mat4 worldToLightEye(const scene::LightPose& light, bool directional, const Box& caster) {
    if (directional) {
        return inverseOrIdentity(light.lightToWorld);
    }
    constexpr float kLeastFeet = 3;
    const vec3 forward = unitOr(caster.center() - light.position(), -kUp);
    const float gap = glm::distance(caster.center(), light.position()) - caster.reachAlong(forward);
    const vec3 origin = light.position() - std::max(kLeastFeet - gap, 0.0F) * forward;
    const vec2 aside(caster.center() - origin);
    return lookingAlong(origin, forward, glm::dot(aside, aside) < 0.5F ? vec3(0, 1, 0) : kUp);
}

void placeInLight(Shadow& shadow, const scene::LightPose& light, const Box& caster, float reachFeet) {
    shadow.worldToLight = glm::scale(mat4(1), {1, 1, -1}) * worldToLightEye(light, shadow.directional, caster);
    shadow.lightToWorld = inverseOrIdentity(shadow.worldToLight);
    const Box bounds = shadow.casterBounds = shadow.volume = caster.transformed(shadow.worldToLight);
    const float end = bounds.center().z + reachFeet;
    const float spread = shadow.directional ? 1 : end / bounds.max.z;
    shadow.volume.add({vec2(bounds.min) * spread, end});
    shadow.volume.add({vec2(bounds.max) * spread, end});
    shadow.worldVolume = shadow.volume.transformed(shadow.lightToWorld);
    shadow.end = end;
}

/// From a point to the nearest extent of the shadow's volume, along a direction.
float gapTo(const Shadow& shadow, const vec3& from, const vec3& direction) {
    return glm::dot(transformPoint(shadow.lightToWorld, shadow.volume.center()) - from, direction) -
           shadow.volume.reachAlong(direction * mat3(shadow.lightToWorld));
}

int wantedSide(const format::ShadowMaster& master, const format::ShadowCaster& caster, float distance) {
    const int halvings = (caster.flags & format::ShadowCaster::LimitResolution ? 1 : 0) +
                         static_cast<int>(std::min(distance / kFeetToHalveSide, 16.0F));
    return static_cast<int>(
        std::bit_floor(std::clamp<std::uint32_t>(master.maxSize >> halvings, kLeastSide, kGreatestSide)));
}

std::optional<Shadow> shadowOf(const world::Pose& pose, const View& view, const scene::ShadowMaster& master,
                               Id<scene::ShadowCaster> casterId, const Body& body) {
    const scene::Light& light = pose.scene().lights[master.light];
    const format::ShadowCaster& caster = *pose.scene().shadowCasters[casterId].settings;
    const vec3 center = body.bounds.center();
    const float strength = strengthAt(light, pose.lights[master.light], center) *
                           (light.softVolume ? strengthAt(pose, light.softVolume, center) : 1);
    const float power = body.opacity * strength * master.settings->power * caster.boost;
    if (!(power >= 0.2F)) {
        return std::nullopt;
    }

    Shadow shadow{.caster = casterId,
                  .light = master.light,
                  .directional = master.directional,
                  .onItself = (caster.flags & format::ShadowCaster::SelfShadow) != 0 ||
                              master.settings->base.properties.has(format::ShadowMaster::kSelfShadow),
                  .blurTexels = caster.blurScale};
    placeInLight(shadow, pose.lights[master.light], body.bounds,
                 master.settings->attenuationDistance * caster.attenuationScale);

    const vec3 eye = view.eye();
    const float limit = master.settings->maxDistance > 0 ? std::min(master.settings->maxDistance, kFarthestShadowFeet)
                                                         : kFarthestShadowFeet;
    const vec3 sight = unitOr(transformPoint(shadow.lightToWorld, shadow.volume.center()) - eye, kUp);
    shadow.power = std::min(power, 2 * power - 0.3F) * saturate((limit - gapTo(shadow, eye, sight)) / (0.25F * limit));
    shadow.distance = std::max(gapTo(shadow, eye, view.allRound ? sight : view.forward()), 0.0F);

    // All the tiles of a large picture must agree, so the crop has no say.
    const Frustum seen(view.projection * view.worldToEye * shadow.lightToWorld);
    const bool shows = shadow.power > 0 && shadow.distance <= view.yon && shadow.end > shadow.casterBounds.min.z &&
                       (view.allRound || seen.touches(shadow.volume));
    if (!shows) {
        return std::nullopt;
    }
    shadow.side = wantedSide(*master.settings, caster, shadow.distance);
    shadow.spans = body.spans;
    return shadow;
}

/// The engine's maps: 4 of the greatest side, and twice as many of each side below.
class MapPool {
public:
    /// Gives the shadow a map of its side or a smaller one, unless none is left.
    bool serve(Shadow& shadow) {
        shadow.side = take(shadow.side);
        if (shadow.side == 0) {
            return false;
        }
        shadow.slot = taken_[shadow.side] - 1;
        // Blurring needs two more maps, which then serve all shadows of that side.
        if (shadow.blurTexels > 0 && blurred_.insert(shadow.side).second) {
            take(blurSideFor(shadow.side));
            take(shadow.side);
        }
        return true;
    }

private:
    int take(int wanted) {
        for (int side = wanted; side >= kLeastSide; side /= 2) {
            if (taken_[side] < 4 * kGreatestSide / side) {
                ++taken_[side];
                return side;
            }
        }
        return 0;
    }

    std::map<int, int> taken_;
    std::set<int> blurred_;
};

/// Takes light space to (x·w, y·w, _, w), where the caster fills -1 to 1 in x and y.
mat4 casterProjection(const Shadow& shadow) {
    constexpr float kLeastWidth = 1e-4F;
    const Box& bounds = shadow.casterBounds;
    if (shadow.directional) {
        const vec2 half = glm::max(vec2(bounds.size()), kLeastWidth) / 2.0F;
        return glm::translate(glm::scale(mat4(1), {1.0F / half, 1}), {-vec2(bounds.center()), 0});
    }
    const vec2 reach = glm::max(glm::max(vec2(-bounds.min), vec2(bounds.max)), kLeastWidth);
    mat4 projection = glm::scale(mat4(1), {std::max(bounds.min.z, 1.0F) / reach, 1});
    projection[2][3] = 1;
    projection[3][3] = 0;
    return projection;
}

mat4 scaledAndMoved(vec2 scale, float offset) {
    return glm::scale(glm::translate(mat4(1), {offset, offset, 0}), {scale, 1});
}

/// Replaces the row that gives z.
mat4 withDepth(mat4 matrix, float scale, float offset) {
    matrix[2][2] = scale;
    matrix[3][2] = offset;
    return matrix;
}

} // namespace

int blurSideFor(int side) {
    return std::max(side / 2, kLeastSide);
}

mat4 Shadow::worldToMap() const {
    // Only for a point light does the engine allow for the map's border.
    const auto texels = static_cast<float>(side);
    const mat4 toUnit = directional ? scaledAndMoved({0.5F, -0.5F}, 0.5F)
                                    : scaledAndMoved(vec2(0.5F, -0.5F) * (1 - 2 / texels), 0.5F - 0.25F / texels);
    const float depth = end - casterBounds.min.z;
    return withDepth(toUnit * casterProjection(*this), 1 / depth, -casterBounds.min.z / depth) * worldToLight;
}

float Shadow::powerOn(const world::Pose& pose, SpanId id) const {
    const scene::Scene& scene = pose.scene();
    const scene::Span& span = scene.spans[id];
    const Box& bounds = pose.spans[id].bounds;
    const bool refuses =
        span.has(span_prop::kNoShadow) || span.water ||
        (!span.has(span_prop::kForceShadow) && span.has(span_prop::kProjectorsAsLights | span_prop::kSkipProjectors));
    if (refuses || !bounds.overlaps(worldVolume) || !volume.overlaps(bounds.transformed(worldToLight))) {
        return 0;
    }
    const scene::Light& source = scene.lights[light];
    if (source.has(light_prop::kShadowLightGroup) && source.has(light_prop::kHasIncludes)) {
        const bool listed =
            std::ranges::count(span.permaLights, light) + std::ranges::count(span.permaProjectors, light) > 0;
        if (!listed &&
            !(source.has(light_prop::kIncludesCharacters) && span.drawableHas(format::drawable_prop::kCharacter))) {
            return 0;
        }
    }
    if (std::ranges::binary_search(scene.shadowCasters[caster].spans, id)) {
        return onItself ? std::min(power, kMostPowerOnItself) : 0;
    }
    return power;
}

std::vector<Shadow> shadowsFor(const world::Pose& pose, const View& view) {
    const scene::Scene& scene = pose.scene();
    if (scene.shadowCasters.empty()) {
        return {};
    }
    const world::VisSet visSet(pose, view.eye());
    std::vector<scene::ShadowMaster> masters = scene.shadowMasters;
    std::erase_if(masters, [&](const scene::ShadowMaster& master) {
        return pose.lights[master.light].idle() || !visSet.shows(scene.lights[master.light].visRegions);
    });

    // No more can get a map, so the list stays short however many pairs there are.
    constexpr std::size_t kMostShadows = 60;
    std::vector<Shadow> shadows;
    for (const Id<scene::ShadowCaster> caster : scene.shadowCasters.ids()) {
        const Body body = bodyOf(pose, scene.shadowCasters[caster]);
        for (std::size_t i = 0; i < masters.size() && body.opacity > 0; ++i) {
            if (std::optional<Shadow> shadow = shadowOf(pose, view, masters[i], caster, body)) {
                // Of two that are equally near, the engine serves the later first.
                const auto place = std::ranges::lower_bound(shadows, shadow->distance, {}, &Shadow::distance);
                shadows.insert(place, std::move(*shadow));
                shadows.resize(std::min(shadows.size(), kMostShadows));
            }
        }
    }
    MapPool pool;
    std::vector<Shadow> served;
    for (Shadow& shadow : shadows) {
        if (pool.serve(shadow)) {
            served.push_back(std::move(shadow));
        }
    }
    return served;
}

View viewOf(const Shadow& shadow) {
    const auto texels = static_cast<float>(shadow.side);
    const float start = shadow.casterBounds.min.z;
    mat4 projection = casterProjection(shadow);
    if (shadow.directional) {
        // The slack keeps a flat caster that faces the light off the near plane.
        const float near = start - 0.01F * (shadow.end - start);
        projection = withDepth(projection, 2 / (shadow.end - near), -(shadow.end + near) / (shadow.end - near));
    } else {
        projection = withDepth(scaledAndMoved(vec2(1 - 2 / texels), 0) * projection, 1, -start);
    }
    const mat4 flip = glm::scale(mat4(1), {1, 1, -1});
    // Direct3D 9 puts the centres of texels on whole coordinates, and the engine fills those from 1 to the side less 2.
    return {.kind = View::Kind::Shadow,
            .worldToEye = flip * shadow.worldToLight,
            .projection = projection * flip,
            .crop = scaledAndMoved(vec2(1, -1) * (1 - 3 / texels), 0),
            .orthographic = shadow.directional,
            .yon = shadow.end,
            .size = Extent(shadow.side),
            .shadow = &shadow};
}

} // namespace ageview::plan
