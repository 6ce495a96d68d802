#include "scene/build/builder.h"

namespace ageview::scene {
namespace {

void addSound(Builder& builder, const RecordEntry& item, ObjectId object, std::uint32_t number, bool muted) {
    using enum format::Sound::Property;
    const auto* sound = item.as<format::Sound>();
    const format::Class type = item.key().type;
    if (!sound || type == format::Class::plDirectMusicSound || (sound->properties & Disabled) != 0 ||
        !builder.afford(sizeof(Sound) + item.key().name.size(), item, "this sound")) {
        return;
    }
    if (const auto* buffer = builder.record<format::SoundBuffer>(sound->buffer, item)) {
        const bool plain = type == format::Class::plWin32StaticSound || type == format::Class::plWin32StreamingSound;
        builder.scene.objects[object].sounds.push_back(builder.scene.sounds.add(
            {.origin = item.origin(),
             .object = object,
             .number = number,
             .settings = sound,
             .buffer = buffer,
             .softRegion = builder.id<SoftVolume>(sound->softRegion, item),
             .muted = muted,
             .startsByItself = plain && (sound->playing || (sound->properties & AutoStart) != 0)}));
    }
}

} // namespace

void buildSounds(Builder& builder) {
    for (const ObjectId object : builder.scene.objects.ids()) {
        const RecordEntry& owner = builder.itemOf(object);
        const auto* interface = builder.record<format::AudioInterface>(owner.as<format::SceneObject>()->audio, owner);
        const auto* audible = interface ? builder.record<format::Audible>(interface->audible, owner) : nullptr;
        for (std::uint32_t number = 0; audible && number < audible->sounds.size(); ++number) {
            if (const RecordEntry* item = builder.resolve(audible->sounds[number], owner)) {
                addSound(builder, *item, object, number, interface->base.disabled());
            }
        }
    }
}

} // namespace ageview::scene
