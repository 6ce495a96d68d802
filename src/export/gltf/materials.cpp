#include "export/gltf/materials.h"

#include "base/text.h"

#include <nlohmann/json.hpp>

namespace ageview::exports {
namespace {

using nlohmann::json;

json numbersIn(std::span<const float> values) {
    json list = json::array();
    for (const float value : values) {
        list.push_back(shortest(std::isfinite(value) ? value : 0));
    }
    return list;
}

} // namespace

bool liesOnChannel(const Picture& picture) {
    const mat4& m = picture.matrix;
    const float shear = glm::dot(unitOr({vec2(m[0]), 0}, kUp), unitOr({vec2(m[1]), 0}, kUp));
    return picture.source < Lookup::kFromPosition && vec2(m[2]) == vec2(0) && std::abs(shear) < 1e-4F;
}

int MaterialExporter::materialOf(const scene::Span& span, const Part& part) {
    tinygltf::Material material;
    material.name = scene_.materials[span.material].origin.name;
    if (part.finish.overlay) {
        material.name += " (" + scene_.layers[part.finish.overlay].origin.name + ")";
    }
    if (const std::optional<Picture>& picture = part.picture) {
        tinygltf::TextureInfo& info = material.pbrMetallicRoughness.baseColorTexture;
        info.index = images_.textureFor(*picture, material.name);
        info.texCoord = liesOnChannel(*picture) ? picture->source : static_cast<int>(span.mesh.vertices->uvChannels);
        info.extensions = transformOf(liesOnChannel(*picture) ? picture->matrix : mat4(1));
    }
    setFinish(material, part.finish);
    if (flavour_ == Flavour::Relighting && part.finish.lit) {
        setLightmap(material, span);
    }

    std::vector<tinygltf::Material>& all = document_.model.materials;
    std::vector<int>& variants = variants_[span.material];
    // tinygltf's own comparison passes over the textures' extensions.
    const auto same = std::ranges::find_if(variants, [&](int other) {
        return all[other] == material && all[other].pbrMetallicRoughness.baseColorTexture.extensions ==
                                             material.pbrMetallicRoughness.baseColorTexture.extensions;
    });
    return same != variants.end() ? *same : variants.emplace_back(GltfDocument::append(all, std::move(material)));
}

void MaterialExporter::setFinish(tinygltf::Material& material, const Finish& finish) {
    tinygltf::PbrMetallicRoughness& base = material.pbrMetallicRoughness;
    base.baseColorFactor = {finish.color.r, finish.color.g, finish.color.b, finish.color.a};
    base.metallicFactor = finish.metallic;
    base.roughnessFactor = finish.roughness;
    material.doubleSided = finish.twoSided;
    material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<std::size_t>(finish.alpha)];
    if (finish.alpha == Finish::Alpha::Mask) {
        material.alphaCutoff = finish.cutoff;
    }
    if (maxComponent(finish.emission) > 0) {
        material.emissiveFactor = numbersOf(finish.emission);
        material.emissiveTexture = base.baseColorTexture;
    }
    if (!finish.lit) {
        material.extensions["KHR_materials_unlit"] = valueFrom(json::object());
        document_.useExtension("KHR_materials_unlit");
    }
}

/// glTF has no lightmaps, and the occlusion texture is where importers expect one.
void MaterialExporter::setLightmap(tinygltf::Material& material, const scene::Span& span) {
    for (const scene::Stage& stage : scene_.materials[span.material].passes.front().stages) {
        const scene::StageProgram& program = stage.program;
        if (stage.lightmap && !program.cube && program.source == scene::CoordinateSource::Channel &&
            program.channel < span.mesh.vertices->uvChannels) {
            material.occlusionTexture.index = images_.textureFor(stage.texture, 0, {stage.clampU, stage.clampV});
            material.occlusionTexture.texCoord = program.channel;
            material.occlusionTexture.extensions = transformOf(pose_.layers[stage.layer].transform);
        }
    }
}

tinygltf::ExtensionMap MaterialExporter::transformOf(const mat4& m) {
    if (m == mat4(1) || !isFinite(vec3(m * vec4(1)))) {
        return {};
    }
    const float angle = std::atan2(-m[0].y, m[0].x);
    const vec2 scale(glm::length(vec2(m[0])), glm::dot(vec2(m[1]), {std::sin(angle), std::cos(angle)}));
    document_.useExtension("KHR_texture_transform");
    return {
        {"KHR_texture_transform",
         valueFrom({{"offset", numbersIn({&m[3].x, 2})}, {"rotation", angle}, {"scale", numbersIn({&scale.x, 2})}})}};
}

void MaterialExporter::addExtras(const std::map<scene::MaterialId, Losses>& losses) {
    for (const auto& [id, variants] : variants_) {
        const scene::Material& source = scene_.materials[id];
        json plasma{{"layers", describeLayers(source.layers)}};
        if (!source.piggybacks.empty()) {
            plasma["piggybacks"] = describeLayers(source.piggybacks);
        }
        if (!losses.at(id).empty()) {
            plasma["lost"] = describe(losses.at(id));
        }
        for (const int variant : variants) {
            document_.model.materials[variant].extras = valueFrom({{"plasma", plasma}});
        }
    }
}

json MaterialExporter::describeLayers(const std::vector<scene::LayerId>& layers) {
    json list = json::array();
    for (const scene::LayerId id : layers) {
        const scene::Layer& layer = scene_.layers[id];
        const format::LayerValues& values = pose_.layers[id];
        const format::LayerFlags& flags = layer.flags;
        json entry{{"name", layer.origin.name},
                   {"flags",
                    {{"blend", flags.blend},
                     {"clamp", flags.clamp},
                     {"shade", flags.shade},
                     {"z", flags.z},
                     {"misc", flags.misc}}},
                   {"uvw_source", layer.uvwSource},
                   {"transform", numbersIn({&values.transform[0].x, 16})},
                   {"opacity", numbersIn({&values.opacity, 1})[0]},
                   {"preshade", numbersIn({&values.preshade.x, 3})},
                   {"runtime", numbersIn({&values.runtime.x, 3})},
                   {"ambient", numbersIn({&values.ambient.x, 3})},
                   {"specular", numbersIn({&values.specular.x, 3})}};
        const glm::bvec2 clamps(flags.clamp & format::clamp::kU, flags.clamp & format::clamp::kV);
        const scene::Texture* texture = layer.texture ? &scene_.textures[layer.texture] : nullptr;
        for (std::size_t face = 0; texture && !texture->rendered() && face < (texture->isCube() ? 6 : 1); ++face) {
            entry["textures"].push_back(images_.textureFor(layer.texture, face, clamps));
        }
        list.push_back(std::move(entry));
    }
    return list;
}

} // namespace ageview::exports
