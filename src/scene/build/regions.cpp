#include "scene/build/builder.h"
#include "scene/build/shapes.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::Class;
using format::limits::kNesting;
using format::limits::kVolumesInVolume;

SoftVolume::Kind volumeKindOf(Class type) {
    switch (type) {
    case Class::plSoftVolumeUnion: return SoftVolume::Kind::Union;
    case Class::plSoftVolumeIntersect: return SoftVolume::Kind::Intersection;
    case Class::plSoftVolumeInvert: return SoftVolume::Kind::Inverse;
    default: return SoftVolume::Kind::Simple;
    }
}

/// What is borrowed from a page that is not loaded has none, and stays where it was exported.
ObjectId ownerOf(Builder& builder, const RecordEntry& item, const format::Interface& interface) {
    return builder.scene.pages[item.page].use == Page::Use::Whole ? builder.id<Object>(interface.owner, item)
                                                                  : ObjectId();
}

/// Builds volumes parts first.
class VolumeBuilder {
public:
    explicit VolumeBuilder(Builder& builder) : builder_(builder) {}

    /// None for a volume that is still being built, which is how a cycle shows.
    VolumeId build(RecordEntry& item, int depth) {
        const auto* record = item.as<format::SoftVolume>();
        if (item.built.has_value() || !record || depth > kNesting) {
            return item.id<SoftVolume>();
        }
        item.built = VolumeId();
        SoftVolume volume{.origin = item.origin(),
                          .kind = volumeKindOf(item.key().type),
                          .object = ownerOf(builder_, item, record->base),
                          .inside = record->inside,
                          .outside = record->outside,
                          .softDistance = record->softDistance,
                          .shape = record->base.disabled() ? std::nullopt : shapeOf(record->shape)};
        Cost cost;
        for (const format::Key& key : record->parts) {
            RecordEntry* partItem = builder_.resolve(key, item);
            const VolumeId part = partItem ? build(*partItem, depth + 1) : VolumeId();
            if (part && cost.visits + costs_[part].visits <= kVolumesInVolume && costs_[part].depth < kNesting) {
                cost = {cost.visits + costs_[part].visits, std::max(cost.depth, costs_[part].depth + 1)};
                volume.parts.push_back(part);
            } else if (partItem && partItem->as<format::SoftVolume>()) {
                builder_.report(
                    Severity::Error, ProblemKind::BadValue, item,
                    fmt::format("this soft volume contains itself, or exceeds the limits of {} levels and {} parts",
                                kNesting, kVolumesInVolume));
            }
        }
        costs_.add(cost);
        item.built = builder_.scene.volumes.add(std::move(volume));
        return item.id<SoftVolume>();
    }

private:
    /// Of evaluating a volume.
    struct Cost {
        std::size_t visits = 1;
        int depth = 0;
    };

    Builder& builder_;
    Table<Cost, SoftVolume> costs_;
};

} // namespace

void buildRegions(Builder& builder) {
    VolumeBuilder volumes(builder);
    for (RecordEntry* item : builder.catalog.all<format::SoftVolume>()) {
        volumes.build(*item, 0);
    }
    for (RecordEntry* item : builder.catalog.all<format::VisRegion>()) {
        const auto& record = *item->as<format::VisRegion>();
        const auto has = [&](std::uint32_t property) { return record.base.properties.has(property); };
        item->built =
            builder.scene.visRegions.add({.origin = item->origin(),
                                          .object = ownerOf(builder, *item, record.base),
                                          .volume = builder.id<SoftVolume>(record.volume, *item),
                                          .disabled = record.base.disabled() || !item->key().existsAtBestQuality(),
                                          .isNot = has(format::VisRegion::kIsNot),
                                          .replacesNormal = has(format::VisRegion::kReplaceNormal),
                                          .disablesNormal = has(format::VisRegion::kDisableNormal)});
    }
}

void buildOccluders(Builder& builder) {
    for (const RecordEntry* item : builder.catalog.all<format::Occluder>()) {
        const auto& stored = *item->as<format::Occluder>();
        const bool mobile = item->key().type == format::Class::plMobileOccluder;
        if (item->key().existsAtBestQuality()) {
            builder.scene.occluders.push_back({&stored,
                                               mobile ? builder.id<Object>(stored.base.owner, *item) : ObjectId(),
                                               builder.ids<VisRegion>(stored.visRegions, *item)});
        }
    }
}

} // namespace ageview::scene
