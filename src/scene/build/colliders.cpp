#include "format/records/ladders.h"
#include "format/records/physics.h"
#include "scene/animation/animator.h"
#include "scene/build/builder.h"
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
    collider.subworld = physical.subworld ? builder.id<Object>(*physical.subworld, *item) : ObjectId();
    item->built = builder.scene.colliders.add(std::move(collider));
    return item->id<Collider>();
}

/// Mounting and stepping off take 6 feet between them, and each loop of the animation 2 more.
float heightOf(const format::LadderEnd& end) {
    using Kind = format::LadderEnd::Kind;
    return end.kind == Kind::TwoFeet ? 2 : end.kind == Kind::FourFeet ? 4 : 6 + 2 * static_cast<float>(end.loops);
}

/// The files do not say which two ends belong together, so each takes the one nearest to where it should lead.
void pairLadders(Scene& scene, const std::function<vec3(ObjectId)>& placeOf) {
    constexpr float kFarthestMiss = 8;
    std::vector<vec3> places;
    places.reserve(scene.ladders.size());
    for (const Ladder& ladder : scene.ladders) {
        places.push_back(placeOf(ladder.object));
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        Ladder& ladder = scene.ladders[i];
        const float sign = ladder.leadsUp ? 1 : -1;
        float nearest = kFarthestMiss;
        for (std::size_t j = 0; j < places.size(); ++j) {
            const vec3 way = places[j] - places[i];
            const float miss = glm::distance(way, ladder.likelyWay());
            if (scene.ladders[j].leadsUp != ladder.leadsUp && sign * way.z > 0 && miss < nearest) {
                nearest = miss;
                ladder.otherEnd = scene.ladders[j].object;
            }
        }
    }
}

} // namespace

void buildColliders(Builder& builder) {
    Scene& scene = builder.scene;
    Table<ColliderId, Object> colliders;
    for (const ObjectId id : scene.objects.ids()) {
        colliders.add(addCollider(builder, id));
    }

    const Animator animator(scene, {});
    const auto placeOf = [&](ObjectId id) { return translationOf(animator.localToWorld(id, 0)); };
    const auto level = [](const vec3& direction) { return unitOr(direction * vec3(1, 1, 0), vec3(0)); };
    builder.forEachModifier<format::LadderEnd>([&](ObjectId id, const RecordEntry&, const format::LadderEnd& end) {
        if (end.enabled) {
            scene.ladders.push_back({id, colliders[id], end.leadsUp, level(end.facing), heightOf(end)});
        }
    });
    pairLadders(scene, placeOf);
    builder.forEachModifier<format::Ladder>([&](ObjectId, const RecordEntry& item, const format::Ladder& ladder) {
        const ObjectId top = builder.id<Object>(ladder.topExit, item);
        const ObjectId bottom = builder.id<Object>(ladder.bottomExit, item);
        if (top && bottom) {
            const vec3 facing = level(placeOf(top) - placeOf(bottom));
            scene.ladders.push_back({.object = bottom, .leadsUp = true, .facing = facing, .otherEnd = top});
            scene.ladders.push_back({.object = top, .leadsUp = false, .facing = -facing, .otherEnd = bottom});
        }
    });
}

} // namespace ageview::scene
