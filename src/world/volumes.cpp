#include "world/volumes.h"

namespace ageview::world {
namespace {

/// A shape's placement with the transform that takes it to the world.
struct Placed {
    const Shape::Placement& placement;
    const mat4& toWorld;
};

float distanceOutsideConvex(const Placed& shape, const vec3& point) {
    const mat3 normals = normalMatrix(shape.toWorld);
    float distance = 0;
    for (const Shape::Plane& plane : shape.placement.planes) {
        const vec3 normal = unitOr(normals * plane.normal, vec3(0));
        distance = std::max(distance, glm::dot(normal, point - transformPoint(shape.toWorld, plane.point)));
    }
    return distance;
}

/// Zero or less for a point inside. With no `ownerToWorld` the shape is where the exporter left it.
float distanceOutside(const Shape& shape, const mat4* ownerToWorld, const vec3& point) {
    const mat4 identity(1);
    const Placed placed{ownerToWorld ? shape.local : shape.world, ownerToWorld ? *ownerToWorld : identity};
    const vec3 start = transformPoint(placed.toWorld, placed.placement.start);
    const vec3 axis = transformPoint(placed.toWorld, placed.placement.end) - start;
    const float along = glm::dot(point - start, unitOr(axis, kUp));
    const float across = glm::length(point - start - along * unitOr(axis, kUp));

    switch (shape.kind) {
    case Shape::Kind::Convex: return distanceOutsideConvex(placed, point);
    case Shape::Kind::Sphere: return glm::distance(point, start) - shape.radius;
    case Shape::Kind::Cylinder:
        return glm::length(glm::max(vec2(across - shape.radius, std::max(-along, along - glm::length(axis))), 0.0F));
    case Shape::Kind::Cone:
        return std::max(across * std::cos(shape.coneRadians) - along * std::sin(shape.coneRadians),
                        shape.coneLength > 0 ? along - shape.coneLength : 0);
    case Shape::Kind::Union:
    case Shape::Kind::Intersection: break;
    }
    const bool any = shape.kind == Shape::Kind::Union;
    float distance = any ? kInfinity : 0;
    for (const Shape& part : shape.parts) {
        const float own = distanceOutside(part, ownerToWorld, point);
        distance = any ? std::min(distance, own) : std::max(distance, own);
    }
    return distance;
}

float simpleShare(const Scene& scene, const Pose& pose, const SoftVolume& volume, const vec3& point) {
    if (!volume.shape) {
        return 0;
    }
    const bool placed = volume.object && scene.objects[volume.object].hasTransform;
    const float distance = distanceOutside(*volume.shape, placed ? &pose.objects[volume.object] : nullptr, point);
    if (distance <= 0) {
        return 1;
    }
    return distance < volume.softDistance ? 1 - distance / volume.softDistance : 0;
}

} // namespace

float strengthAt(const Pose& pose, VolumeId id, const vec3& point) {
    const Scene& scene = pose.scene();
    const SoftVolume& volume = scene.volumes[id];
    float greatest = 0;
    float least = 1;
    for (const VolumeId part : volume.parts) {
        const float strength = strengthAt(pose, part, point);
        greatest = std::max(greatest, strength);
        least = std::min(least, strength);
    }
    float share = 0;
    switch (volume.kind) {
    case SoftVolume::Kind::Simple: share = simpleShare(scene, pose, volume, point); break;
    case SoftVolume::Kind::Union: share = greatest; break;
    case SoftVolume::Kind::Intersection: share = least; break;
    case SoftVolume::Kind::Inverse: share = 1 - greatest; break;
    }
    return glm::mix(volume.outside, volume.inside, share);
}

VisSet::VisSet(const Pose& pose, const vec3& eye) : scene_(&pose.scene()) {
    for (const VisRegion& region : scene_->visRegions) {
        const bool active = pose.appearance().isOn(region.object, Facet::VisRegion, !region.disabled) &&
                            (!region.volume || strengthAt(pose, region.volume, eye) >= 1);
        active_.add(active);
        if (active && !region.isNot && region.disablesNormal) {
            normal_ = false;
            characters_ = true;
        }
    }
}

void VisSet::restrictTo(const std::vector<VisRegionId>& regions, bool characters) {
    active_ = Table<bool, VisRegion>(active_.size(), false);
    for (const VisRegionId region : regions) {
        active_[region] = !scene_->visRegions[region].isNot;
    }
    normal_ = false;
    characters_ = characters;
}

bool VisSet::shows(const std::vector<VisRegionId>& memberships, bool character) const {
    bool normal = normal_;
    bool shown = character && characters_;
    for (const VisRegionId id : memberships) {
        const VisRegion& region = scene_->visRegions[id];
        if (region.isNot && active_[id]) {
            return false;
        }
        shown = shown || active_[id];
        // Exporters set both flags on a region that excludes, and the engine then ignores this one.
        normal = normal && (region.isNot || !region.replacesNormal);
    }
    return shown || normal;
}

} // namespace ageview::world
