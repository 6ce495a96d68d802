#include "scene/build/physicals.h"

#include "format/records/physics.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::scene {
namespace {

using format::PhysicalShape;
using format::physical_prop::kDisabled;
using format::sight_mask::kSwimmingSurface;

template <class Corners>
std::vector<std::uint32_t> indicesOf(const std::vector<Corners>& triangles) {
    std::vector<std::uint32_t> indices;
    indices.reserve(3 * triangles.size());
    for (const Corners& corners : triangles) {
        indices.insert(indices.end(), {corners.x, corners.y, corners.z});
    }
    return indices;
}

Physical::Shape colliderShape(PhysicalShape stored) {
    switch (stored) {
    case PhysicalShape::Box: return Physical::Shape::Box;
    case PhysicalShape::Sphere: return Physical::Shape::Sphere;
    case PhysicalShape::Hull: return Physical::Shape::Hull;
    case PhysicalShape::Cylinder: return Physical::Shape::Cylinder;
    default: return Physical::Shape::Triangles;
    }
}

Physical::Role roleOf(bool blocks, bool detects) {
    return blocks ? Physical::Role::Blocker : detects ? Physical::Role::Detector : Physical::Role::Other;
}

Physical fromHavok(const format::HavokPhysical& stored) {
    using namespace format::collision_mask;
    const Physical::Shape shape = colliderShape(static_cast<PhysicalShape>(stored.shape));
    // The byte that libhsplasma calls "no collisions" is set on the Great Stair, which people walk on.
    const bool solid = stored.sightMask != kSwimmingSurface;
    return {.shape =
                shape == Physical::Shape::Sphere || shape == Physical::Shape::Hull ? shape : Physical::Shape::Triangles,
            .points = stored.points,
            .indices = indicesOf(stored.triangles),
            .center = stored.center,
            .halfSize = vec3(stored.radius),
            .role = roleOf(solid && (stored.member & kStatic) != 0, (stored.member & kDetector) != 0),
            .disabled = stored.properties.has(kDisabled | format::physical_prop::kSuppressed),
            .hasMass = stored.mass > 0,
            .space = stored.mass > 0 ? Physical::Space::Object : Physical::Space::World,
            .subworld = &stored.subworld};
}

Physical fromPhysX(const format::PhysXPhysical& stored) {
    using enum format::PhysXPhysical::Group;
    const bool blocks = stored.group == Static || stored.group == AvatarBlocker || stored.group == Excluding;
    Physical physical{.shape = colliderShape(stored.shape),
                      .points = stored.points,
                      .indices = indicesOf(stored.triangles),
                      .center = stored.center,
                      .halfSize = stored.shape == PhysicalShape::Sphere ? vec3(stored.radius) : stored.halfSize,
                      .role = roleOf(blocks && stored.sightMask != kSwimmingSurface, stored.group == Detector),
                      .disabled = stored.properties.has(kDisabled),
                      .hasMass = stored.mass > 0,
                      .space = Physical::Space::Stored,
                      .placement =
                          glm::translate(mat4(1), stored.position) * glm::mat4_cast(glm::normalize(stored.rotation)),
                      .subworld = &stored.subworld};
    if (stored.meshForm == format::PhysXPhysical::MeshForm::Cooked) {
        physical.points =
            stored.shape == PhysicalShape::Hull ? stored.cookedHull.points : stored.cookedTriangles.points;
        physical.indices = stored.cookedTriangles.indices.widened();
    }
    return physical;
}

Physical fromOde(const format::OdePhysical& stored) {
    using namespace format::collision_mask;
    const Physical::Shape shape =
        stored.shape <= 6 ? colliderShape(static_cast<PhysicalShape>(stored.shape)) : Physical::Shape::Triangles;
    // Where the games have masks, libhsplasma writes numbers of its own: 0 for static and 3 for a detector.
    const bool blocks = (stored.member & kStatic) != 0 || (stored.member & ~kAnimated) == 0;
    const bool fixedMesh = shape == Physical::Shape::Triangles && stored.mass <= 0 && (stored.member & kAnimated) == 0;
    const float halfHeight = shape == Physical::Shape::Cylinder ? stored.length / 2 : stored.radius;
    return {.shape = shape,
            .points = stored.points,
            .indices = indicesOf(stored.triangles),
            .halfSize =
                shape == Physical::Shape::Box ? stored.size / 2.0F : vec3(stored.radius, stored.radius, halfHeight),
            .role = roleOf(blocks && stored.sightMask != kSwimmingSurface,
                           (stored.member & kDetector) != 0 || stored.member == 3),
            .disabled = ((stored.properties.first() | stored.propertyWord) & kDisabled) != 0,
            .hasMass = stored.mass > 0,
            .space = fixedMesh ? Physical::Space::World : Physical::Space::Object};
}

/// Adds which rays find it, and whether it tells of an avatar.
Physical withMasks(Physical physical, const auto& stored) {
    constexpr std::uint32_t kAvatarGroup = 1 << static_cast<int>(format::PhysXPhysical::Group::Avatar);
    physical.stopsClicks = (stored.sightMask & format::sight_mask::kClickBlocker) != 0;
    physical.takesClicks = (stored.sightMask & format::sight_mask::kClickable) != 0;
    physical.swimmable = (stored.sightMask & kSwimmingSurface) != 0;
    physical.reportsVisitor = (stored.reports & (kAvatarGroup | format::collision_mask::kAvatars)) != 0;
    return physical;
}

} // namespace

std::optional<Physical> physicalOf(const RecordEntry& entry) {
    if (const auto* havok = entry.as<format::HavokPhysical>()) {
        return withMasks(fromHavok(*havok), *havok);
    }
    if (const auto* physX = entry.as<format::PhysXPhysical>()) {
        return withMasks(fromPhysX(*physX), *physX);
    }
    const auto* ode = entry.as<format::OdePhysical>();
    return ode ? std::optional(withMasks(fromOde(*ode), *ode)) : std::nullopt;
}

} // namespace ageview::scene
