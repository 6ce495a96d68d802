#include "author/page_builder.h"

#include "author/page_names.h"
#include "author/texture_encoder.h"
#include "format/page_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::author {
namespace {

/// As in Cyan's exporter.
constexpr std::size_t kVerticesInGroup = 32000;

bool canShare(const format::Vertices& a, const format::Vertices& b) {
    return a.uvChannels == b.uvChannels && a.weightCount == b.weightCount && a.bones.empty() == b.bones.empty() &&
           a.size() + b.size() <= kVerticesInGroup;
}

/// Appends the model to a buffer group that suits it, and returns a span over it.
format::Icicle storeMesh(std::vector<format::BufferGroup>& groups, const Model& model) {
    auto group = std::ranges::find_if(
        groups, [&](const auto& each) { return canShare(each.vertexBuffers.front().decoded, model.vertices); });
    if (group == groups.end()) {
        group = groups.insert(group, {std::vector<format::VertexBuffer>(1), std::vector<format::IndexBuffer>(1)});
    }
    Model stored{std::move(group->vertexBuffers.front().decoded), std::move(group->indexBuffers.front().indices)};
    format::Icicle span{.group = static_cast<std::uint32_t>(group - groups.begin()),
                        .vertexStart = static_cast<std::uint32_t>(stored.vertices.size()),
                        .vertexCount = static_cast<std::uint32_t>(model.vertices.size()),
                        .indexStart = static_cast<std::uint32_t>(stored.indices.size()),
                        .indexCount = static_cast<std::uint32_t>(model.indices.size())};
    stored.add(model);
    group->vertexBuffers.front().decoded = std::move(stored.vertices);
    group->indexBuffers.front().indices = std::move(stored.indices);
    return span;
}

} // namespace

PageBuilder::PageBuilder(format::PageHeader header)
    : page_{.fileName = fileNameOf(header), .header = std::move(header)} {}

format::Page PageBuilder::page() const {
    format::Page page = page_;
    for (format::Entry& entry : page.entries) {
        finish(entry, game());
    }
    arrangePage(page);
    return page;
}

Bytes PageBuilder::encode() const {
    return encodePage(page());
}

Key PageBuilder::add(Class type, const std::string& name, std::any record) {
    Key key{page_.header.location, type, ++counts_[type], loadMask_, {}, name};
    while (!positions_.try_emplace({type, key.name}, page_.entries.size()).second) {
        key.name += fmt::format("_{}", key.objectId);
    }
    page_.entries.push_back({.key = key, .record = std::move(record)});
    return key;
}

Key PageBuilder::sceneNode() {
    if (!sceneNode_) {
        sceneNode_ =
            add(Class::plSceneNode, fmt::format("{}_{}", page_.header.age, page_.header.page), format::SceneNode());
    }
    return sceneNode_;
}

Key PageBuilder::texture(const std::string& name, const Image& image, format::Encoding encoding) {
    return add(Class::plMipmap, name, format::Bitmap{{encodeMipmap(image, encoding)}});
}

Key PageBuilder::material(const std::string& name, const std::vector<format::Layer>& layers,
                          const std::vector<format::Layer>& piggybacks) {
    format::Material material;
    for (const format::Layer& layer : layers) {
        material.layers.push_back(add(Class::plLayer, fmt::format("{}_Layer{}", name, material.layers.size()), layer));
    }
    for (const format::Layer& layer : piggybacks) {
        material.piggybacks.push_back(add(Class::plLayer, name + "_Lightmap", layer));
    }
    return add(Class::hsGMaterial, name, std::move(material));
}

Key PageBuilder::object(const std::string& name, const std::optional<mat4>& localToParent, const Key& parent) {
    Key key = add(Class::plSceneObject, name, format::SceneObject{.sceneNode = sceneNode()});
    get<format::SceneNode>(sceneNode()).objects.push_back(key);
    if (localToParent) {
        const mat4 toWorld = (parent ? localToWorld(parent) : mat4(1)) * *localToParent;
        const Key interface =
            add(Class::plCoordinateInterface, name, format::CoordinateInterface{{key}, *localToParent, toWorld});
        get<format::SceneObject>(key).coordinate = interface;
    }
    if (parent) {
        get<format::CoordinateInterface>(get<format::SceneObject>(parent).coordinate).children.push_back(key);
    }
    return key;
}

mat4 PageBuilder::localToWorld(const Key& object) {
    const Key& interface = get<format::SceneObject>(object).coordinate;
    return interface ? mat4(get<format::CoordinateInterface>(interface).localToWorld) : mat4(1);
}

format::DrawInterface& PageBuilder::drawInterface(const Key& object) {
    Key& interface = get<format::SceneObject>(object).draw;
    if (!interface) {
        interface = add(Class::plDrawInterface, object.name, format::DrawInterface{{object}});
    }
    return get<format::DrawInterface>(interface);
}

Key PageBuilder::drawable(Ordering ordering) {
    Key& key = drawables_[{ordering, loadMask_}];
    if (!key) {
        key = add(
            Class::plDrawableSpans,
            fmt::format("{}_{:08x}_{:x}Spans", sceneNode().name, ordering.renderLevel, ordering.props),
            format::Drawable{.props = ordering.props, .renderLevel = ordering.renderLevel, .sceneNode = sceneNode()});
    }
    return key;
}

format::Icicle& PageBuilder::addMesh(const Key& object, const Model& model, const Key& material, Ordering ordering) {
    const Key key = drawable(ordering);
    auto& record = get<format::Drawable>(key);
    drawInterface(object).parts.push_back({static_cast<std::int32_t>(record.spanGroups.size()), key});
    record.spanGroups.push_back({.indices = {static_cast<std::uint32_t>(record.spans.size())}});

    record.spans.push_back({static_cast<std::uint32_t>(record.icicles.size())});
    format::Icicle& span = record.icicles.emplace_back(storeMesh(record.bufferGroups, model));
    span.localToWorld = localToWorld(object);
    span.material =
        static_cast<std::uint32_t>(std::ranges::find(record.materials, material) - record.materials.begin());
    if (span.material == record.materials.size()) {
        record.materials.push_back(material);
    }
    return span;
}

format::DrawableSpan& PageBuilder::lastSpanOf(const Key& object) {
    const format::DrawInterface::Part& part = drawInterface(object).parts.back();
    auto& record = get<format::Drawable>(part.drawable);
    return record.spans[record.spanGroups[part.group].indices.back()];
}

Key PageBuilder::addModifier(const Key& object, Class type, std::any record) {
    Key key = add(type, object.name, std::move(record));
    get<format::SceneObject>(object).modifiers.push_back(key);
    return key;
}

Key PageBuilder::light(const std::string& name, Class type, const mat4& lightToWorld, format::Light record) {
    record.lightToWorld = lightToWorld;
    record.sceneNode = sceneNode();
    return addInterface(object(name, lightToWorld), type, std::move(record));
}

Key PageBuilder::spawnPoint(const std::string& name, const vec3& feet, float yawRadians) {
    Key key = object(name, translation(feet) * rotation(yawRadians + kPi, kUp));
    addModifier(key, Class::plSpawnModifier, format::SpawnModifier());
    return key;
}

} // namespace ageview::author
