#include "scene/animation/animator.h"
#include "scene/build/builder.h"

namespace ageview::scene {
namespace {

using format::Physical;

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
    const Item& owner = builder.itemOf(object);
    const auto* interface =
        builder.record<format::SimulationInterface>(owner.as<format::SceneObject>()->simulation, owner);
    Item* item = interface && owner.key().existsAtBestQuality() ? builder.resolve(interface->physical, owner) : nullptr;
    if (!item || !item->as<Physical>() || item->built.has_value()) {
        return {};
    }
    if (const char* fault = faultOf(*item->as<Physical>())) {
        builder.report(Severity::Error, ProblemKind::BadValue, *item, fault);
        return {};
    }
    Collider collider{item->origin(), object, std::move(*item->as<Physical>())};
    Physical& physical = collider.physical;
    physical.disabled = physical.disabled || interface->base.disabled();
    collider.followsObject =
        physical.space == Physical::Space::Object ||
        (physical.space == Physical::Space::Stored && physical.hasMass && builder.scene.objects[object].moves);
    collider.subworld =
        physical.space == Physical::Space::Stored ? builder.id<Object>(physical.subworld, *item) : ObjectId();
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
    builder.forEachModifier<format::LadderEnd>([&](ObjectId id, const Item&, const format::LadderEnd& end) {
        if (end.enabled) {
            scene.ladders.push_back({id, colliders[id], end.leadsUp, level(end.facing), heightOf(end)});
        }
    });
    pairLadders(scene, placeOf);
    builder.forEachModifier<format::LadderExits>([&](ObjectId, const Item& item, const format::LadderExits& exits) {
        const ObjectId top = builder.id<Object>(exits.top, item);
        const ObjectId bottom = builder.id<Object>(exits.bottom, item);
        if (top && bottom) {
            const vec3 facing = level(placeOf(top) - placeOf(bottom));
            scene.ladders.push_back({.object = bottom, .leadsUp = true, .facing = facing, .otherEnd = top});
            scene.ladders.push_back({.object = top, .leadsUp = false, .facing = -facing, .otherEnd = bottom});
        }
    });
}

} // namespace ageview::scene
