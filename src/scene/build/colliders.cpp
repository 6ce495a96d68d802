#include "base/text.h"
#include "format/records/physics.h"
#include "scene/build/messages.h"
#include "scene/build/physicals.h"

namespace ageview::scene {
namespace {

/// Null if the shape can be used; otherwise why not.
const char* faultOf(const Physical& physical) {
    constexpr float kFarthest = 1e7F;
    if (!physical.indices.empty() && std::ranges::max(physical.indices) >= physical.points.size()) {
        return "one of its triangles uses a point that it lacks";
    }
    const auto tooFar = [&](const vec3& point) { return maxComponent(glm::abs(point)) > kFarthest; };
    const bool huge =
        std::ranges::any_of(physical.points, tooFar) || tooFar(physical.center) || tooFar(physical.halfSize);
    return huge ? "it reaches farther than ten million feet" : nullptr;
}

ColliderId addCollider(Builder& builder, ObjectId object) {
    const RecordEntry& owner = builder.itemOf(object);
    const auto* interface =
        builder.record<format::SimulationInterface>(owner.as<format::SceneObject>()->simulation, owner);
    RecordEntry* item =
        interface && owner.key().existsAtBestQuality() ? builder.resolve(interface->physical, owner) : nullptr;
    std::optional<Physical> stored = item && !item->built.has_value() ? physicalOf(*item) : std::nullopt;
    if (!stored) {
        return {};
    }
    if (const char* fault = faultOf(*stored)) {
        builder.report(Severity::Error, ProblemKind::BadValue, *item, fault);
        return {};
    }
    Collider collider{item->origin(), object, std::move(*stored)};
    Physical& physical = collider.physical;
    physical.disabled = physical.disabled || interface->base.disabled();
    collider.followsObject =
        physical.space == Physical::Space::Object ||
        (physical.space == Physical::Space::Stored && physical.hasMass && builder.scene.objects[object].moves);
    collider.subworld = physical.subworld ? objectAt(builder, *physical.subworld, *item) : ObjectId();
    if (collider.subworld && physical.space == Physical::Space::World) {
        physical.placement = inverseOrIdentity(builder.places[collider.subworld]);
    }
    item->built = builder.scene.colliders.add(std::move(collider));
    return item->id<Collider>();
}

/// The engine's source does not say what space these are in, and Korman makes none.
void reportMasslessRiders(Builder& builder) {
    const Scene& scene = builder.scene;
    const auto rides = [](const Collider& collider) {
        return collider.subworld && collider.physical.space == Physical::Space::World;
    };
    if (const auto first = std::ranges::find_if(scene.colliders, rides); first != scene.colliders.end()) {
        builder.report(Severity::Warning, ProblemKind::Unconfirmed, builder.catalog[first->origin.record],
                       fmt::format("{} in a subworld without mass, such as this one, will stand where exported and "
                                   "move with the subworld. If a lift's floor is out of place, please tell us",
                                   counted(std::ranges::count_if(scene.colliders, rides), "collider")));
    }
}

} // namespace

void buildColliders(Builder& builder) {
    for (const ObjectId id : builder.scene.objects.ids()) {
        builder.scene.objects[id].collider = addCollider(builder, id);
    }
    reportMasslessRiders(builder);
}

} // namespace ageview::scene
