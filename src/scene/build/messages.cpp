#include "scene/build/messages.h"

#include "base/text.h"
#include "format/records/avatar_messages.h"
#include "format/records/links.h"
#include "format/records/physics.h"
#include "format/records/regions.h"

#include <bit>

namespace ageview::scene {
namespace {

/// In place of the avatar's animation: until its hand touches something, and until it is done.
constexpr float kSecondsToMarker = 0.5F;
constexpr float kSecondsOfOneShot = 1;

std::optional<Facet> facetOfClass(format::Class type) {
    switch (type) {
    case format::Class::plDrawInterface: return Facet::Drawing;
    case format::Class::plSimulationInterface: return Facet::Collider;
    case format::Class::plAudioInterface: return Facet::Sound;
    case format::Class::plVisRegion: return Facet::VisRegion;
    default: return nameOf(type).ends_with("LightInfo") ? std::optional(Facet::Light) : std::nullopt;
    }
}

class MessageConverter {
public:
    MessageConverter(Builder& builder, const RecordEntry& from, format::Class type)
        : builder_(builder), from_(from), type_(type) {}

    template <class... Stored>
    [[nodiscard]] Message convertAnyOf(const format::Message& stored) const {
        Message message;
        (convertIf<Stored>(stored, message), ...);
        return message;
    }

private:
    template <class Stored>
    void convertIf(const format::Message& stored, Message& message) const {
        if (const auto* record = stored.as<Stored>()) {
            const format::MessageHeader& header = record->header;
            message = {bodyOf(*record), addressesOf(builder_, header.receivers, from_),
                       (header.flags & format::MessageHeader::kToChildren) != 0,
                       (header.flags & format::MessageHeader::kToModifiers) != 0};
        }
    }

    [[nodiscard]] std::vector<Callback> callbacksOf(const std::vector<format::Message>& messages) const {
        std::vector<Callback> callbacks;
        for (const format::Message& message : messages) {
            if (const auto* stored = message.as<format::CallbackMessage>()) {
                callbacks.push_back({addressesOf(builder_, stored->header.receivers, from_), stored->user,
                                     stored->event, stored->seconds, stored->repeats});
            }
        }
        return callbacks;
    }

    [[nodiscard]] Body bodyOf(const format::AnimationMessage& stored) const {
        return AnimationCommand{stored.commands.first(),
                                stored.animation,
                                callbacksOf(stored.callbacks),
                                stored.time,
                                stored.begin,
                                stored.end,
                                stored.loopBegin,
                                stored.loopEnd,
                                stored.speed,
                                stored.speedChangeRate};
    }

    [[nodiscard]] Body bodyOf(const format::SoundMessage& stored) const {
        return SoundCommand{stored.commands.first(), stored.sound, callbacksOf(stored.callbacks),
                            std::isfinite(stored.time) ? std::clamp(stored.time, 0.0, 1e9) : 0, stored.volume};
    }

    [[nodiscard]] static Body bodyOf(const format::CallbackMessage& stored) { return Reply{stored.user}; }

    [[nodiscard]] Body bodyOf(const format::TimerMessage& stored) const {
        return Delays{{{.receivers = addressesOf(builder_, stored.header.receivers, from_),
                        .number = stored.id,
                        .seconds = stored.seconds}}};
    }

    [[nodiscard]] Body bodyOf(const format::OneShotMessage& stored) const {
        Delays delays;
        for (const format::OneShotMessage::Callback& callback : stored.callbacks) {
            delays.callbacks.push_back({.receivers = addressesOf(builder_, {callback.receiver}, from_),
                                        .number = callback.user,
                                        .seconds = callback.marker.empty() ? kSecondsOfOneShot : kSecondsToMarker});
        }
        return delays;
    }

    [[nodiscard]] Body bodyOf(const format::TransitionMessage& stored) const {
        Delays delays{callbacksOf(stored.callbacks)};
        for (Callback& callback : delays.callbacks) {
            callback.seconds = stored.seconds;
        }
        return delays;
    }

    [[nodiscard]] Body bodyOf(const format::EnableMessage& stored) const {
        using enum format::EnableMessage::Command;
        if (!stored.commands.has(Disable | format::EnableMessage::Enable)) {
            return {};
        }
        scene::Enable enable{!stored.commands.has(Disable)};
        for (const auto& [facet, commands] : {std::pair{Facet::Drawing, Drawing},
                                              {Facet::Light, Drawing},
                                              {Facet::Collider, Physics},
                                              {Facet::Sound, Audio},
                                              {Facet::VisRegion, All}}) {
            if (stored.commands.has(commands | All)) {
                enable.facets.push_back(facet);
            }
        }
        const std::vector<std::uint32_t>& words = stored.classes.words;
        for (std::size_t i = 0; stored.commands.has(ByClass) && i < std::min<std::size_t>(words.size(), 64); ++i) {
            for (std::uint32_t bits = words[i]; bits != 0; bits &= bits - 1) {
                const auto index = static_cast<std::uint16_t>(32 * i + std::countr_zero(bits));
                if (const std::optional<Facet> facet = facetOfClass(format::classFromIndex(from_.game(), index))) {
                    enable.facets.push_back(*facet);
                }
            }
        }
        return enable;
    }

    [[nodiscard]] Body bodyOf(const format::SwitchMessage& stored) const {
        return type_ == format::Class::plSimSuppressMsg ? Enable{!stored.set, {Facet::Collider}} : Enable{stored.set};
    }

    [[nodiscard]] static Body bodyOf(const format::ExcludeRegionMessage& stored) {
        return ExcludeCommand{stored.command == format::ExcludeRegionMessage::Command::Clear};
    }

    [[nodiscard]] static Body bodyOf(const format::NotifyMessage& stored) {
        Notify notify{.on = stored.state != 0, .kind = stored.kind};
        for (const format::NotifyEvent& event : stored.events) {
            if (event.kind == format::NotifyEvent::Kind::Collision) {
                notify.cause = event.active ? Notify::Cause::Entering : Notify::Cause::Leaving;
            } else if (event.kind == format::NotifyEvent::Kind::ResponderState) {
                notify.responderState = event.number;
            }
        }
        return notify;
    }

    [[nodiscard]] static Body bodyOf(const format::LinkMessage& stored) {
        return Link{toUtf8(stored.age.fileName), toUtf8(stored.spawnName())};
    }

    [[nodiscard]] Body bodyOf(const format::SubworldMessage& stored) const {
        return EnterSubworld{objectAt(builder_, stored.subworld, from_)};
    }

    [[nodiscard]] Body bodyOf(const format::CameraMessage& stored) const {
        using enum format::CameraMessage::Command;
        return stored.commands.has(RegionPush) ? Body(CameraCommand{objectAt(builder_, stored.camera, from_),
                                                                    stored.commands.has(FromResponder | Entering)})
                                               : Body();
    }

    Builder& builder_;
    const RecordEntry& from_;
    format::Class type_;
};

template <class... Interfaces>
const format::Interface* interfaceAmong(const RecordEntry& item) {
    const format::Interface* found = nullptr;
    ((found = item.as<Interfaces>() ? &item.as<Interfaces>()->base : found), ...);
    return found;
}

/// Lists a record that is no mechanism, if it is an object or stands for a facet of one.
void notePlainReceiver(Builder& builder, const RecordEntry& item) {
    std::map<RecordId, Receiver>& receivers = builder.scene.wiring.receivers;
    const auto* interface = interfaceAmong<format::DrawInterface, format::Light, format::SimulationInterface,
                                           format::AudioInterface, format::VisRegion>(item);
    const RecordEntry* owner = interface ? builder.catalog.find(interface->owner, item) : nullptr;
    const std::optional<Facet> facet = interface ? facetOfClass(item.key().type) : std::nullopt;
    if (const ObjectId object = item.id<Object>()) {
        receivers.emplace(item.record, object);
    } else if (const ColliderId collider = item.id<Collider>()) {
        receivers.emplace(item.record, ObjectFacet{builder.scene.colliders[collider].object, Facet::Collider});
    } else if (owner && owner->id<Object>() && facet) {
        receivers.emplace(item.record, ObjectFacet{owner->id<Object>(), *facet});
    }
}

} // namespace

RecordId addressOf(Builder& builder, const format::Key& key, const RecordEntry& from) {
    const RecordEntry* item = builder.catalog.find(key, from);
    if (!item) {
        return {};
    }
    notePlainReceiver(builder, *item);
    return item->record;
}

Receivers addressesOf(Builder& builder, const format::Keys& keys, const RecordEntry& from) {
    Receivers records;
    for (const format::Key& key : keys) {
        if (const RecordId record = addressOf(builder, key, from)) {
            records.push_back(record);
        }
    }
    return records;
}

ObjectId objectAt(Builder& builder, const format::Key& key, const RecordEntry& from) {
    const RecordEntry* item = builder.catalog.find(key, from);
    if (const auto* subworld = item ? item->as<format::Subworld>() : nullptr) {
        item = builder.catalog.find(subworld->base.owner, *item);
    }
    return item ? item->id<Object>() : ObjectId();
}

Message messageOf(Builder& builder, const format::Message& stored, const RecordEntry& from) {
    return MessageConverter(builder, from, stored.type)
        .convertAnyOf<format::AnimationMessage, format::SoundMessage, format::CallbackMessage, format::TimerMessage,
                      format::OneShotMessage, format::TransitionMessage, format::EnableMessage, format::SwitchMessage,
                      format::ExcludeRegionMessage, format::NotifyMessage, format::LinkMessage, format::SubworldMessage,
                      format::CameraMessage>(stored);
}

} // namespace ageview::scene
