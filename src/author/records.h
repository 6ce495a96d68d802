#pragma once

#include "author/writer.h"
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
#include "format/scripts.h"
#include "format/sounds.h"
#include "format/waves.h"

// One function for each kind of record. Each writes what follows the object's own key, for the exact class `type`.
namespace ageview::author {

/// The body of an object as bytes, for a class with no record or a layout that the writer would not choose.
struct RawRecord {
    Bytes body;
};

void writeInterface(Writer& out, const format::Interface& base);
void writeBufferGroup(Writer& out, const format::BufferGroup& group);
void writeAffineParts(Writer& out, const format::AffineParts& parts);
void writeController(Writer& out, const format::Controller& controller);
/// The body of a plTMController.
void writeClassicTransform(Writer& out, const format::Controller& controller);
void writeLayerAnimation(Writer& out, const format::LayerAnimation& animation, Class type);

void write(Writer& out, const format::SceneNode& node, Class type);
void write(Writer& out, const format::SceneObject& object, Class type);
void write(Writer& out, const format::CoordinateInterface& interface, Class type);
void write(Writer& out, const format::DrawInterface& interface, Class type);
void write(Writer& out, const format::SpawnModifier& spawn, Class type);
void write(Writer& out, const format::ViewFaceModifier& billboard, Class type);
void write(Writer& out, const format::FollowModifier& follower, Class type);

void write(Writer& out, const format::Drawable& drawable, Class type);
void write(Writer& out, const format::ClusterGroup& group, Class type);

void write(Writer& out, const format::Material& material, Class type);
void write(Writer& out, const format::Layer& layer, Class type);
void write(Writer& out, const format::LayerWrapper& wrapper, Class type);
void write(Writer& out, const format::Bitmap& bitmap, Class type);
void write(Writer& out, const format::TextMap& map, Class type);
void write(Writer& out, const format::DynamicMap& map, Class type);

void write(Writer& out, const format::Light& light, Class type);
void write(Writer& out, const format::Fog& fog, Class type);
void write(Writer& out, const format::SoftVolume& volume, Class type);
void write(Writer& out, const format::VisRegion& region, Class type);

void write(Writer& out, const format::Animation& animation, Class type);
void write(Writer& out, const format::AnimationTarget& target, Class type);
void write(Writer& out, const format::AnimationMaster& master, Class type);
void write(Writer& out, const format::LineFollowModifier& follower, Class type);
void write(Writer& out, const format::ParticleSystem& system, Class type);
void write(Writer& out, const format::ParticleWind& wind, Class type);
void write(Writer& out, const format::ParticleFadeVolume& volume, Class type);
void write(Writer& out, const format::ParticleCollision& collision, Class type);
void write(Writer& out, const format::ParticleFlock& flock, Class type);
void write(Writer& out, const format::BoundInterface& bound, Class type);
void write(Writer& out, const format::WaveSet& set, Class type);
void write(Writer& out, const format::GrassShader& shader, Class type);
void write(Writer& out, const format::DistanceFade& fade, Class type);
void write(Writer& out, const format::GlareFade& fade, Class type);
void write(Writer& out, const format::SimulationInterface& interface, Class type);
void write(Writer& out, const format::Physical& physical, Class type);
void write(Writer& out, const format::LadderEnd& end, Class type);
void write(Writer& out, const format::LadderExits& exits, Class type);
void write(Writer& out, const format::AudioInterface& interface, Class type);
void write(Writer& out, const format::Audible& audible, Class type);
void write(Writer& out, const format::Sound& sound, Class type);
void write(Writer& out, const format::SoundBuffer& buffer, Class type);
void write(Writer& out, const format::Script& script, Class type);

} // namespace ageview::author
