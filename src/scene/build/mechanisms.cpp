// Responders, and the smaller parts that messages go to.

#include "format/records/responders.h"
#include "scene/build/messages.h"

#include <algorithm>

namespace ageview::scene {
namespace {

/// Adds a part once, however many objects list its record.
template <class T>
void addReceiver(Builder& builder, const RecordEntry& item, Table<T>& table, const std::function<T()>& make) {
    if (!builder.scene.wiring.receivers.contains(item.record) && item.key().existsAtBestQuality()) {
        const Id<T> id = table.add(make());
        builder.scene.wiring.receivers[item.record] = id;
    }
}

Responder responderOf(Builder& builder, const RecordEntry& item, const format::Responder& stored) {
    const auto inRangeOr = [&](int state, int otherwise) {
        return state >= 0 && state < std::ssize(stored.states) ? state : otherwise;
    };
    Responder responder{item.record, {}, inRangeOr(stored.currentState, 0), stored.enabled, stored.flags};
    for (int number = 0; const format::Responder::State& storedState : stored.states) {
        Responder::State& state = responder.states.emplace_back();
        state.callbackCount = std::max(int{storedState.callbackCount}, 0);
        state.next = inRangeOr(storedState.nextState, number++);
        for (const format::Responder::Command& command : storedState.commands) {
            if (command.message.type != format::Class::None) {
                state.commands.push_back({messageOf(builder, command.message, item), command.waitsFor});
            }
        }
    }
    return responder;
}

ExcludeRegion excludeRegionOf(Builder& builder, ObjectId object, const RecordEntry& item,
                              const format::ExcludeRegion& stored) {
    ExcludeRegion region{item.record, object};
    for (const format::Key& key : stored.safePoints) {
        if (const ObjectId point = objectAt(builder, key, item)) {
            region.safePoints.push_back(point);
        }
    }
    if (const ColliderId id = builder.scene.objects[object].collider) {
        Collider& collider = builder.scene.colliders[id];
        collider.excludeRegion = {static_cast<std::uint32_t>(builder.scene.wiring.excludeRegions.size())};
        region.startsSolid = collider.physical.stopsClicks;
    }
    return region;
}

RandomSound randomSoundOf(const Scene& scene, ObjectId object, const RecordEntry& item,
                          const format::RandomSound& stored) {
    RandomSound random{item.record, &stored};
    for (const SoundId id : scene.objects[object].sounds) {
        // Pieces of a grouped sound are footsteps and impacts, which need an avatar or a loose object.
        if (stored.groups.empty() || (stored.groups.front().groupedSound < 0 &&
                                      std::ranges::count(stored.groups.front().sounds, scene.sounds[id].number) > 0)) {
            random.choices.push_back(id);
        }
    }
    return random;
}

void addCurrents(Builder& builder) {
    for (const RecordEntry* item : builder.catalog.all<format::SwimRegion>()) {
        const auto& stored = *item->as<format::SwimRegion>();
        const ObjectId surface = objectAt(builder, stored.base.owner, *item);
        if (const ObjectId center = objectAt(builder, stored.currentObject, *item); surface && center) {
            builder.scene.wiring.currents[surface] = {
                &stored, item->key().type == format::Class::plSwimCircularCurrentRegion, center};
        }
    }
}

void addCameras(Builder& builder) {
    using enum format::Class;
    std::map<const RecordEntry*, ObjectId> carriers;
    builder.forEachModifier<format::CameraModifier>(
        [&](ObjectId object, const RecordEntry& item, const auto&) { carriers[&item] = object; });
    for (const auto& [item, object] : carriers) {
        const auto& camera = *item->as<format::CameraModifier>();
        const RecordEntry* entry = builder.catalog.find(camera.brain, *item);
        const auto* brain = entry ? entry->as<format::CameraBrain>() : nullptr;
        constexpr std::array kStill{plCameraBrain1, plCameraBrain1_Fixed, plCameraBrainUru, plCameraBrainUru_Fixed};
        if (brain && !brain->rail && std::ranges::count(kStill, entry->key().type) > 0) {
            const auto target = carriers.find(builder.catalog.find(brain->targetPoint, *entry));
            builder.scene.wiring.cameras[object] = {brain, objectAt(builder, brain->subject, *entry),
                                                    target == carriers.end() ? ObjectId() : target->second,
                                                    std::clamp(camera.fovDegrees.y, 1.0F, 179.0F)};
        }
    }
}

} // namespace

void buildMechanisms(Builder& builder) {
    Wiring& wiring = builder.scene.wiring;
    const auto addEach = [&]<class Record, class T>(std::type_identity<Record>, Table<T>& table, const auto& make) {
        builder.forEachModifier<Record>([&](ObjectId object, const RecordEntry& item, const Record& stored) {
            addReceiver<T>(builder, item, table, [&] { return make(object, item, stored); });
        });
    };
    using Item = const RecordEntry&;
    for (const RecordEntry* item : builder.catalog.all<format::Responder>()) {
        addReceiver<Responder>(builder, *item, wiring.responders,
                               [&] { return responderOf(builder, *item, *item->as<format::Responder>()); });
    }
    for (const RecordEntry* item : builder.catalog.all<format::MessageForwarder>()) {
        addReceiver<Forwarder>(builder, *item, wiring.forwarders, [&] {
            return Forwarder{addressesOf(builder, item->as<format::MessageForwarder>()->receivers, *item)};
        });
    }
    addEach(std::type_identity<format::AnimationEventModifier>(), wiring.animationEvents,
            [&](ObjectId, Item item, const auto& stored) {
                return AnimationEvent{item.record, addressesOf(builder, stored.receivers, item),
                                      messageOf(builder, stored.request, item)};
            });
    addEach(
        std::type_identity<format::ExcludeRegion>(), wiring.excludeRegions,
        [&](ObjectId object, Item item, const auto& stored) { return excludeRegionOf(builder, object, item, stored); });
    addEach(std::type_identity<format::RandomSound>(), wiring.randomSounds,
            [&](ObjectId object, Item item, const auto& stored) {
                return randomSoundOf(builder.scene, object, item, stored);
            });
    addEach(std::type_identity<format::Seat>(), wiring.seats, [&](ObjectId object, Item item, const auto& stored) {
        return Seat{object, addressesOf(builder, stored.receivers, item)};
    });
    addEach(std::type_identity<format::Multistage>(), wiring.multistages,
            [](ObjectId, Item, const auto& stored) { return Multistage{&stored}; });
    addEach(std::type_identity<format::AxisAnimation>(), wiring.drags, [&](ObjectId, Item item, const auto& stored) {
        return Drag{addressesOf(builder, {stored.xAnimation, stored.yAnimation}, item), stored.animationName,
                    addressOf(builder, stored.logicModifier, item), messageOf(builder, stored.notify, item).receivers};
    });
    addCurrents(builder);
    addCameras(builder);
}

void listReactingModifiers(Builder& builder) {
    Wiring& wiring = builder.scene.wiring;
    for (const auto& [object, item] : builder.modifiers) {
        if (wiring.receivers.contains(item->record)) {
            wiring.modifiers[object].push_back(item->record);
        }
    }
}

} // namespace ageview::scene
