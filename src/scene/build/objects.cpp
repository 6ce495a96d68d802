#include "base/text.h"
#include "format/limits.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

void noteAttachment(Builder& builder, const Item& item, const format::Key& key, PageId page) {
    if (key) {
        builder.scene.objects[item.id<Object>()].attachments.push_back({page, key.type, toUtf8(key.name)});
    }
}

void noteAttachments(Builder& builder, const Item& item, const format::SceneObject& record) {
    for (const format::Key* key : {&record.coordinate, &record.draw, &record.simulation, &record.audio}) {
        noteAttachment(builder, item, *key, item.page);
    }
    for (const format::Key& key : record.interfaces) {
        noteAttachment(builder, item, key, item.page);
    }
    for (const format::Key& key : record.modifiers) {
        Item* modifier = builder.resolve(key, item);
        noteAttachment(builder, item, key, modifier ? modifier->page : item.page);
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

void readTransform(Builder& builder, const Item& item, const format::SceneObject& record) {
    Scene& scene = builder.scene;
    const Item* interface = builder.lookUp(record.coordinate, item);
    const auto* coordinates = interface ? interface->as<format::CoordinateInterface>() : nullptr;
    if (!coordinates) {
        return;
    }
    const ObjectId id = item.id<Object>();
    scene.objects[id].hasTransform = true;
    scene.objects[id].localToParent = coordinates->localToParent;
    if (coordinates->filter) {
        scene.objects[id].filter = std::make_shared<format::TransformFilter>(*coordinates->filter);
    }
    for (const format::Key& key : coordinates->children) {
        const Item* childItem = builder.lookUp(key, item);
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
        [&](ObjectId id, const Item&, const format::SpawnModifier&) { scene.spawnPoints.push_back(id); });
    builder.forEachModifier<ViewFaceModifier>([&](ObjectId id, const Item& item, const ViewFaceModifier& settings) {
        scene.objects[id].billboard =
            std::make_shared<Billboard>(Billboard{settings, builder.id<Object>(settings.faceObject, item)});
        scene.objects[id].moves = true;
    });
    builder.forEachModifier<FollowModifier>([&](ObjectId id, const Item& item, const FollowModifier& settings) {
        const bool followsObject = settings.leader == FollowModifier::Leader::Object;
        const ObjectId leader = followsObject ? builder.id<Object>(settings.leaderObject, item) : ObjectId();
        if (leader || !followsObject) {
            scene.objects[id].follower = std::make_shared<Follower>(Follower{settings, leader});
            scene.objects[id].moves = true;
        }
    });
    const auto addFade = [&](ObjectId id, const Item&, const auto& rule) { scene.fades.push_back({id, rule}); };
    builder.forEachModifier<format::DistanceFade>(addFade);
    builder.forEachModifier<format::GlareFade>(addFade);
}

} // namespace

void buildObjects(Builder& builder) {
    const std::vector<Item*>& items = builder.catalog.all<format::SceneObject>();
    builder.scene.objects.reserve(items.size());
    for (Item* item : items) {
        item->built = builder.scene.objects.add({.origin = item->origin()});
    }
    for (const Item* item : items) {
        noteAttachments(builder, *item, *item->as<format::SceneObject>());
        readTransform(builder, *item, *item->as<format::SceneObject>());
    }
    orderParentsFirst(builder.scene);
    applyModifiers(builder);
}

} // namespace ageview::scene
