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
        if (scene.objects[child].parent) {
            builder.report(Severity::Error, ProblemKind::BadValue, item,
                           fmt::format("its child \"{}\" already has a parent", scene.objects[child].origin.name));
        } else {
            scene.objects[child].parent = id;
            scene.objects[id].children.push_back(child);
        }
    }
}

void disown(Builder& builder, ObjectId child, std::string_view reason) {
    Table<Object>& objects = builder.scene.objects;
    const ObjectId parent = std::exchange(objects[child].parent, {});
    std::erase(objects[parent].children, child);
    builder.report(Severity::Error, ProblemKind::BadValue, builder.itemOf(parent),
                   fmt::format("its child \"{}\" {}", objects[child].origin.name, reason));
}

/// Climbs from each object to a root, or to where an earlier climb has been. One that meets itself is in a cycle.
void cutCycles(Builder& builder) {
    const Table<Object>& objects = builder.scene.objects;
    Table<ObjectId, Object> climbers(objects.size());
    for (const ObjectId start : objects.ids()) {
        ObjectId id = start;
        for (; id && !climbers[id]; id = objects[id].parent) {
            climbers[id] = start;
        }
        if (id && climbers[id] == start) {
            disown(builder, id, "is also its ancestor");
        }
    }
}

/// An object that would lie too deep becomes a root.
void orderParentsFirst(Builder& builder) {
    Scene& scene = builder.scene;
    for (const ObjectId id : scene.objects.ids()) {
        if (!scene.objects[id].parent) {
            scene.parentsFirst.push_back(id);
        }
    }
    Table<int, Object> depths(scene.objects.size());
    for (std::size_t i = 0; i < scene.parentsFirst.size(); ++i) {
        const ObjectId id = scene.parentsFirst[i];
        const ObjectId parent = scene.objects[id].parent;
        depths[id] = parent ? depths[parent] + 1 : 0;
        if (depths[id] > format::limits::kNesting) {
            disown(builder, id, fmt::format("would lie deeper than the limit of {}", format::limits::kNesting));
            depths[id] = 0;
        }
        const std::vector<ObjectId>& children = scene.objects[id].children;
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
    builder.forEachModifier<format::WindBone>([&](ObjectId id, const RecordEntry&, const format::WindBone& bone) {
        scene.objects[id].windBone = &bone;
        scene.objects[id].moves = scene.hasWindBones = true;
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
    cutCycles(builder);
    orderParentsFirst(builder);
    applyModifiers(builder);
}

} // namespace ageview::scene
