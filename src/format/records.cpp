#include "format/records.h"

#include "format/animations.h"
#include "format/bitmaps.h"
#include "format/clusters.h"
#include "format/drawables.h"
#include "format/lights.h"
#include "format/materials.h"
#include "format/modifiers.h"
#include "format/particles.h"
#include "format/physics.h"
#include "format/regions.h"
#include "format/scene_objects.h"
#include "format/scripts.h"
#include "format/sounds.h"
#include "format/waves.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

using Parser = std::any (*)(Reader&, Class, const Page&);

/// Adapts a parser, which may also want the exact class or the page, to the one signature of the table below.
template <auto Read>
std::any parse(Reader& in, [[maybe_unused]] Class type, [[maybe_unused]] const Page& page) {
    if constexpr (std::is_invocable_v<decltype(Read), Reader&>) {
        return Read(in);
    } else if constexpr (std::is_invocable_v<decltype(Read), Reader&, Class>) {
        return Read(in, type);
    } else {
        return Read(in, type, page);
    }
}

Parser parserFor(Class type) {
    using enum Class;
    switch (type) {
    case plSceneNode: return parse<readSceneNode>;
    case plSceneObject: return parse<readSceneObject>;
    case plCoordinateInterface:
    case plFilterCoordInterface: return parse<readCoordinateInterface>;
    case plDrawInterface:
    case plInstanceDrawInterface: return parse<readDrawInterface>;
    case plSpawnModifier: return parse<readSpawnModifier>;
    case plViewFaceModifier: return parse<readViewFaceModifier>;
    case plFollowMod: return parse<readFollowModifier>;
    case plCameraModifier1: return parse<readCameraModifier>;

    case plDrawableSpans: return parse<readDrawable>;
    case plClusterGroup: return parse<readClusterGroup>;

    case hsGMaterial: return parse<readMaterial>;
    case plLayer:
    case plLayerDepth: return parse<readLayer>;
    case plLayerOr:
    case plLayerAnimation:
    case plLayerSDLAnimation:
    case plLayerLinkAnimation:
    case plLayerMovie:
    case plLayerBink:
    case plLayerAVI:
    case plLayerInterface:
    case plLayerWrapper:
    case plLayerShadowBase:
    case plLayerLightBase:
    case plLayerProject:
    case plLayerTargetContainer:
    case plLayerTransform:
    case plFadeOpacityLay: return parse<readLayerWrapper>;

    case plMipmap:
    case plCubicEnvironmap: return parse<readBitmap>;
    case plLODMipmap: return parse<readBitmapAlias>;
    case plDynamicTextMap: return parse<readTextMap>;
    case plDynamicEnvMap:
    case plDynamicCamMap: return parse<readDynamicMap>;

    case plDirectionalLightInfo:
    case plLimitedDirLightInfo:
    case plOmniLightInfo:
    case plSpotLightInfo: return parse<readLight>;
    case plFogEnvironment: return parse<readFogEnvironment>;

    case plSoftVolumeSimple:
    case plSoftVolumeUnion:
    case plSoftVolumeIntersect:
    case plSoftVolumeInvert: return parse<readSoftVolume>;
    case plVisRegion: return parse<readVisRegion>;

    case plAGAnim:
    case plATCAnim:
    case plAgeGlobalAnim:
    case plEmoteAnim:
    case plAGAnimBink: return parse<readAnimation>;
    case plAGModifier: return parse<readAnimationTarget>;
    case plAGMasterMod: return parse<readAnimationMaster>;
    case plLineFollowMod: return parse<readLineFollowModifier>;
    case plDistOpacityMod: return parse<readDistanceFade>;
    case plFadeOpacityMod: return parse<readGlareFade>;

    case plParticleSystem: return parse<readParticleSystem>;
    case plParticleUniformWind:
    case plParticleLocalWind: return parse<readParticleWind>;
    case plParticleFadeVolumeEffect: return parse<readParticleFadeVolume>;
    case plParticleCollisionEffectBeat:
    case plParticleCollisionEffectDie:
    case plParticleCollisionEffectBounce: return parse<readParticleCollision>;
    case plParticleFlockEffect: return parse<readParticleFlock>;
    case plBoundInterface: return parse<readBoundInterface>;
    case plWaveSet7: return parse<readWaveSet>;
    case plGrassShaderMod: return parse<readGrassShader>;

    case plSimulationInterface: return parse<readSimulationInterface>;
    case plGenericPhysical: return parse<readPhysical>;
    case plAvLadderMod: return parse<readLadderEnd>;
    case plLadderModifier: return parse<readLadderExits>;

    case plAudioInterface: return parse<readAudioInterface>;
    case plWinAudible:
    case pl2WayWinAudible: return parse<readAudible>;
    case plWin32StaticSound:
    case plWin32StreamingSound: return parse<readSound>;
    case plSoundBuffer: return parse<readSoundBuffer>;
    case plPythonFileMod: return parse<readScript>;
    default: return nullptr;
    }
}

} // namespace

bool hasRecord(Class type) {
    return parserFor(type) != nullptr;
}

std::any readRecord(Reader& in, Class type, const Page& page) {
    if (const Class stored = in.type(); stored != type) {
        in.fail(fmt::format("the index points at a {}", nameOf(stored)));
    }
    // Every object repeats its own key, with a flag before it only in Myst Online.
    if (in.game() == Game::Moul) {
        in.skip(1);
    }
    in.uoid();
    return parserFor(type)(in, type, page);
}

} // namespace ageview::format
