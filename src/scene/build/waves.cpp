#include "scene/build/builder.h"

#include <fmt/format.h>

#include <tuple>

namespace ageview::scene {
namespace {

/// A wave set with no cube map of its own reflects the scene from its centre.
TextureId environmentOf(Builder& builder, const RecordEntry& item, const format::WaveSet& set) {
    Scene& scene = builder.scene;
    if (const TextureId own = textureFor(builder, set.environment, item); own && scene.textures[own].isCube()) {
        return own;
    }
    return scene.textures.add({item.origin(), RenderedMap{.size = Extent(128),
                                                          .position = set.environmentCenter,
                                                          .yon = 10000,
                                                          .clearColor = scene.environment.clearColor,
                                                          .refreshSeconds = set.environmentRefresh / 6}});
}

/// Gives spans materials whose passes are a wave set's, leaving the stored ones to whatever else uses them.
class WaterDresser {
public:
    explicit WaterDresser(Scene& scene) : scene_(scene) {}

    void dress(ObjectId object, WaterId water, Pass::Motion motion) {
        for (const SpanId id : scene_.objects[object].spans) {
            Span& span = scene_.spans[id];
            if (span.material && !span.water && !span.deforms) {
                span.water = water;
                span.material = variantOf(span.material, water, motion);
            }
        }
    }

private:
    TextureId bubblesFor(Water& water) {
        if (!water.bubbles) {
            Origin origin = water.origin;
            origin.name += " foam";
            water.bubbles = scene_.textures.add({std::move(origin), &water.settings->foam});
        }
        return water.bubbles;
    }

    MaterialId variantOf(MaterialId stored, WaterId water, Pass::Motion motion) {
        MaterialId& variant = variants_[{stored, water, motion}];
        if (!variant) {
            Material material = scene_.materials[stored];
            material.origin.name += fmt::format(" on {}", scene_.waters[water].origin.name);
            material.hasSpecular = false;
            if (motion == Pass::Motion::Water) {
                material.passes = {compileWaterPass(material.layers.front(), scene_.waters[water].environment)};
            } else if (motion == Pass::Motion::Shore) {
                material.passes = {compileShorePass(material.layers.front(), bubblesFor(scene_.waters[water]))};
            } else {
                material.passes = compileDecalPasses(scene_, material.layers, scene_.waters[water].environment);
            }
            variant = scene_.materials.add(std::move(material));
        }
        return variant;
    }

    Scene& scene_;
    std::map<std::tuple<MaterialId, WaterId, Pass::Motion>, MaterialId> variants_;
};

void buildWaters(Builder& builder) {
    Scene& scene = builder.scene;
    WaterDresser dresser(scene);
    builder.forEachModifier<format::WaveSet>([&](ObjectId object, RecordEntry& item, const format::WaveSet& set) {
        if (!item.id<Water>()) {
            item.built = scene.waters.add(
                {item.origin(), &set, builder.id<Object>(set.reference, item), environmentOf(builder, item, set)});
        }
        dresser.dress(object, item.id<Water>(), Pass::Motion::Water);
        for (const ObjectId decal : builder.ids<Object>(set.decals, item)) {
            dresser.dress(decal, item.id<Water>(), Pass::Motion::Afloat);
        }
        for (const ObjectId buoy : builder.ids<Object>(set.buoys, item)) {
            scene.objects[buoy].buoyOn = item.id<Water>();
            scene.objects[buoy].moves = true;
        }
        for (const ObjectId shore : builder.ids<Object>(set.shores, item)) {
            dresser.dress(shore, item.id<Water>(), Pass::Motion::Shore);
        }
    });
}

void buildGrasses(Builder& builder) {
    Scene& scene = builder.scene;
    std::map<MaterialId, vec3> reaches;
    for (const RecordEntry* item : builder.catalog.all<format::GrassShader>()) {
        const auto& shader = *item->as<format::GrassShader>();
        if (const MaterialId id = materialFor(builder, shader.material, *item)) {
            scene.materials[id].passes = {
                compileGrassPass(scene, scene.materials[id].layers.front(), scene.grasses.add(&shader))};
            vec3& reach = reaches[id] = vec3(0);
            for (const format::GrassShader::Wave& wave : shader.waves) {
                reach += glm::abs(wave.displacement);
            }
        }
    }
    for (Span& span : scene.spans) {
        if (const auto reach = reaches.find(span.material); reach != reaches.end() && !span.localBounds.empty()) {
            float looseness = 0;
            for (std::size_t i = 0; i < span.mesh.vertexCount; ++i) {
                looseness =
                    std::max(looseness, std::abs(1 - span.mesh.vertices->uvwOrZero(span.mesh.firstVertex + i, 0).y));
            }
            span.localBounds = span.localBounds.grown(looseness * maxComponent(reach->second));
        }
    }
}

/// No source gives the bubbles' shader. Their insides are only made to fade, so that the pedestal shows.
void findBubbleInteriors(Builder& builder) {
    Scene& scene = builder.scene;
    std::set<MaterialId> inner;
    for (const RecordEntry* item : builder.catalog.all<format::BubbleShader>()) {
        inner.insert(materialFor(builder, item->as<format::BubbleShader>()->innerMaterial, *item));
    }
    for (SpanId id{0}; !inner.empty() && scene.spans.holds(id); ++id.index) {
        const MaterialId material = scene.spans[id].material;
        if (material && (inner.contains(material) || scene.materials[material].origin.name.starts_with("BubbleIn"))) {
            scene.bubbleInteriors.push_back(id);
        }
    }
}

} // namespace

void buildWaves(Builder& builder) {
    buildGrasses(builder);
    buildWaters(builder);
    findBubbleInteriors(builder);
}

} // namespace ageview::scene
