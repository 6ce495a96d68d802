#include "render/doctor/stage_set.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace ageview::render {

StageSet::StageSet(std::string name, const vec3& offset) : offset_(offset) {
    exhibit.name = std::move(name);
    exhibit.camera = {.eye = offset + vec3(0, -5, 0), .fovDegrees = 90};
    exhibit.scene.pages.add({});
    exhibit.scene.drawables.add({.page = {0}});
}

scene::TextureId StageSet::texture(int side, const std::vector<Bytes>& faces, const format::BitmapHeader& header,
                                   int levels) {
    format::Bitmap bitmap;
    for (const Bytes& face : faces) {
        bitmap.faces.push_back({Extent(side), header, static_cast<std::uint8_t>(levels), 4U * side,
                                static_cast<std::uint32_t>(face.size()), format::StoredBytes::inMemory(face)});
    }
    const auto& kept = exhibit.scene.finiteCopies.emplace_back(std::make_shared<const std::any>(std::move(bitmap)));
    return exhibit.scene.textures.add({{.page = {0}}, std::any_cast<format::Bitmap>(kept.get())});
}

scene::TextureId StageSet::halves(Rgba left, Rgba right) {
    std::vector<Rgba> texels(64);
    for (std::size_t i = 0; i < texels.size(); ++i) {
        texels[i] = i % 8 < 4 ? left : right;
    }
    return texture(8, {storedTexels(texels)});
}

StageSet& StageSet::card(const Card& card) {
    scene::Scene& scene = exhibit.scene;
    scene::Material material;
    for (const scene::Layer& layer : card.layers) {
        material.layers.push_back(scene.layers.add(layer));
    }
    material.passes = compilePasses(scene, material.layers, {});

    scene::Vertices vertices(4, card.uvChannels);
    for (std::size_t i = 0; const vec2 uv : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
        vertices.positions[i] = {10 * uv.x - 5, 0, 5 - 10 * uv.y};
        vertices.normals[i] = {0, -1, 0};
        vertices.colors[i] = card.color;
        for (std::uint32_t channel = 0; channel < card.uvChannels; ++channel) {
            vertices.uvw(i, channel) = {channel == 0 ? uv.x : 1 - uv.x, uv.y, 0};
        }
        ++i;
    }
    const scene::Mesh mesh = scene::Mesh::whole(std::move(vertices), {0, 2, 1, 1, 2, 3});
    scene.spans.add({.drawable = {0},
                     .mesh = mesh,
                     .localBounds = mesh.bounds(),
                     .material = scene.materials.add(std::move(material)),
                     .localToWorld = glm::translate(mat4(1), offset_) * card.place,
                     .renderLevel = static_cast<std::uint32_t>(scene.spans.size()),
                     .props = card.props});
    return *this;
}

StageSet& StageSet::sun(const vec3& direction, const vec3& color) {
    scene::Scene& scene = exhibit.scene;
    scene.lights.add({.origin = {.page = {0}},
                      .object = scene.objects.add({}),
                      .values = {.diffuse = color},
                      .lightToWorld = glm::mat4_cast(glm::quat(-kUp, glm::normalize(direction)))});
    return *this;
}

Exhibit StageSet::expecting(std::vector<Exhibit::Probe> probes) {
    exhibit.probes = std::move(probes);
    return std::move(exhibit);
}

Bytes storedTexels(const std::vector<Rgba>& texels) {
    Bytes bytes;
    for (const Rgba texel : texels) {
        bytes.insert(bytes.end(), {texel.b, texel.g, texel.r, texel.a});
    }
    return bytes;
}

} // namespace ageview::render
