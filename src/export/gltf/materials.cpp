#include "export/gltf/materials.h"

#include "base/parallel.h"
#include "base/text.h"
#include "export/textures.h"

#include <nlohmann/json.hpp>

namespace ageview::exports {
namespace {

using nlohmann::json;
using scene::BlendFactor;
using scene::Pass;

bool adds(const Pass& pass) {
    return pass.blend.destination == BlendFactor::One && pass.blend.source != BlendFactor::Zero;
}

json numbersIn(std::span<const float> values) {
    json list = json::array();
    for (const float value : values) {
        list.push_back(shortest(std::isfinite(value) ? value : 0));
    }
    return list;
}

/// glTF cannot add lamps to vertex colours, so a span gets whichever does more for it.
bool isMostlyBaked(const scene::Span& span, const format::LayerValues& layer) {
    constexpr float kDim = 0.3F;
    vec3 sum(0);
    for (const Rgba color :
         std::span(span.mesh.vertices->colors).subspan(span.mesh.firstVertex, span.mesh.vertexCount)) {
        sum += vec3(color) / 255.0F;
    }
    return span.lighting() != scene::Lighting::VertexPreshaded &&
           maxComponent(sum * layer.preshade) > kDim * static_cast<float>(span.mesh.vertexCount);
}

void turnBrightnessIntoAlpha(Image& image) {
    for (Rgba& pixel : image.pixels) {
        const float brightness = maxComponent(vec3(pixel));
        pixel =
            toRgba({vec3(pixel) / std::max(brightness, 1.0F), brightness / 255 * static_cast<float>(pixel.a) / 255});
    }
}

} // namespace

const MaterialExporter::Use& MaterialExporter::materialOf(const scene::Span& span) {
    const Pass& pass = scene_.materials[span.material].passes.front();
    const bool takesLights = span.has(format::span_prop::kRunTimeLight) || !span.permaLights.empty();
    const bool lit = pass.motion == Pass::Motion::None && !scene_.lights.empty() && takesLights &&
                     !isMostlyBaked(span, pose_.layers[pass.base()]);
    if (takesLights && !lit) {
        document_.approximate("surfaces with baked light take none from lamps");
    }
    const auto [entry, added] = uses_.try_emplace({span.material, span.lighting(), lit});
    if (added) {
        entry->second = convert(span, lit);
    }
    return entry->second;
}

MaterialExporter::Use MaterialExporter::convert(const scene::Span& span, bool lit) {
    const scene::Material& source = scene_.materials[span.material];
    const Pass& pass = source.passes.front();
    tinygltf::Material material;
    material.name = source.origin.name;
    material.doubleSided = pass.twoSided;
    material.pbrMetallicRoughness.metallicFactor = 0;
    Use use;
    setAlphaMode(material, pass);
    setBaseTexture(material, pass, use);
    setColors(material, span, lit, use);

    json plasma{{"layers", describeLayers(source.layers)}};
    if (!source.piggybacks.empty()) {
        plasma["piggybacks"] = describeLayers(source.piggybacks);
    }
    material.extras = valueFrom({{"plasma", plasma}});
    if (source.layers.size() + source.piggybacks.size() > 1) {
        document_.approximate("materials show their base layer alone; further layers and lightmaps are in extras");
    }
    use.material = GltfDocument::append(document_.model.materials, std::move(material));
    return use;
}

void MaterialExporter::setColors(tinygltf::Material& material, const scene::Span& span, bool lit, Use& use) {
    const Pass& pass = scene_.materials[span.material].passes.front();
    const format::LayerValues& values = pose_.layers[pass.base()];
    const bool byLayer = span.lighting() == scene::Lighting::Material;
    const bool white = byLayer && (scene_.layers[pass.base()].flags.shade & format::shade::kWhite) != 0;
    const vec3 preshade = white ? vec3(1) : values.preshade;
    vec3 color(1);
    float opacity = byLayer ? values.opacity : 1;
    use.vertexAlpha = !byLayer;
    if (pass.motion == Pass::Motion::Water) {
        color = values.runtime;
        opacity = 0.7F * values.opacity;
        use = {.colorScale = vec3(0), .colorOffset = vec3(1)};
    } else if (lit) {
        color = byLayer ? values.runtime : vec3(1);
        // Where vertex colours are baked light, they do not colour what lamps add.
        use.colorScale = vec3(byLayer ? 0 : 1);
        use.colorOffset = vec3(byLayer ? 1 : 0);
        material.emissiveFactor = numbersOf(toLinear(values.ambient));
        material.emissiveTexture =
            maxComponent(values.ambient) > 0 ? material.pbrMetallicRoughness.baseColorTexture : tinygltf::TextureInfo();
        document_.approximate("materials under run-time lights are plain diffuse ones");
    } else if (pass.motion == Pass::Motion::None && maxComponent(values.ambient) > 0) {
        use.colorScale = preshade;
        use.colorOffset = values.ambient;
        document_.approximate("unlit materials have their emission added to the vertex colours");
    } else if (pass.motion == Pass::Motion::None) {
        color = preshade;
    }
    material.pbrMetallicRoughness.baseColorFactor = numbersOf(toLinear(color));
    material.pbrMetallicRoughness.baseColorFactor.push_back(saturate(opacity));
    if (!lit) {
        material.extensions["KHR_materials_unlit"] = valueFrom(json::object());
        document_.useExtension("KHR_materials_unlit");
    }
}

void MaterialExporter::setAlphaMode(tinygltf::Material& material, const Pass& pass) {
    constexpr float kHighThreshold = 0.1F;
    if (pass.alphaThreshold > 0 && (pass.blend.opaque() || (pass.depthWrite && pass.alphaThreshold > kHighThreshold))) {
        material.alphaMode = "MASK";
        material.alphaCutoff = pass.alphaThreshold;
    } else if (!pass.blend.opaque()) {
        material.alphaMode = "BLEND";
        if (pass.blend.destination != BlendFactor::InverseAlpha) {
            document_.approximate("materials that add or multiply are blended by alpha");
        }
    }
}

void MaterialExporter::setBaseTexture(tinygltf::Material& material, const Pass& pass, Use& use) {
    const scene::Layer& layer = scene_.layers[pass.base()];
    if (!layer.texture || pass.motion == Pass::Motion::Water) {
        return;
    }
    const scene::Texture& texture = scene_.textures[layer.texture];
    if (texture.isCube() || texture.rendered() || layer.uvwSource >= format::kMaxUvChannels) {
        document_.approximate("materials with a reflection or a projection as their base have no texture");
        return;
    }
    tinygltf::TextureInfo& info = material.pbrMetallicRoughness.baseColorTexture;
    info.index = textureFor({layer.texture, 0, adds(pass)}, layer);
    info.texCoord = static_cast<int>(layer.uvwSource);
    use.uvChannels = layer.uvwSource + 1;

    const mat4& m = pose_.layers[pass.base()].transform;
    if (m != mat4(1) && isFinite(vec3(m * vec4(1)))) {
        const float angle = std::atan2(-m[0].y, m[0].x);
        const vec2 scale(glm::length(vec2(m[0])), glm::dot(vec2(m[1]), {std::sin(angle), std::cos(angle)}));
        info.extensions["KHR_texture_transform"] =
            valueFrom({{"offset", numbersIn({&m[3].x, 2})}, {"rotation", angle}, {"scale", numbersIn({&scale.x, 2})}});
        document_.useExtension("KHR_texture_transform");
        if (std::abs(glm::dot(vec2(m[0]), vec2(m[1]))) > 1e-3F) {
            document_.approximate("texture transforms have lost their shear");
        }
    }
    if (!layer.animations.empty()) {
        document_.approximate("animated layers stand still");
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
        const scene::Texture* texture = layer.texture ? &scene_.textures[layer.texture] : nullptr;
        for (std::size_t face = 0; texture && !texture->rendered() && face < (texture->isCube() ? 6 : 1); ++face) {
            entry["textures"].push_back(textureFor({layer.texture, face}, layer));
        }
        list.push_back(std::move(entry));
    }
    return list;
}

int MaterialExporter::textureFor(const Picture& picture, const scene::Layer& layer) {
    tinygltf::Model& model = document_.model;
    // One sampler for each way of clamping, numbered as the layer's flags are.
    for (auto clamp = static_cast<std::uint32_t>(model.samplers.size()); clamp < 4; ++clamp) {
        tinygltf::Sampler& sampler = model.samplers.emplace_back();
        sampler.wrapS = clamp & format::clamp::kU ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
        sampler.wrapT = clamp & format::clamp::kV ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
    }
    tinygltf::Texture texture;
    texture.source = images_.try_emplace(picture, static_cast<int>(images_.size())).first->second;
    texture.sampler = static_cast<int>(layer.flags.clamp & 3);
    const auto [entry, added] = textures_.try_emplace({texture.source, texture.sampler});
    if (added) {
        entry->second = GltfDocument::append(model.textures, std::move(texture));
    }
    return entry->second;
}

Problems MaterialExporter::finishImages(Progress& progress) {
    const std::vector<std::pair<Picture, int>> pictures(images_.begin(), images_.end());
    std::vector<Bytes> files(pictures.size());
    std::vector<std::string> faults(pictures.size());
    progress.expect(pictures.size());
    parallelFor(pictures.size(), [&](std::size_t i) {
        const Picture& picture = pictures[i].first;
        Image image({1, 1}, Rgba(255));
        try {
            image = scene_.textures[picture.texture].readFaces()[picture.face].image(0);
        } catch (const Error& error) {
            faults[i] = error.what();
        }
        if (picture.glows) {
            turnBrightnessIntoAlpha(image);
        }
        files[i] = encodePng(image);
        progress.advance(1);
    });

    Problems problems;
    document_.model.images.resize(pictures.size());
    for (std::size_t i = 0; const auto& [picture, number] : pictures) {
        const scene::Texture& texture = scene_.textures[picture.texture];
        tinygltf::Image& image = document_.model.images[number];
        image.name = texture.origin.name + (texture.isCube() ? kFaceSuffixes[picture.face]
                                            : picture.glows  ? "_glow"
                                                             : "");
        image.mimeType = "image/png";
        image.bufferView = document_.addBytes(std::exchange(files[i], {}));
        if (const std::string& fault = faults[i++]; !fault.empty() && picture.face == 0 && !picture.glows) {
            problems.push_back(scene_.unreadableTexture(picture.texture, fault));
        }
    }
    return problems;
}

} // namespace ageview::exports
