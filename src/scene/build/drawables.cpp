#include "base/parallel.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::scene {
namespace {

/// What a drawable's item holds once it is built.
struct BuiltDrawable {
    SpanId firstSpan;
    std::map<std::uint32_t, ObjectId> bones; ///< By slot of the palette.
};

/// A span's mesh, or why it has none.
struct CheckedMesh {
    Mesh mesh;
    Box bounds;
    std::string fault;
};

/// The meshes of a drawable's spans, which point into its buffers without owning them.
std::vector<CheckedMesh> checkedMeshes(const format::Drawable& drawable) {
    const std::shared_ptr<const void> unowned;
    // Spans may share vertices, but not so many times over that checking them would never end.
    std::size_t budget = format::limits::kVerticesInPage;
    std::vector<CheckedMesh> meshes;
    meshes.reserve(drawable.spans.size());
    for (std::size_t i = 0; i < drawable.spans.size(); ++i) {
        const format::Icicle& span = drawable.icicleOf(i);
        CheckedMesh& result = meshes.emplace_back();
        const Vertices* vertices = drawable.verticesOf(span);
        const Indices* indices = drawable.indicesOf(span);
        const std::uint32_t indexCount = span.indexCount / 3 * 3;
        if (indexCount == 0) {
            continue;
        }
        if (!vertices || !indices || std::size_t{span.indexStart} + indexCount > indices->size()) {
            result.fault = "names a buffer or a range of indices that does not exist";
            continue;
        }
        if (const std::size_t cost = indexCount + std::min<std::size_t>(span.vertexCount, vertices->size());
            cost > budget) {
            result.fault = fmt::format("exceeds the limit of {} vertices", format::limits::kVerticesInPage);
            continue;
        }
        const auto [least, greatest] = std::ranges::minmax(std::span(*indices).subspan(span.indexStart, indexCount));
        budget -= std::min<std::size_t>(budget, indexCount + greatest - least);
        if (greatest >= vertices->size()) {
            result.fault = fmt::format("uses vertex {} of a buffer that has {}", greatest, vertices->size());
            continue;
        }
        result.mesh = {{unowned, vertices},   {unowned, indices}, least,
                       greatest - least + 1U, span.indexStart,    indexCount};
        result.bounds = result.mesh.bounds();
    }
    return meshes;
}

/// Of the tree only the leaves' "disabled" flags matter.
std::vector<bool> disabledSpans(const format::Drawable& drawable) {
    using Node = format::SpaceTree::Node;
    std::vector<bool> disabled(drawable.spans.size());
    for (const Node& node : drawable.spaceTree.nodes) {
        if ((node.flags & Node::kLeaf) != 0 && (node.flags & Node::kDisabled) != 0 && node.left < disabled.size()) {
            disabled[node.left] = true;
        }
    }
    return disabled;
}

Absence storedAbsence(const RecordEntry& item, bool disabledInTree, const Span& span) {
    if (!item.key().existsAtBestQuality()) {
        return Absence::LoadMask;
    }
    if (span.localBounds.empty()) {
        return Absence::NoGeometry;
    }
    if (!span.material) {
        return Absence::NoMaterial;
    }
    if (span.drawableHas(format::drawable_prop::kNoDraw)) {
        return Absence::DrawableHidden;
    }
    return span.has(format::span_prop::kNoDraw) || disabledInTree ? Absence::SpanHidden : Absence::None;
}

void addSpans(Builder& builder, RecordEntry& item, std::vector<CheckedMesh>& meshes) {
    Scene& scene = builder.scene;
    const auto& drawable = *item.as<format::Drawable>();
    const Id<Origin> origin = scene.drawables.add(item.origin());
    item.built = BuiltDrawable{{static_cast<std::uint32_t>(scene.spans.size())}};

    const std::vector<bool> disabled = disabledSpans(drawable);
    std::vector<MaterialId> materials;
    for (const format::Key& key : drawable.materials) {
        materials.push_back(materialFor(builder, key, item));
    }
    for (std::size_t i = 0; i < drawable.spans.size(); ++i) {
        const format::Icicle& icicle = drawable.icicleOf(i);
        if (icicle.material >= materials.size() && icicle.indexCount > 0) {
            meshes[i].fault = fmt::format("uses material {} of {}", icicle.material, materials.size());
        }
        if (!meshes[i].fault.empty()) {
            builder.report(Severity::Error, ProblemKind::BadValue, item, fmt::format("span {} {}", i, meshes[i].fault));
        }
        Span span{.drawable = origin,
                  .mesh = std::move(meshes[i].mesh),
                  .localBounds = meshes[i].bounds,
                  .material = icicle.material < materials.size() ? materials[icicle.material] : MaterialId(),
                  .localToWorld = icicle.localToWorld,
                  .renderLevel = drawable.renderLevel,
                  .props = icicle.props,
                  .drawableProps = drawable.props,
                  .mainView = icicle.inMainView(item.game()),
                  .minDistance = icicle.minDistance,
                  .maxDistance = icicle.maxDistance,
                  .fog = builder.id<FogEnvironment>(drawable.spans[i].fog, item),
                  .permaLights = builder.ids<Light>(drawable.spans[i].lights, item),
                  .permaProjectors = builder.ids<Light>(drawable.spans[i].projectors, item)};
        span.stored = storedAbsence(item, disabled[i], span);
        scene.spans.add(std::move(span));
    }
}

/// Gives an object the spans of one entry of its draw interface.
void claimSpans(Builder& builder, const RecordEntry& objectItem, const RecordEntry& interface,
                const format::DrawInterface::Part& part) {
    Scene& scene = builder.scene;
    RecordEntry* item = builder.lookUp(part.drawable, interface);
    auto* built = item ? std::any_cast<BuiltDrawable>(&item->built) : nullptr;
    if (!built || part.group < 0) {
        return;
    }
    const auto& drawable = *item->as<format::Drawable>();
    if (static_cast<std::size_t>(part.group) >= drawable.spanGroups.size()) {
        builder.report(Severity::Error, ProblemKind::BadValue, interface,
                       fmt::format("it names span group {} of {}", part.group, drawable.spanGroups.size()));
        return;
    }
    const format::SpanGroup& group = drawable.spanGroups[part.group];
    if (group.flags & format::SpanGroup::kBones) {
        for (const std::uint32_t slot : group.indices) {
            built->bones[slot] = objectItem.id<Object>();
        }
        return;
    }

    const auto& record = *interface.as<format::DrawInterface>();
    const ObjectId object = objectItem.id<Object>();
    for (const std::uint32_t index : group.indices) {
        if (index >= drawable.spans.size()) {
            builder.report(Severity::Error, ProblemKind::BadValue, *item,
                           fmt::format("a span group lists span {} of {}", index, drawable.spans.size()));
            continue;
        }
        const SpanId id{built->firstSpan.index + index};
        Span& span = scene.spans[id];
        if (span.object) {
            continue;
        }
        span.object = object;
        span.followsObject = scene.objects[object].hasTransform && (group.flags & format::SpanGroup::kStaysPut) == 0;
        if (builder.afford(record.visRegions.size() * sizeof(VisRegionId), interface, "a span's list of regions")) {
            span.visRegions = builder.ids<VisRegion>(record.visRegions, interface);
        }
        if (!objectItem.key().existsAtBestQuality() || !interface.key().existsAtBestQuality()) {
            span.stored = Absence::LoadMask;
        } else if (record.base.disabled() && (span.stored == Absence::None || span.stored == Absence::SpanHidden)) {
            span.stored = Absence::InterfaceDisabled;
        }
        scene.objects[object].spans.push_back(id);
    }
}

void addSkins(Builder& builder, const RecordEntry& item) {
    const auto& drawable = *item.as<format::Drawable>();
    const auto& built = std::any_cast<const BuiltDrawable&>(item.built);
    for (std::uint32_t i = 0; i < drawable.spans.size(); ++i) {
        const format::Icicle& icicle = drawable.icicleOf(i);
        Skin skin{{built.firstSpan.index + i}};
        Span& span = builder.scene.spans[skin.span];
        if (icicle.matrixCount < 2 || span.localBounds.empty() || span.mesh.vertices->weightCount == 0) {
            continue;
        }
        if (std::size_t{icicle.baseMatrix} + icicle.matrixCount > drawable.palette.size()) {
            builder.report(Severity::Error, ProblemKind::BadValue, item,
                           fmt::format("span {} uses bones that the palette lacks", i));
            continue;
        }
        const std::uint32_t boneCount = std::min(icicle.matrixCount, 256U); // A vertex names its bones with bytes.
        const std::uint64_t meshBytes =
            span.mesh.vertices->bytes() / span.mesh.vertices->size() * span.mesh.vertexCount +
            span.mesh.indices().size_bytes();
        if (!builder.afford(boneCount * sizeof(Skin::Bone) + meshBytes, item, "the skinning of a span")) {
            continue;
        }
        for (std::uint32_t slot = icicle.baseMatrix; slot < icicle.baseMatrix + boneCount; ++slot) {
            const auto bone = built.bones.find(slot);
            const bool placed = bone != built.bones.end() && builder.scene.objects[bone->second].hasTransform;
            skin.bones.push_back({placed ? bone->second : ObjectId(), drawable.palette[slot].localToBone,
                                  drawable.palette[slot].localToWorld});
        }
        span.deforms = true;
        builder.scene.skins.push_back(std::move(skin));
    }
}

} // namespace

void buildDrawables(Builder& builder) {
    const std::vector<RecordEntry*>& items = builder.catalog.all<format::Drawable>();
    std::vector<std::vector<CheckedMesh>> meshes(items.size());
    parallelFor(items.size(), [&](std::size_t i) {
        builder.progress.throwIfCancelled();
        meshes[i] = checkedMeshes(*items[i]->as<format::Drawable>());
    });

    std::size_t spanCount = 0;
    for (const auto& own : meshes) {
        spanCount += own.size();
    }
    builder.scene.spans.reserve(spanCount);
    for (std::size_t i = 0; i < items.size(); ++i) {
        addSpans(builder, *items[i], meshes[i]);
    }

    for (const RecordEntry* object : builder.catalog.all<format::SceneObject>()) {
        const RecordEntry* interface = builder.lookUp(object->as<format::SceneObject>()->draw, *object);
        if (const auto* record = interface ? interface->as<format::DrawInterface>() : nullptr) {
            for (const format::DrawInterface::Part& part : record->parts) {
                claimSpans(builder, *object, *interface, part);
            }
        }
    }
    for (const RecordEntry* item : items) {
        addSkins(builder, *item);
    }
}

} // namespace ageview::scene
