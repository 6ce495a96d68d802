#include "format/lights.h"

namespace ageview::format {

Light readLight(Reader& in, Class type) {
    Light light{.base = readInterface(in)};
    LightValues& values = light.values;
    values.ambient = in.vec4();
    values.diffuse = in.vec3();
    values.intensity = in.f32();
    values.specular = in.vec4();
    light.lightToLocal = in.matrixAndInverse();
    light.lightToWorld = in.matrixAndInverse();
    light.projection = in.key();
    light.softVolume = in.key();
    light.sceneNode = in.key();
    light.visRegions = in.keys();

    if (type == Class::plLimitedDirLightInfo) {
        light.boxSize = in.vec3();
    }
    const bool spot = type == Class::plSpotLightInfo;
    if (spot || type == Class::plOmniLightInfo) {
        values.attenuation = in.vec3();
        // The sources disagree on whether Hex Isle stores a cutoff, so there the object's size decides.
        const std::size_t coneBytes = spot ? 12 : 0;
        if (in.game() != Game::Hex || in.left() >= coneBytes + 4) {
            values.cutoff = in.f32();
        }
    }
    if (spot) {
        values.falloff = in.f32();
        values.innerRadians = in.f32();
        values.outerRadians = in.f32();
    }
    return light;
}

Fog readFogEnvironment(Reader& in) {
    const auto kind = static_cast<Fog::Kind>(in.u8());
    return {std::min(kind, Fog::Kind::None), in.f32(), in.f32(), in.f32(), in.vec4()};
}

} // namespace ageview::format
