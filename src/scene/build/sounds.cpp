#include "scene/build/builder.h"

namespace ageview::scene {
namespace {

bool isAmbient(const format::Sound& sound, format::Class type) {
    using enum format::Sound::Property;
    const bool plain = type == format::Class::plWin32StaticSound || type == format::Class::plWin32StreamingSound;
    const bool starts = sound.playing || (sound.properties & AutoStart) != 0;
    return plain && starts && (sound.properties & (Loops | Disabled)) == Loops;
}

} // namespace

void buildSounds(Builder& builder) {
    for (const ObjectId object : builder.scene.objects.ids()) {
        const RecordEntry& owner = builder.itemOf(object);
        const auto* interface = builder.record<format::AudioInterface>(owner.as<format::SceneObject>()->audio, owner);
        const auto* audible = interface && !interface->base.disabled()
                                  ? builder.record<format::Audible>(interface->audible, owner)
                                  : nullptr;
        for (std::uint32_t number = 0; audible && number < audible->sounds.size(); ++number) {
            const RecordEntry* item = builder.resolve(audible->sounds[number], owner);
            const auto* sound = item ? item->as<format::Sound>() : nullptr;
            if (!sound || !isAmbient(*sound, item->key().type) ||
                !builder.afford(sizeof(Sound) + item->key().name.size(), *item, "this sound")) {
                continue;
            }
            if (const auto* buffer = builder.record<format::SoundBuffer>(sound->buffer, *item)) {
                builder.scene.sounds.add(
                    {item->origin(), object, number, sound, buffer, builder.id<SoftVolume>(sound->softRegion, *item)});
            }
        }
    }
}

} // namespace ageview::scene
