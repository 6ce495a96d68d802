#include "base/text.h"
#include "format/records/cameras.h"
#include "format/records/render_targets.h"
#include "scene/build/builder.h"
#include "scene/build/curves.h"
#include "scene/build/resources.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::scene {
namespace {

using format::Class;

/// A rendered map's size costs its page nothing, so one that is too large is halved until it fits.
Extent affordableSize(Builder& builder, const RecordEntry& item, Extent stored) {
    const bool cube = item.key().type == Class::plDynamicEnvMap;
    const Extent wanted = glm::max(cube ? Extent(stored.x) : stored, 1);
    const auto bytesAt = [&](Extent size) { return areaOf(size) * (cube ? 6 : 1) * 2 * sizeof(Rgba); }; // With depth.
    const Extent allowed = glm::min(wanted, format::limits::kRenderedSide);
    Extent size = allowed;
    while (!builder.budget.take(bytesAt(size)) && size != Extent(1)) {
        size = glm::max(size / 2, 1);
    }
    if (size != wanted) {
        builder.report(Severity::Warning, ProblemKind::BadValue, item,
                       fmt::format("this map is drawn at {}x{}, since {}x{} {}", size.x, size.y, wanted.x, wanted.y,
                                   size == allowed
                                       ? fmt::format("exceeds the limit of {} a side", format::limits::kRenderedSide)
                                       : builder.budget.refusal(bytesAt(allowed))));
    }
    return size;
}

/// Empty unless its faces are packed as JPEG, PNG or runs, and would unpack to more than the budget has left.
std::string refusalOf(Builder& builder, const format::Bitmap& bitmap) {
    std::uint64_t largestPacked = 0;
    for (const format::Mipmap& face : bitmap.faces) {
        if (face.encoding() == format::Encoding::Jpeg || face.encoding() == format::Encoding::Png) {
            largestPacked = std::max<std::uint64_t>(largestPacked, areaOf(face.size));
        }
    }
    const std::uint64_t bytes = largestPacked * bitmap.faces.size() * sizeof(Rgba);
    return builder.budget.take(bytes) ? "" : "it " + builder.budget.refusal(bytes);
}

/// The object that carries a camera modifier.
ObjectId objectWith(const Builder& builder, const RecordEntry* modifier) {
    const auto found = std::ranges::find(builder.modifiers, modifier, &std::pair<ObjectId, RecordEntry*>::second);
    return found == builder.modifiers.end() ? ObjectId() : found->first;
}

/// Nothing for a mirror or camera that has no place in the scene.
std::optional<RenderedMap> renderedMap(Builder& builder, const RecordEntry& item, const format::DynamicMap& record) {
    RenderedMap map{.size = affordableSize(builder, item, record.target.size),
                    .position = record.position,
                    .hither = record.hither,
                    .yon = record.yon,
                    .fogStart = record.fogStart,
                    .clearColor = record.clearColor,
                    .refreshSeconds = record.refreshSeconds,
                    .includeCharacters = record.includeCharacters,
                    .root = builder.id<Object>(record.rootNode, item),
                    .visRegions = builder.ids<VisRegion>(record.visRegions, item)};
    for (const std::string& name : record.visRegionNames) {
        for (const VisRegionId region : builder.scene.visRegions.ids()) {
            if (equalsIgnoringCase(builder.scene.visRegions[region].origin.name, toUtf8(name))) {
                map.visRegions.push_back(region);
            }
        }
    }
    if (item.key().type == Class::plDynamicEnvMap) {
        return map;
    }
    map.kind = record.camera ? RenderedMap::Kind::Camera : RenderedMap::Kind::Mirror;
    if (const RecordEntry* camera = builder.resolve(record.camera, item);
        camera && camera->as<format::CameraModifier>()) {
        map.fovDegrees = glm::clamp(camera->as<format::CameraModifier>()->fovDegrees, 1.0F, 179.0F);
        const ObjectId carrier = objectWith(builder, camera);
        map.root = carrier ? carrier : map.root;
    }
    return map.root ? std::optional(map) : std::nullopt;
}

TextureId buildTexture(Builder& builder, RecordEntry& item) {
    if (item.built.has_value()) {
        return item.id<Texture>();
    }
    item.built = TextureId();
    Table<Texture>& textures = builder.scene.textures;
    if (const auto* bitmap = item.as<format::Bitmap>()) {
        const auto hasTexels = [](const format::Mipmap& face) { return areaOf(face.size) > 0 && face.texels.size > 0; };
        if (std::ranges::all_of(bitmap->faces, hasTexels)) {
            item.built = textures.add({item.origin(), bitmap, refusalOf(builder, *bitmap)});
        } else {
            builder.report(Severity::Warning, ProblemKind::BadTexture, item, "this texture has no texels");
        }
    } else if (const auto* canvas = item.as<format::TextMap>()) {
        item.built = textures.add({item.origin(), Canvas{canvas}});
    } else if (const auto* dynamic = item.as<format::DynamicMap>()) {
        if (std::optional<RenderedMap> map = renderedMap(builder, item, *dynamic)) {
            item.built = textures.add({item.origin(), std::move(*map)});
        }
    } else if (const auto* alias = item.as<format::BitmapAlias>(); alias && alias->base.type == Class::plMipmap) {
        item.built = textureFor(builder, alias->base, item);
    }
    return item.id<Texture>();
}

/// A mirror that cannot be rendered shows its fallback texture, as in the game with reflections switched off.
void useFallbackTexture(Builder& builder, const RecordEntry& from, const format::Key& key, Layer& layer) {
    const RecordEntry* item = builder.catalog.find(key, from);
    if (const auto* map = item ? item->as<format::DynamicMap>() : nullptr) {
        layer.texture = textureFor(builder, map->fallbackTexture, *item);
        layer.uvwSource = 0;
        layer.flags.misc = 0;
    }
}

void takeValues(Builder& builder, const RecordEntry& bottom, Layer& layer) {
    const auto& record = *bottom.as<format::Layer>();
    layer.texture = textureFor(builder, record.texture, bottom);
    layer.flags = record.flags;
    layer.values = record.values;
    layer.uvwSource = record.uvwSource;
    layer.lodBias = record.lodBias;
    layer.specularPower = record.specularPower;
    if (record.texture && !layer.texture) {
        useFallbackTexture(builder, bottom, record.texture, layer);
        layer.missingTexture = toUtf8(record.texture.name);
    }
}

LayerCurves curvesOf(Builder& builder, const RecordEntry& item, const format::LayerAnimation& animation) {
    const auto curve = [&](const format::Controller& controller) { return curveOf(controller, item.game()); };
    LayerCurves curves{curve(animation.preshade), curve(animation.runtime), curve(animation.ambient),
                       curve(animation.specular), curve(animation.opacity), curve(animation.transform)};
    Clock clock = clockOf(animation.clock, item.key().type);
    clock.variable = variableFor(builder, animation.variable, Variable::Kind::Real);
    clock.variableSeconds = curves.length();
    curves.clock = builder.scene.clocks.add(clock);
    builder.scene.wiring.receivers[item.record] = curves.clock;
    return curves;
}

LayerId buildLayer(Builder& builder, RecordEntry& top) {
    if (top.built.has_value()) {
        return top.id<Layer>();
    }
    top.built = LayerId();
    Layer layer{.origin = top.origin()};
    RecordEntry* link = &top;
    RecordEntry* movie = nullptr;
    while (const format::Key* underlay = link ? underlayOf(link->entry->record) : nullptr) {
        if (layer.underlays.size() == format::limits::kUnderlays) {
            builder.report(
                Severity::Error, ProblemKind::BadMaterial, top,
                fmt::format("its underlays form a cycle, or exceed the limit of {}", format::limits::kUnderlays));
            return {};
        }
        if (const auto* animation = link->as<format::LayerAnimation>(); animation && !link->entry->damaged()) {
            layer.animations.insert(layer.animations.begin(),
                                    link->share([&] { return curvesOf(builder, *link, *animation); }));
            movie = movie || animation->movieFile.empty() ? movie : link;
        }
        if (!*underlay && link->as<format::LayerAnimation>() && !link->entry->damaged()) {
            builder.report(Severity::Warning, ProblemKind::BadMaterial, *link,
                           "this layer animation has no layer under it. It is not drawn here, and it crashes the game; "
                           "give it an underlay, or take it out of its material");
        }
        link = builder.resolve(*underlay, *link);
        if (link) {
            layer.underlays.push_back(link->record);
        }
    }
    if (link && link->as<format::Layer>()) {
        takeValues(builder, *link, layer);
        if (const TextureId film = movie ? movieFor(builder, *movie, layer.texture) : TextureId()) {
            layer.texture = film;
        }
        top.built = builder.scene.layers.add(std::move(layer));
    }
    return top.id<Layer>();
}

std::vector<LayerId> layersFor(Builder& builder, const format::Keys& keys, const RecordEntry& from) {
    std::vector<LayerId> layers;
    for (const format::Key& key : keys) {
        if (const LayerId layer = layerFor(builder, key, from)) {
            layers.push_back(layer);
        }
    }
    return layers;
}

MaterialId buildMaterial(Builder& builder, RecordEntry& item) {
    const auto* record = item.as<format::Material>();
    if (item.built.has_value() || !record) {
        return item.id<Material>();
    }
    const Scene& scene = builder.scene;
    Material material{.origin = item.origin(),
                      .layers = layersFor(builder, record->layers, item),
                      .piggybacks = layersFor(builder, record->piggybacks, item)};
    material.passes = compilePasses(scene, material.layers, material.piggybacks);
    material.hasSpecular = std::ranges::any_of(material.layers, [&](LayerId layer) {
        return (scene.layers[layer].flags.shade & format::shade::kSpecular) != 0;
    });
    item.built = builder.scene.materials.add(std::move(material));
    return item.id<Material>();
}

} // namespace

TextureId textureFor(Builder& builder, const format::Key& key, const RecordEntry& from) {
    RecordEntry* item = builder.resolve(key, from, ProblemKind::MissingTexture);
    const bool isTexture = item && (item->as<format::Bitmap>() || item->as<format::TextMap>() ||
                                    item->as<format::DynamicMap>() || item->as<format::BitmapAlias>());
    if (item && !isTexture && !item->entry->damaged()) {
        builder.report(Severity::Warning, ProblemKind::MissingTexture, from,
                       fmt::format("its texture is a {}, which only the game can fill", nameOf(item->key().type)));
    }
    return isTexture ? buildTexture(builder, *item) : TextureId();
}

LayerId layerFor(Builder& builder, const format::Key& key, const RecordEntry& from) {
    RecordEntry* item = builder.resolve(key, from);
    const bool isLayer = item && (item->as<format::Layer>() || underlayOf(item->entry->record));
    return isLayer ? buildLayer(builder, *item) : LayerId();
}

MaterialId materialFor(Builder& builder, const format::Key& key, const RecordEntry& from) {
    RecordEntry* item = builder.resolve(key, from);
    const MaterialId id = item ? buildMaterial(builder, *item) : MaterialId();
    return id && !builder.scene.materials[id].passes.empty() ? id : MaterialId();
}

void buildMaterials(Builder& builder) {
    for (RecordEntry* item : builder.catalog.all<format::Bitmap>()) {
        buildTexture(builder, *item);
    }
    for (RecordEntry* item : builder.catalog.all<format::Material>()) {
        if (item->key().existsAtBestQuality()) {
            buildMaterial(builder, *item);
        }
    }
}

} // namespace ageview::scene
