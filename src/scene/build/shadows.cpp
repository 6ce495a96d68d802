#include "scene/build/builder.h"

namespace ageview::scene {

void buildShadows(Builder& builder) {
    Scene& scene = builder.scene;
    builder.forEachModifier<format::ShadowCaster>(
        [&](ObjectId object, RecordEntry& item, const format::ShadowCaster& settings) {
            if (!item.id<ShadowCaster>()) {
                item.built = scene.shadowCasters.add({item.origin(), &settings});
            }
            std::ranges::copy(scene.objects[object].spans,
                              std::back_inserter(scene.shadowCasters[item.id<ShadowCaster>()].spans));
        });
    for (ShadowCaster& caster : scene.shadowCasters) {
        std::ranges::sort(caster.spans);
        caster.spans.erase(std::unique(caster.spans.begin(), caster.spans.end()), caster.spans.end());
    }
    for (const RecordEntry* item : builder.catalog.all<format::ShadowMaster>()) {
        const auto* settings = item->as<format::ShadowMaster>();
        const ObjectId owner = builder.id<Object>(settings->base.owner, *item);
        if (item->key().existsAtBestQuality() && owner && !scene.objects[owner].lights.empty()) {
            scene.shadowMasters.push_back({scene.objects[owner].lights.front(), settings,
                                           item->key().type == format::Class::plDirectShadowMaster});
        }
    }
}

} // namespace ageview::scene
