#pragma once

#include "format/store.h"

namespace ageview::scene {

using format::RecordId;
using PageId = Id<struct Page>;
using ObjectId = Id<struct Object>;
using SpanId = Id<struct Span>;
using MaterialId = Id<struct Material>;
using LayerId = Id<struct Layer>;
using TextureId = Id<struct Texture>;
using LightId = Id<struct Light>;
using FogId = Id<struct FogEnvironment>;
using VolumeId = Id<struct SoftVolume>;
using VisRegionId = Id<struct VisRegion>;
using AnimationId = Id<struct Animation>;
using VariableId = Id<struct Variable>;
using WaterId = Id<struct Water>;
using ColliderId = Id<struct Collider>;
using SoundId = Id<struct Sound>;
using ClockId = Id<struct Clock>;
using LadderId = Id<struct Ladder>;
using TriggerId = Id<struct Trigger>;
using RegionId = Id<struct Region>;
using ResponderId = Id<struct Responder>;
using ScriptId = Id<struct Script>;
using ExcludeRegionId = Id<struct ExcludeRegion>;
using RandomSoundId = Id<struct RandomSound>;

/// The record that something in the scene was made from.
struct Origin {
    PageId page;
    format::Class type = format::Class::None;
    RecordId record;
    std::string name; ///< UTF-8.

    auto operator<=>(const Origin&) const = default;
};

} // namespace ageview::scene
