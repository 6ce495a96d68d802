#pragma once

#include "format/records/lights.h"
#include "scene/ids.h"

namespace ageview::scene {

struct Light {
    enum class Kind { Directional, LimitedDirectional, Omni, Spot };

    Origin origin;
    Kind kind = Kind::Directional;
    ObjectId object;
    std::uint32_t properties = 0; ///< See format::light_prop.
    format::LightValues values;
    mat4 lightToLocal{1};
    mat4 lightToWorld{1}; ///< Holds unless its object has a transform.
    vec3 boxSize{0};
    LayerId projection;
    VolumeId softVolume;
    std::vector<VisRegionId> visRegions;

    [[nodiscard]] bool has(std::uint32_t property) const { return (properties & property) != 0; }
    [[nodiscard]] bool directional() const { return kind == Kind::Directional || kind == Kind::LimitedDirectional; }
};

/// A light at one moment.
struct LightPose {
    format::LightValues values;
    mat4 lightToWorld{1};
    bool enabled = true;
    bool hasSpecular = false;

    [[nodiscard]] vec3 position() const { return translationOf(lightToWorld); }
    /// The way the light travels.
    [[nodiscard]] vec3 direction() const { return -unitOr(lightToWorld[2], kUp); }
    /// The distance beyond which an omni or a spot gives nothing.
    [[nodiscard]] float range() const;
    /// Whether the engine ignores it, being off or all but black.
    [[nodiscard]] bool idle() const;

    bool operator==(const LightPose&) const = default;
};

/// The unit vector from a point to the light.
vec3 directionToLight(const Light& light, const LightPose& pose, const vec3& point);

/// Whether the light's sphere, cone or box touches the bounds.
bool reaches(const Light& light, const LightPose& pose, const Box& bounds);

/// The brightness by which the engine ranks lights at a point, before the soft volume.
float strengthAt(const Light& light, const LightPose& pose, const vec3& point);

/// Takes a world point to the texture coordinates of a spot's or a limited directional light's projection.
std::optional<mat4> worldToProjection(const Light& light, const LightPose& pose);

} // namespace ageview::scene
