#include "format/registry.h"

#include "format/records/animations.h"
#include "format/records/avatar_messages.h"
#include "format/records/behaviors.h"
#include "format/records/cameras.h"
#include "format/records/characters.h"
#include "format/records/clothing.h"
#include "format/records/clusters.h"
#include "format/records/decals.h"
#include "format/records/detectors.h"
#include "format/records/drawables.h"
#include "format/records/fonts.h"
#include "format/records/gui_controls.h"
#include "format/records/ladders.h"
#include "format/records/lights.h"
#include "format/records/links.h"
#include "format/records/logic.h"
#include "format/records/markers.h"
#include "format/records/materials.h"
#include "format/records/modifiers.h"
#include "format/records/motion.h"
#include "format/records/notify.h"
#include "format/records/particles.h"
#include "format/records/physics.h"
#include "format/records/physics_regions.h"
#include "format/records/regions.h"
#include "format/records/render_targets.h"
#include "format/records/responders.h"
#include "format/records/scene_objects.h"
#include "format/records/scripts.h"
#include "format/records/sound_modifiers.h"
#include "format/records/sounds.h"
#include "format/records/waves.h"

namespace ageview::format {
namespace {

constexpr unsigned only(Game game) {
    return 1U << static_cast<unsigned>(game);
}

constexpr unsigned kUru = only(Game::Prime) | only(Game::Pots);
constexpr unsigned kMystOnline = only(Game::Moul);
constexpr unsigned kNewEngine = only(Game::Eoa) | only(Game::Hex);
constexpr unsigned kEveryGame = kUru | kMystOnline | kNewEngine;

template <class Record>
void readRecord(RecordReader& ar, std::any& record) {
    layout(ar, record.emplace<Record>());
}

template <class Record>
void visitRecord(Visitor& ar, std::any& record) {
    auto* typed = record.has_value() ? std::any_cast<Record>(&record) : &record.emplace<Record>();
    ar.require(typed != nullptr, "its record is of another class");
    layout(ar, *typed);
}

/// A class that the index lists. It has this layout in those of `games` that have the class.
template <class Record>
constexpr RecordClass record(Class type, unsigned games = kEveryGame) {
    return {type, true, games, readRecord<Record>, visitRecord<Record>};
}

template <class Record>
constexpr RecordClass message(Class type, unsigned games = kEveryGame) {
    return {type, false, games, readRecord<Record>, visitRecord<Record>};
}

using enum Class;

// Not a std::array: deducing one of this many exceeds Clang's limit on nesting.
constexpr RecordClass kRegistry[] = {
    record<SceneNode>(plSceneNode),
    record<SceneObject>(plSceneObject),
    record<CoordinateInterface>(plCoordinateInterface),
    record<CoordinateInterface>(plFilterCoordInterface),
    record<DrawInterface>(plDrawInterface),
    record<DrawInterface>(plInstanceDrawInterface),
    record<KeyedObject>(hsKeyedObject),
    record<Synched>(plSynchedObject),

    record<SpawnModifier>(plSpawnModifier),
    record<ViewFaceModifier>(plViewFaceModifier),
    record<FollowModifier>(plFollowMod),
    record<LineFollowModifier>(plLineFollowMod),
    record<LineFollowModifier>(plRailCameraMod),
    record<DistanceFade>(plDistOpacityMod),
    record<GlareFade>(plFadeOpacityMod),
    record<Blower>(plBlower),
    record<WindBone>(plWindBoneMod),
    record<ObjectFlock>(pfObjectFlocker),
    record<Vehicle>(plVehicleModifier),
    record<MaintainersMarker>(plMaintainersMarkerModifier),
    record<GameMarker>(plGameMarkerModifier),
    record<Modifier>(plInterestingModifier, kMystOnline),

    record<Drawable>(plDrawableSpans),
    record<SharedMesh>(plSharedMesh),
    record<ClusterGroup>(plClusterGroup),

    record<Material>(hsGMaterial),
    record<Layer>(plLayer),
    record<Layer>(plLayerDepth),
    record<LayerWrapper>(plLayerInterface),
    record<LayerWrapper>(plLayerOr),
    record<LayerAnimation>(plLayerAnimation),
    record<LayerAnimation>(plLayerSDLAnimation),
    record<LayerAnimation>(plLayerLinkAnimation),
    record<LayerAnimation>(plLayerMovie),
    record<LayerAnimation>(plLayerBink),
    record<LayerAnimation>(plLayerAVI),
    record<Opaque<LayerWrapper>>(plLayerWrapper),
    record<Opaque<LayerWrapper>>(plLayerShadowBase),
    record<Opaque<LayerWrapper>>(plLayerLightBase),
    record<Opaque<LayerWrapper>>(plLayerProject),
    record<Opaque<LayerWrapper>>(plLayerTargetContainer),
    record<Opaque<LayerWrapper>>(plLayerTransform),
    record<Opaque<LayerWrapper>>(plFadeOpacityLay),
    record<Shader>(plShader),

    record<Bitmap>(plMipmap),
    record<Bitmap>(plCubicEnvironmap),
    record<BitmapAlias>(plLODMipmap),
    record<TextMap>(plDynamicTextMap),
    record<RenderTarget>(plRenderTarget),
    record<CubicRenderTarget>(plCubicRenderTarget),
    record<CubicTargetModifier>(plCubicRenderTargetModifier, kUru | kMystOnline),
    record<DynamicMap>(plDynamicEnvMap),
    record<DynamicMap>(plDynamicCamMap),

    record<Light>(plDirectionalLightInfo),
    record<Light>(plLimitedDirLightInfo),
    record<Light>(plOmniLightInfo),
    record<Light>(plSpotLightInfo),
    record<ShadowMaster>(plShadowMaster),
    record<ShadowMaster>(plPointShadowMaster),
    record<ShadowMaster>(plDirectShadowMaster),
    record<ShadowCaster>(plShadowCaster),
    record<FogEnvironment>(plFogEnvironment),

    record<SoftVolume>(plSoftVolumeSimple),
    record<SoftVolume>(plSoftVolumeComplex),
    record<SoftVolume>(plSoftVolumeUnion),
    record<SoftVolume>(plSoftVolumeIntersect),
    record<SoftVolume>(plSoftVolumeInvert),
    record<VisRegion>(plVisRegion),
    record<RelevanceRegion>(plRelevanceRegion),
    record<Occluder>(plOccluder),
    record<Occluder>(plMobileOccluder),

    record<Animation>(plAGAnim),
    record<Animation>(plATCAnim),
    record<Animation>(plAgeGlobalAnim),
    record<Animation>(plEmoteAnim),
    record<Animation>(plAGAnimBink),
    record<AnimationTarget>(plAGModifier),
    record<AnimationMaster>(plAGMasterMod),

    record<ParticleSystem>(plParticleSystem),
    record<ParticleWind>(plParticleUniformWind),
    record<ParticleWind>(plParticleLocalWind),
    record<ParticleFadeVolume>(plParticleFadeVolumeEffect),
    record<ParticleFadeOut>(plParticleFadeOutEffect),
    record<ParticleCollision>(plParticleCollisionEffectBeat),
    record<ParticleCollision>(plParticleCollisionEffectDie),
    record<ParticleCollision>(plParticleCollisionEffectBounce),
    record<ParticleFlock>(plParticleFlockEffect),
    record<KeyedObject>(plParticleFollowSystemEffect),
    record<BoundInterface>(plBoundInterface),
    record<WaveSet>(plWaveSet7),
    record<Opaque<Modifier>>(plWaveSet6),
    record<GrassShader>(plGrassShaderMod),
    record<BubbleShader>(plBubbleShaderMod),

    record<SimulationInterface>(plSimulationInterface),
    record<HavokPhysical>(plGenericPhysical, kUru),
    record<PhysXPhysical>(plGenericPhysical, kMystOnline),
    record<OdePhysical>(plGenericPhysical, kNewEngine),
    record<LadderEnd>(plAvLadderMod),
    record<Ladder>(plLadderModifier),

    record<AudioInterface>(plAudioInterface),
    record<Audible>(plWinAudible),
    record<Audible>(pl2WayWinAudible),
    record<KeyedObject>(plAudibleNull),
    record<Sound>(plWin32StaticSound),
    record<Sound>(plWin32StreamingSound),
    record<Sound>(plWin32LinkSound),
    record<Sound>(plWin32GroupedSound),
    record<Sound>(plDirectMusicSound),
    record<SoundBuffer>(plSoundBuffer),
    record<RandomSound>(plRandomSoundMod),
    record<Stereizer>(plStereizer),
    record<Crossfade>(plCrossfade),
    record<ReverbRegion>(plEAXListenerMod),
    record<ReverbRegion>(plEAXReverbEffect),
    record<CollisionSounds>(plPhysicalSndGroup),

    record<Script>(plPythonFileMod),
    record<LogicModifier>(plLogicModifier),
    record<Responder>(plResponderModifier),
    record<InterfaceInfo>(plInterfaceInfoModifier),
    record<AnimationEventModifier>(plAnimEventModifier),
    record<MessageForwarder>(plMsgForwarder),
    record<ExcludeRegion>(plExcludeRegionModifier),
    record<AxisAnimation>(plAxisAnimModifier),
    record<NodeRegion>(plNodeRegionModifier),
    record<Opaque<Modifier>>(plElevatorModifier),

    record<Condition>(plActivatorConditionalObject),
    record<Condition>(plActivatorActivatorConditionalObject),
    record<Condition>(plVolActivatorConditionalObject),
    record<Condition>(plANDConditionalObject),
    record<Condition>(plORConditionalObject),
    record<Condition>(plFacingConditionalObject),
    record<Condition>(plVolumeSensorConditionalObject),
    record<Condition>(plVolumeSensorConditionalObjectNoArbitration),
    record<Condition>(plAnimationEventConditionalObject),
    record<Condition>(plKeyPressConditionalObject),
    record<Condition>(plControlEventConditionalObject),
    record<Condition>(plPickedConditionalObject),
    record<Condition>(plObjectInBoxConditionalObject),
    record<Condition>(plLocalPlayerInBoxConditionalObject),
    record<Condition>(plObjectIntersectPlaneConditionalObject),
    record<Condition>(plLocalPlayerIntersectPlaneConditionalObject),
    record<Condition>(plPythonFileModConditionalObject),

    record<Detector>(plPickingDetector),
    record<Detector>(plCollisionDetector),
    record<Detector>(plObjectInVolumeDetector),
    record<Detector>(plObjectInVolumeAndFacingDetector),
    record<Detector>(plPanicLinkRegion),
    record<Detector>(plSubworldRegionDetector),
    record<Detector>(plCameraRegionDetector),
    record<RegionSensor>(plSimpleRegionSensor),
    record<RegionSensor>(plRidingAnimatedPhysicalDetector),
    record<RegionSensor>(plSwimDetector),
    record<RegionSensor>(plAutoWalkRegion),
    record<Subworld>(plHKSubWorld),
    record<SwimRegion>(plSwimRegionInterface),
    record<SwimRegion>(plSwimStraightCurrentRegion),
    record<SwimRegion>(plSwimCircularCurrentRegion),
    record<HardRegion>(plHardRegionPlanes),
    record<HardRegion>(plHardRegionComplex),
    record<HardRegion>(plHardRegionUnion),
    record<HardRegion>(plHardRegionIntersect),
    record<HardRegion>(plHardRegionInvert),

    record<OneShot>(plOneShotMod),
    record<Multistage>(plMultistageBehMod),
    record<Seat>(plSittingModifier),
    record<ObjectAlias>(plSeekPointMod),
    record<ObjectAlias>(plAliasModifier),

    record<CameraModifier>(plCameraModifier1),
    record<CameraBrain>(plCameraBrain1),
    record<CameraBrain>(plCameraBrain1_Avatar),
    record<CameraBrain>(plCameraBrain1_Circle),
    record<CameraBrain>(plCameraBrain1_Drive),
    record<CameraBrain>(plCameraBrain1_FirstPerson),
    record<CameraBrain>(plCameraBrain1_Fixed),
    record<CameraBrain>(plCameraBrainUru),
    record<CameraBrain>(plCameraBrainUru_Circle),
    record<CameraBrain>(plCameraBrainUru_Drive),
    record<CameraBrain>(plCameraBrainUru_FirstPerson),
    record<CameraBrain>(plCameraBrainUru_Fixed),
    record<CameraBrain>(plCameraBrainUru_Follow),

    record<Armature>(plArmatureMod),
    record<Armature>(plArmatureLODMod),
    record<ArmatureEffects>(plArmatureEffectsMgr),
    record<FootstepSounds>(plArmatureEffectFootSound),
    record<CharacterSpawn>(plNPCSpawnMod),
    record<ObjectSpawn>(plSpawnMod),
    record<CloneSpawn>(plCloneSpawnModifier, kMystOnline),
    record<Outfit>(plClothingOutfit),
    record<ClothingBase>(plClothingBase),
    record<ClothingItem>(plClothingItem),
    record<MorphSet>(plMorphDataSet),
    record<MorphSequence>(plMorphSequence),

    record<DecalManager>(plDynaFootMgr),
    record<DecalManager>(plDynaBulletMgr),
    record<DecalManager>(plDynaPuddleMgr),
    record<DecalManager>(plDynaRippleMgr),
    record<DecalManager>(plDynaRippleVSMgr),
    record<DecalManager>(plDynaTorpedoMgr),
    record<DecalManager>(plDynaTorpedoVSMgr),
    record<DecalManager>(plDynaWakeMgr),
    record<DecalEnabler>(plDecalEnableMod, kUru | kMystOnline),
    record<PrintShape>(plPrintShape),
    record<PrintShape>(plActivePrintShape),

    record<PostEffect>(plPostEffectMod),
    record<GuiDialog>(pfGUIDialogMod),
    record<GuiMenu>(pfGUIPopUpMenu),
    record<GuiSkin>(pfGUISkin),
    record<GuiControl>(pfGUIClickMapCtrl),
    record<GuiControl>(pfGUIDragBarCtrl),
    record<GuiControl>(pfGUIDraggableMod),
    record<GuiControl>(pfGUIEditBoxMod),
    record<GuiButton>(pfGUIButtonMod),
    record<GuiButton>(pfGUIMenuItem),
    record<GuiCheckBox>(pfGUICheckBoxCtrl),
    record<GuiRadioGroup>(pfGUIRadioGroupCtrl),
    record<GuiScrolledBox>(pfGUIListBoxMod),
    record<GuiScrolledBox>(pfGUIMultiLineEditCtrl),
    record<GuiTextBox>(pfGUITextBoxMod),
    record<GuiDisplay>(pfGUIDynDisplayCtrl),
    record<GuiValueControl>(pfGUIKnobCtrl),
    record<GuiValueControl>(pfGUIProgressCtrl),
    record<GuiValueControl>(pfGUIUpDownPairMod),
    record<ImageLibrary>(plImageLibMod),
    record<Font>(plFont),

    message<AnimationMessage>(plAnimCmdMsg),
    message<CallbackMessage>(plEventCallbackMsg),
    message<TimerMessage>(plTimerCallbackMsg),
    message<SoundMessage>(plSoundMsg),
    message<EnableMessage>(plEnableMsg),
    message<SwitchMessage>(plResponderEnableMsg),
    message<SwitchMessage>(plSimSuppressMsg),
    message<ExcludeRegionMessage>(plExcludeRegionMsg),
    message<MessageHeader>(plResponderMsg),
    message<MessageHeader>(plCrossfadeMsg),
    message<NotifyMessage>(plNotifyMsg),
    message<ActivatorMessage>(plActivatorMsg, kUru | kMystOnline),
    message<CameraMessage>(plCameraMsg),
    message<LinkMessage>(plLinkToAgeMsg),
    message<LinkEffectMessage>(plLinkEffectsTriggerMsg),
    message<PseudoLinkMessage>(plPseudoLinkEffectMsg),
    message<OneShotMessage>(plOneShotMsg),
    message<OneShotMessage>(plEventCallbackSetupMsg),
    message<SubworldMessage>(plSubWorldMsg),
    message<RegionMessage>(plSwimMsg),
    message<RegionMessage>(plRideAnimatedPhysMsg),
    message<FootstepMessage>(plArmatureEffectStateMsg),
    message<ClimbMessage>(plClimbMsg),
    message<WarpMessage>(plWarpMsg),
    message<TransitionMessage>(plTransitionMsg),
    message<CursorMessage>(plCursorChangeMsg),
    message<ConsoleMessage>(plConsoleMsg),
};

} // namespace

std::span<const RecordClass> registry() {
    return kRegistry;
}

const RecordClass* findClass(Game game, Class type) {
    static const auto kByClass = [] {
        std::vector<std::array<const RecordClass*, kAllGames.size()>> table(static_cast<std::size_t>(None));
        for (const RecordClass& entry : kRegistry) {
            for (const Game each : kAllGames) {
                if ((entry.games & only(each)) != 0 && indexOf(each, entry.type)) {
                    table[static_cast<std::size_t>(entry.type)][static_cast<std::size_t>(each)] = &entry;
                }
            }
        }
        return table;
    }();
    return type < None ? kByClass[static_cast<std::size_t>(type)][static_cast<std::size_t>(game)] : nullptr;
}

std::span<const Class> messageClasses(Game game) {
    static const auto kByGame = [] {
        std::array<std::vector<Class>, kAllGames.size()> lists;
        for (const RecordClass& entry : kRegistry) {
            for (const Game each : kAllGames) {
                if (!entry.keyed && findClass(each, entry.type) == &entry) {
                    lists[static_cast<std::size_t>(each)].push_back(entry.type);
                }
            }
        }
        return lists;
    }();
    return kByGame[static_cast<std::size_t>(game)];
}

void layout(RecordReader& ar, Message& message) {
    findClass(ar.game(), message.type)->read(ar, message.record);
}

void layout(Visitor& ar, Message& message) {
    const RecordClass* found = findClass(ar.game(), message.type);
    ar.require(found != nullptr, "it has no layout in this version");
    found->visit(ar, message.record);
}

} // namespace ageview::format
