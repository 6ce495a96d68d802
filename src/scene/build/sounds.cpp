#include "scene/build/builder.h"

namespace ageview::scene {

void buildSounds(Builder& builder) {
    using Property = format::Sound::Property;
    for (const ObjectId object : builder.scene.objects.ids()) {
        const Item& owner = builder.itemOf(object);
        const auto* interface = builder.record<format::AudioInterface>(owner.as<format::SceneObject>()->audio, owner);
        const auto* audible = interface && !interface->base.disabled()
                                  ? builder.record<format::Audible>(interface->audible, owner)
                                  : nullptr;
        for (std::uint32_t number = 0; audible && number < audible->sounds.size(); ++number) {
            const Item* item = builder.resolve(audible->sounds[number], owner);
            const auto* sound = item ? item->as<format::Sound>() : nullptr;
            if (!sound || (sound->properties & (Property::AutoStart | Property::Loops | Property::Disabled)) !=
                              (Property::AutoStart | Property::Loops)) {
                continue;
            }
            if (const auto* buffer = builder.record<format::SoundBuffer>(sound->buffer, *item)) {
                builder.scene.sounds.add({item->origin(), object, number, *sound, *buffer,
                                          builder.id<SoftVolume>(sound->softRegion, *item)});
            }
        }
    }
}

} // namespace ageview::scene
