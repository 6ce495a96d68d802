#include "scene/build/builder.h"

namespace ageview::scene {
namespace {

Light::Kind lightKindOf(format::Class type) {
    switch (type) {
    case format::Class::plLimitedDirLightInfo: return Light::Kind::LimitedDirectional;
    case format::Class::plOmniLightInfo: return Light::Kind::Omni;
    case format::Class::plSpotLightInfo: return Light::Kind::Spot;
    default: return Light::Kind::Directional;
    }
}

} // namespace

void buildLights(Builder& builder) {
    Scene& scene = builder.scene;
    for (RecordEntry* item : builder.catalog.all<format::Light>()) {
        const auto& record = *item->as<format::Light>();
        const RecordEntry* owner = builder.lookUp(record.base.owner, *item);
        if (!item->key().existsAtBestQuality() || (owner && !owner->key().existsAtBestQuality())) {
            continue;
        }
        const ObjectId object = owner ? owner->id<Object>() : ObjectId();
        const LightId id = scene.lights.add({.origin = item->origin(),
                                             .kind = lightKindOf(item->key().type),
                                             .object = object,
                                             .properties = record.base.properties.first(),
                                             .values = record.values,
                                             .lightToLocal = record.lightToLocal,
                                             .lightToWorld = record.lightToWorld,
                                             .boxSize = record.boxSize,
                                             .projection = layerFor(builder, record.projection, *item),
                                             .softVolume = builder.id<SoftVolume>(record.softVolume, *item),
                                             .visRegions = builder.ids<VisRegion>(record.visRegions, *item)});
        item->built = id;
        if (object) {
            scene.objects[object].lights.push_back(id);
        }
    }
    for (RecordEntry* item : builder.catalog.all<format::FogEnvironment>()) {
        format::Fog fog = item->as<format::FogEnvironment>()->fog;
        fog.kind = std::min(fog.kind, format::Fog::Kind::None);
        item->built = scene.fogs.add({item->origin(), fog});
    }
}

} // namespace ageview::scene
