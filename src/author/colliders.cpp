#include "author/colliders.h"

#include "format/records/physics.h"

namespace ageview::author {
namespace {

using format::PhysicalShape;

PhysicalShape storedShape(Solid::Shape shape) {
    using enum PhysicalShape;
    return std::array{Box, Sphere, Cylinder, Hull, VisibleMesh}[static_cast<std::size_t>(shape)];
}

std::uint32_t memberMask(Solid::Role role) {
    using namespace format::collision_mask;
    return role == Solid::Role::Blocker ? kStatic : role == Solid::Role::Detector ? kDetector : kLoose;
}

std::uint32_t reportMask(const Solid& solid, std::uint32_t avatars) {
    return solid.role == Solid::Role::Detector ? avatars : 0;
}

template <class Corners>
std::vector<Corners> trianglesOf(const Solid& solid) {
    std::vector<Corners> triangles;
    for (std::size_t i = 0; i + 2 < solid.indices.size(); i += 3) {
        triangles.emplace_back(solid.indices[i], solid.indices[i + 1], solid.indices[i + 2]);
    }
    return triangles;
}

format::HavokPhysical havokPhysical(Solid solid, const Key& object) {
    if (solid.shape == Solid::Shape::Box) {
        const std::array<vec3, 8> corners = Box{solid.center - solid.halfSize, solid.center + solid.halfSize}.corners();
        solid.points = {corners.begin(), corners.end()};
        solid.shape = Solid::Shape::Hull;
    }
    return {.mass = solid.hasMass ? 1.0F : 0.0F,
            .shape = static_cast<std::uint32_t>(storedShape(solid.shape)),
            .member = memberMask(solid.role),
            .reports = reportMask(solid, format::collision_mask::kAvatars),
            .center = solid.center,
            .radius = solid.halfSize.x,
            .points = solid.points,
            .triangles = trianglesOf<glm::u16vec3>(solid),
            .object = object,
            .sightMask = solid.sightMask};
}

format::PhysXPhysical physXPhysical(const Solid& solid, const Key& object, const mat4& objectToWorld) {
    using enum format::PhysXPhysical::Group;
    return {.mass = solid.hasMass ? 1.0F : 0.0F,
            .shape = storedShape(solid.shape),
            .group = std::array{Static, Detector, SightOnly}[static_cast<std::size_t>(solid.role)],
            .reports = reportMask(solid, 1U << static_cast<int>(Avatar)),
            .sightMask = solid.sightMask,
            .object = object,
            .position = translationOf(objectToWorld),
            .rotation = glm::quat_cast(objectToWorld),
            .radius = solid.halfSize.x,
            .halfSize = solid.halfSize,
            .center = solid.center,
            .points = solid.points,
            .triangles = trianglesOf<glm::uvec3>(solid)};
}

format::OdePhysical odePhysical(const Solid& solid, const Key& object) {
    if (solid.shape == Solid::Shape::Hull) {
        throw Error("Myst V has no convex hulls");
    }
    return {.shape = static_cast<std::uint32_t>(storedShape(solid.shape)),
            .points = solid.points,
            .triangles = trianglesOf<glm::uvec3>(solid),
            .size = 2.0F * solid.halfSize,
            .length = 2 * solid.halfSize.z,
            .radius = solid.halfSize.x,
            .mass = solid.hasMass ? 1.0F : 0.0F,
            .member = memberMask(solid.role),
            .reports = reportMask(solid, format::collision_mask::kAvatars),
            .sightMask = solid.sightMask,
            .object = object};
}

} // namespace

Solid solid(const Model& model) {
    return {.points = model.vertices.positions, .indices = model.indices};
}

void addCollider(PageBuilder& page, const Key& object, const Solid& solid) {
    std::any physical = isClassic(page.game()) ? std::any(havokPhysical(solid, object))
                        : isNew(page.game())   ? std::any(odePhysical(solid, object))
                                               : std::any(physXPhysical(solid, object, page.localToWorld(object)));
    const Key key = page.add(Class::plGenericPhysical, object.name, std::move(physical));
    page.get<format::SceneObject>(object).simulation =
        page.add(Class::plSimulationInterface, object.name, format::SimulationInterface{{object}, key});
}

} // namespace ageview::author
