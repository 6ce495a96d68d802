#include "scene/build/builder.h"

namespace ageview::scene {
namespace {

using format::Class;

/// The engine takes the texture and the blend of the first layer, and all colour from the vertices.
MaterialId ringMaterialOf(Scene& scene, MaterialId stored, WaterId water) {
    Layer layer = scene.layers[scene.materials[stored].layers.front()];
    layer.values = {.runtime = vec3(1)};
    layer.animations.clear();
    layer.uvwSource = 0;
    layer.flags.shade = format::shade::kEmissive;
    layer.flags.z = format::z::kIncLayer | format::z::kNoZWrite;
    layer.flags.misc &= format::misc::kTwoSided;
    Material material{scene.materials[stored].origin, {scene.layers.add(std::move(layer))}};
    material.origin.name += " as rings";
    material.passes = water ? compileDecalPasses(scene, material.layers, scene.waters[water].environment)
                            : compilePasses(scene, material.layers, {});
    return scene.materials.add(std::move(material));
}

void findTargets(Builder& builder, const RecordEntry& item, Rings& rings) {
    const Scene& scene = builder.scene;
    const std::vector<ObjectId> listed = builder.ids<Object>(rings.settings->targets, item);
    for (const ObjectId object : std::set(listed.begin(), listed.end())) {
        for (const SpanId id : scene.objects[object].spans) {
            const Span& span = scene.spans[id];
            if (!span.deforms && !span.localBounds.empty()) {
                rings.targets.push_back(id);
                rings.reach.add(span.localBounds.transformed(span.placeAmong(builder.places)));
            }
        }
    }
}

/// A shape that names no manager tells them all.
void findSources(Builder& builder, const RecordEntry& manager, Rings& rings) {
    for (const RecordEntry* item : builder.catalog.all<format::PrintShape>()) {
        const auto& shape = *item->as<format::PrintShape>();
        const auto names = [&](const format::Key& key) { return builder.catalog.find(key, *item) == &manager; };
        if (item->key().type == Class::plActivePrintShape && rings.sources.size() < format::limits::kSourcesOfRings &&
            (shape.managers.empty() || std::ranges::any_of(shape.managers, names))) {
            if (const ObjectId object = builder.id<Object>(shape.base.owner, *item)) {
                rings.sources.push_back({object, shape.size});
            }
        }
    }
}

} // namespace

void buildRings(Builder& builder) {
    constexpr std::size_t kMeshBytes = 4 << 20;
    Scene& scene = builder.scene;
    for (const RecordEntry* item : builder.catalog.all<format::DecalManager>()) {
        const Class type = item->key().type;
        if (type != Class::plDynaRippleMgr && type != Class::plDynaRippleVSMgr && type != Class::plDynaPuddleMgr) {
            continue;
        }
        Rings rings{.settings = item->as<format::DecalManager>()};
        const WaterId water = builder.id<Water>(rings.settings->waveSet, *item);
        const MaterialId stored = materialFor(builder, rings.settings->litMaterial, *item);
        findTargets(builder, *item, rings);
        if (!stored || rings.reach.empty() || (type == Class::plDynaRippleVSMgr && !water) ||
            !builder.afford(kMeshBytes, *item, "the mesh of its rings")) {
            continue;
        }
        findSources(builder, *item, rings);
        rings.fadeByColor = (scene.layers[scene.materials[stored].layers.front()].flags.blend &
                             (format::blend::kAdd | format::blend::kMult | format::blend::kMadd)) != 0;
        const Span& target = scene.spans[rings.targets.front()];
        rings.span = scene.spans.add({.drawable = scene.drawables.add(item->origin()),
                                      .material = ringMaterialOf(scene, stored, water),
                                      .renderLevel = target.renderLevel + 1,
                                      .props = format::span_prop::kLiteVtxPreshaded | format::span_prop::kNoShadow,
                                      .visRegions = target.visRegions,
                                      .fog = target.fog,
                                      .deforms = true,
                                      .water = water});
        scene.rings.push_back(std::move(rings));
    }
}

} // namespace ageview::scene
