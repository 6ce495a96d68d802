#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

void noteModifiers(Builder& builder, const RecordEntry& item, const format::SceneObject& record) {
    for (const format::Key& key : record.modifiers) {
        RecordEntry* modifier = builder.resolve(key, item);
        if (modifier && item.key().existsAtBestQuality()) {
            builder.modifiers.emplace_back(item.id<Object>(), modifier);
        }
    }
}

/// Null if `child` can become a child of `parent`; otherwise why not.
const char* objectionToAdopting(const Scene& scene, ObjectId parent, ObjectId child) {
    if (scene.objects[child].parent) {
        return "already has a parent";
    }
    int depth = 0;
    for (ObjectId ancestor = parent; ancestor; ancestor = scene.objects[ancestor].parent) {
        if (ancestor == child) {
            return "is also its ancestor";
        }
        if (++depth > format::limits::kNesting) {
            return "would lie deeper than the limit on nesting";
        }
    }
    return nullptr;
}

void readTransform(Builder& builder, const RecordEntry& item, const format::SceneObject& record) {
    Scene& scene = builder.scene;
    const RecordEntry* interface = builder.lookUp(record.coordinate, item);
    const auto* coordinates = interface ? interface->as<format::CoordinateInterface>() : nullptr;
    if (!coordinates) {
        return;
    }
    const ObjectId id = item.id<Object>();
    scene.objects[id].hasTransform = true;
    scene.objects[id].localToParent = coordinates->localToParent;
    if (coordinates->filter.parts != 0) {
        scene.objects[id].filter = &coordinates->filter;
    }
    for (const format::Key& key : coordinates->children) {
        const RecordEntry* childItem = builder.lookUp(key, item);
        const ObjectId child = childItem ? childItem->id<Object>() : ObjectId();
        if (!child || scene.objects[child].parent == id) {
            continue;
        }
        if (const char* objection = objectionToAdopting(scene, id, child)) {
            builder.report(Severity::Error, ProblemKind::BadValue, item,
                           fmt::format("its child \"{}\" {}", scene.objects[child].origin.name, objection));
        } else {
            scene.objects[child].parent = id;
            scene.objects[id].children.push_back(child);
        }
    }
}

void orderParentsFirst(Scene& scene) {
    for (const ObjectId id : scene.objects.ids()) {
        if (!scene.objects[id].parent) {
            scene.parentsFirst.push_back(id);
        }
    }
    for (std::size_t i = 0; i < scene.parentsFirst.size(); ++i) {
        const std::vector<ObjectId>& children = scene.objects[scene.parentsFirst[i]].children;
        scene.parentsFirst.insert(scene.parentsFirst.end(), children.begin(), children.end());
    }
}

void applyModifiers(Builder& builder) {
    using format::FollowModifier;
    using format::ViewFaceModifier;
    Scene& scene = builder.scene;
    builder.forEachModifier<format::SpawnModifier>(
        [&](ObjectId id, const RecordEntry&, const format::SpawnModifier&) { scene.spawnPoints.push_back(id); });
    builder.forEachModifier<ViewFaceModifier>(
        [&](ObjectId id, const RecordEntry& item, const ViewFaceModifier& settings) {
            scene.objects[id].billboard =
                std::make_shared<Billboard>(Billboard{&settings, builder.id<Object>(settings.faceObject, item)});
            scene.objects[id].moves = true;
        });
    builder.forEachModifier<FollowModifier>([&](ObjectId id, const RecordEntry& item, const FollowModifier& settings) {
        const bool followsObject = settings.leader == FollowModifier::Leader::Object;
        const ObjectId leader = followsObject ? builder.id<Object>(settings.leaderObject, item) : ObjectId();
        if (leader || !followsObject) {
            scene.objects[id].follower = std::make_shared<Follower>(Follower{&settings, leader});
            scene.objects[id].moves = true;
        }
    });
    const auto addFade = [&](ObjectId id, const RecordEntry&, const auto& rule) { scene.fades.push_back({id, &rule}); };
    builder.forEachModifier<format::DistanceFade>(addFade);
    builder.forEachModifier<format::GlareFade>(addFade);
}

} // namespace

void buildObjects(Builder& builder) {
    const std::vector<RecordEntry*>& items = builder.catalog.all<format::SceneObject>();
    builder.scene.objects.reserve(items.size());
    for (RecordEntry* item : items) {
        item->built = builder.scene.objects.add({.origin = item->origin()});
    }
    for (const RecordEntry* item : items) {
        noteModifiers(builder, *item, *item->as<format::SceneObject>());
        readTransform(builder, *item, *item->as<format::SceneObject>());
    }
    orderParentsFirst(builder.scene);
    applyModifiers(builder);
}

} // namespace ageview::scene
