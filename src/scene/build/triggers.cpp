// Logic modifiers, and the detectors that fire them.

#include "format/records/detectors.h"
#include "scene/build/messages.h"

#include <algorithm>

namespace ageview::scene {
namespace {

using format::Class;

class TriggerBuilder {
public:
    explicit TriggerBuilder(Builder& builder) : builder_(builder), wiring_(builder.scene.wiring) {}

    void build() {
        builder_.forEachModifier<format::LogicModifier>(
            [&](ObjectId object, RecordEntry& item, const auto& logic) { addTrigger(object, item, logic); });
        builder_.forEachModifier<format::Detector>([&](ObjectId object, const RecordEntry& item, const auto& detector) {
            if (!builder_.afford(sizeof(Region) + detector.receivers.size() * kBytesOfConnection, item,
                                 "this detector")) {
                return;
            }
            if (item.key().type == Class::plPickingDetector) {
                addClickable(object, item, detector);
            } else if (item.key().type != Class::plCameraRegionDetector) {
                addRegion(object, item, detector);
            }
        });
        builder_.forEachModifier<format::RegionSensor>(
            [&](ObjectId object, const RecordEntry& item, const auto& sensor) { addSensor(object, item, sensor); });
        builder_.forEachModifier<format::InterfaceInfo>(
            [&](ObjectId object, const RecordEntry& item, const auto& info) {
                if (wiring_.clickables.contains(object) &&
                    builder_.afford(info.logicModifiers.size() * sizeof(TriggerId), item, "this list of modifiers")) {
                    std::ranges::copy(triggersAt(info.logicModifiers, item),
                                      std::back_inserter(wiring_.clickables[object].pointed));
                }
            });
    }

private:
    void addTrigger(ObjectId object, RecordEntry& item, const format::LogicModifier& logic) {
        if (item.id<Trigger>()) {
            return;
        }
        Trigger trigger{item.record, object, &logic, messageOf(builder_, logic.notify, item).receivers};
        std::set<RecordId> detectors;
        std::set<RecordId> seen;
        for (format::Keys pending = logic.conditions; !pending.empty();) {
            const RecordEntry* entry = builder_.catalog.find(pending.back(), item);
            pending.pop_back();
            const auto* condition =
                entry && seen.insert(entry->record).second ? entry->as<format::Condition>() : nullptr;
            if (!condition || !builder_.afford(condition->sources.size() * kBytesOfConnection, item, "a condition")) {
                continue;
            }
            switch (entry->key().type) {
            case Class::plANDConditionalObject:
            case Class::plORConditionalObject:
                pending.insert(pending.end(), condition->sources.begin(), condition->sources.end());
                break;
            case Class::plObjectInBoxConditionalObject:
            case Class::plLocalPlayerInBoxConditionalObject: trigger.needsRegion = true; break;
            case Class::plFacingConditionalObject: trigger.facing = condition; break;
            case Class::plVolumeSensorConditionalObject:
            case Class::plVolumeSensorConditionalObjectNoArbitration: trigger.sensor = condition; break;
            case Class::plActivatorConditionalObject:
                trigger.toggles = condition->toggles;
                std::ranges::copy(addressesOf(builder_, condition->sources, *entry),
                                  std::inserter(detectors, detectors.end()));
                break;
            default: break;
            }
        }
        item.built = wiring_.triggers.add(std::move(trigger));
        wiring_.receivers[item.record] = item.id<Trigger>();
        activators_.add(std::move(detectors));
    }

    /// Each once.
    [[nodiscard]] std::vector<TriggerId> triggersAt(const format::Keys& keys, const RecordEntry& from) const {
        std::vector<TriggerId> triggers;
        std::set<TriggerId> seen{TriggerId()};
        for (const RecordId record : addressesOf(builder_, keys, from)) {
            if (const TriggerId id = wiring_.idAt<Trigger>(record); seen.insert(id).second) {
                triggers.push_back(id);
            }
        }
        return triggers;
    }

    void addClickable(ObjectId object, const RecordEntry& item, const format::Detector& detector) {
        Clickable& clickable = wiring_.clickables[object];
        for (const TriggerId id : triggersAt(detector.receivers, item)) {
            if (activators_[id].contains(item.record) && std::ranges::count(clickable.pressed, id) == 0) {
                clickable.pressed.push_back(id);
            }
        }
    }

    void addRegion(ObjectId object, const RecordEntry& item, const format::Detector& detector) {
        const Class type = item.key().type;
        Region region{.record = item.record,
                      .object = object,
                      .kind = type == Class::plPanicLinkRegion ? Region::Kind::Panic : Region::Kind::Plain,
                      .needsWalking = detector.needsWalkingForward,
                      .events = type == Class::plCollisionDetector ? detector.events : std::uint8_t{0}};
        if (type == Class::plObjectInVolumeAndFacingDetector) {
            region.facingTolerance = detector.tolerance;
        } else if (type == Class::plSubworldRegionDetector) {
            (detector.onExit ? region.onExit : region.onEntry) =
                EnterSubworld{objectAt(builder_, detector.subworld, item)};
        }
        const RegionId id{static_cast<std::uint32_t>(wiring_.regions.size())};
        for (const TriggerId receiver : triggersAt(detector.receivers, item)) {
            Trigger& trigger = wiring_.triggers[receiver];
            if (trigger.sensor || (region.events != 0 && activators_[receiver].contains(item.record))) {
                region.triggers.push_back(receiver);
            } else {
                trigger.regions.push_back(id);
            }
        }
        wiring_.regions.add(std::move(region));
    }

    /// Most only change the sound of footsteps.
    void addSensor(ObjectId object, const RecordEntry& item, const format::RegionSensor& sensor) {
        const auto subworldOf = [&](const format::Message& stored) {
            const Body body = messageOf(builder_, stored, item).body;
            const auto* change = std::get_if<EnterSubworld>(&body);
            return change ? std::optional(*change) : std::nullopt;
        };
        const Region region{.record = item.record,
                            .object = object,
                            .kind =
                                item.key().type == Class::plSwimDetector ? Region::Kind::Water : Region::Kind::Plain,
                            .onEntry = subworldOf(sensor.enterMessage),
                            .onExit = subworldOf(sensor.exitMessage)};
        if (region.kind == Region::Kind::Water || region.onEntry || region.onExit) {
            wiring_.regions.add(region);
        }
    }

    Builder& builder_;
    Wiring& wiring_;
    Table<std::set<RecordId>, Trigger> activators_; ///< The detectors that each trigger's conditions list.
};

} // namespace

void buildTriggers(Builder& builder) {
    TriggerBuilder(builder).build();
}

} // namespace ageview::scene
