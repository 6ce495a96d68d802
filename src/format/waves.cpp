#include "format/waves.h"

#include "format/modifiers.h"
#include "format/scene_objects.h"

namespace ageview::format {
namespace {

Waves readWaves(Reader& in, bool sixValues) {
    const Waves waves{in.f32(), in.f32(), in.f32(), in.f32(), in.f32()};
    in.skip(sixValues ? 4 : 0);
    return waves;
}

WaveSet readBody(Reader& in, std::uint32_t flags, bool sixValues) {
    in.skip(4); // the longest wave
    WaveSet set{readWaves(in, sixValues),
                readWaves(in, sixValues),
                in.f32(),
                in.vec3(),
                in.f32(),
                in.f32(),
                in.f32(),
                in.f32(),
                in.vec3(),
                in.vec3(),
                in.vec3(),
                in.vec3()};
    in.skip(4 + 3 * 16 + 4 * 4 + 16); // the shore's foam, and a tint that the material overrides
    set.specularTint = in.vec4();
    set.environmentCenter = in.vec3();
    set.environmentRefresh = in.f32();
    set.environmentRadius = in.f32();
    set.shores = in.keys();
    set.decals = in.keys();
    set.environment = in.key();
    if (flags & WaveSet::kHasReference) {
        set.reference = in.key();
    }
    if (in.game() == Game::Moul && (flags & WaveSet::kHasBuoys) != 0) {
        in.keys();
    }
    return set;
}

} // namespace

WaveSet readWaveSet(Reader& in) {
    const std::uint32_t flags = readModifierFlags(in);
    if (in.game() != Game::Hex) {
        return readBody(in, flags, false);
    }
    // Only one source knows of the sixth value in Hex Isle's waves.
    return readEitherWay(in, [&](Reader& r, bool otherWay) { return readBody(r, flags, !otherWay); });
}

GrassShader readGrassShader(Reader& in) {
    skipSynchedObject(in);
    GrassShader shader{in.key()};
    for (GrassShader::Wave& wave : shader.waves) {
        wave = {in.vec3(), in.vec3()};
    }
    return shader;
}

} // namespace ageview::format
