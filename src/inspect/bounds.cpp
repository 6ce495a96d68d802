#include "inspect/bounds.h"

#include "world/collision/collision_world.h"

namespace ageview::inspect {
namespace {

/// One finely modelled statue must not outweigh the rest of its age.
double detailOf(const world::Pose& pose, scene::SpanId id) {
    return std::sqrt(static_cast<double>(pose.meshOf(id).triangleCount()));
}

/// Sorts the spans by a measure, and returns the measure up to which they hold this share of their detail.
float quantileByDetail(const world::Pose& pose, std::vector<scene::SpanId>& spans, double share,
                       const std::function<float(scene::SpanId)>& measure) {
    std::ranges::sort(spans, {}, measure);
    double left = 0;
    for (const scene::SpanId id : spans) {
        left += share * detailOf(pose, id);
    }
    return measure(*std::find_if(spans.begin(), spans.end() - 1,
                                 [&](scene::SpanId id) { return (left -= detailOf(pose, id)) <= 0; }));
}

} // namespace

Box colliderBounds(const world::Pose& pose, scene::ColliderId id) {
    const scene::Collider& collider = pose.scene().colliders[id];
    return scene::boundsOf(collider.physical).transformed(world::placementOf(collider, [&](scene::ObjectId object) {
        return pose.objects[object];
    }));
}

Box boundsOf(const world::Pose& pose, const Subject& subject) {
    Box bounds;
    for (const scene::SpanId span : spansOf(pose.scene(), subject)) {
        bounds.add(pose.spans[span].bounds);
    }
    const auto* object = std::get_if<scene::ObjectId>(&subject);
    const scene::ColliderId collider = object ? pose.scene().objects[*object].collider : scene::ColliderId();
    return bounds.empty() && collider ? colliderBounds(pose, collider) : bounds;
}

scene::ObjectId objectBehind(const scene::Scene& scene, format::RecordId record) {
    // A sound is the farthest: its audible, that one's interface, and then the object.
    constexpr int kFarthest = 3;
    std::vector<format::RecordId> records{record};
    for (int step = 0; step < kFarthest; ++step) {
        for (const format::RecordId used : std::exchange(records, {})) {
            for (const format::RecordId user : scene.records->usersOf(used)) {
                if ((*scene.records)[user].key.type != format::Class::plSceneObject) {
                    records.push_back(user);
                } else if (const Subject built = builtFrom(scene, user);
                           const auto* object = std::get_if<scene::ObjectId>(&built)) {
                    return *object;
                }
            }
        }
    }
    return {};
}

Box mainBounds(const world::Pose& pose) {
    std::vector<scene::SpanId> spans;
    for (const scene::SpanId id : pose.spans.ids()) {
        const world::SpanPose& span = pose.spans[id];
        if (span.absence == scene::Absence::None && !span.sky && !span.bounds.empty() &&
            !pose.scene().spans[id].water) {
            spans.push_back(id);
        }
    }
    if (spans.empty()) {
        return pose.sceneryBounds();
    }
    vec3 middle(0);
    for (int axis = 0; axis < 3; ++axis) {
        middle[axis] =
            quantileByDetail(pose, spans, 0.5, [&](scene::SpanId id) { return pose.spans[id].bounds.center()[axis]; });
    }
    const auto reachOf = [&](scene::SpanId id) {
        return glm::distance(pose.spans[id].bounds.center(), middle) + pose.spans[id].bounds.radius();
    };
    // From the core that holds most of the detail outwards, up to the first wide gap: what lies beyond is backdrop.
    const float core = quantileByDetail(pose, spans, 0.7, reachOf);
    float reach = core;
    Box bounds;
    for (const scene::SpanId id : spans) {
        if (reachOf(id) <= std::min(2 * reach, 5 * core)) {
            reach = std::max(reach, reachOf(id));
            bounds.add(pose.spans[id].bounds);
        }
    }
    for (const scene::ObjectId point : pose.scene().spawnPoints) {
        if (const vec3 place = translationOf(pose.objects[point]); bounds.distanceTo(place) < reach) {
            bounds.add(place);
        }
    }
    return bounds;
}

} // namespace ageview::inspect
