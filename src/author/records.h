#pragma once

#include "author/writer.h"
#include "format/bitmaps.h"
#include "format/clusters.h"
#include "format/drawables.h"
#include "format/lights.h"
#include "format/materials.h"
#include "format/modifiers.h"
#include "format/regions.h"

// One function for each kind of record. Each writes what follows the object's own key, for the exact class `type`.
namespace ageview::author {

/// The body of an object as bytes, for a class with no record or a layout that the writer would not choose.
struct RawRecord {
    Bytes body;
};

void writeInterface(Writer& out, const format::Interface& base);
void writeBufferGroup(Writer& out, const format::BufferGroup& group);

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

} // namespace ageview::author
