#include "export/gltf/images.h"

#include "base/parallel.h"
#include "export/textures.h"

namespace ageview::exports {
namespace {

/// Nobody edits these, and as PNG they would be most of the file.
bool suitsJpeg(const Image& baked) {
    constexpr std::size_t kLeastTexels = 256 * 256;
    return baked.pixels.size() > kLeastTexels &&
           std::ranges::all_of(baked.pixels, [](Rgba pixel) { return pixel.a == 255; });
}

} // namespace

int ImageExporter::textureFor(scene::TextureId id, std::size_t face, glm::bvec2 clamps) {
    const auto [entry, added] = stored_.try_emplace({id, face}, sources_.size());
    if (const scene::Texture& texture = scene_.textures[id]; added) {
        sources_.push_back({texture.origin.name + (texture.isCube() ? kFaceSuffixes[face] : ""), id, face});
    }
    return textureOf(entry->second, clamps);
}

int ImageExporter::textureFor(const Picture& picture, const std::string& shownBy) {
    if (picture.stored) {
        return textureFor(picture.stored, 0, picture.clamps);
    }
    const auto next = static_cast<int>(sources_.size());
    const std::string recipe(picture.recipeBytes());
    const int image =
        recipe.empty() ? static_cast<int>(std::ranges::find(sources_, picture.paint, &Source::paint) - sources_.begin())
                       : baked_.try_emplace(recipe, next).first->second;
    if (image == next) {
        sources_.push_back({.name = shownBy + " (baked)", .paint = picture.paint});
    }
    return textureOf(image, picture.clamps);
}

int ImageExporter::textureOf(int image, glm::bvec2 clamps) {
    tinygltf::Model& model = document_.model;
    // One sampler for each way of clamping.
    for (std::size_t way = model.samplers.size(); way < 4; ++way) {
        tinygltf::Sampler& sampler = model.samplers.emplace_back();
        sampler.wrapS = way & 1 ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
        sampler.wrapT = way & 2 ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
    }
    tinygltf::Texture texture;
    texture.source = image;
    texture.sampler = (clamps.x ? 1 : 0) + (clamps.y ? 2 : 0);
    const auto [entry, added] = textures_.try_emplace({texture.source, texture.sampler});
    if (added) {
        entry->second = GltfDocument::append(model.textures, std::move(texture));
    }
    return entry->second;
}

Problems ImageExporter::finish(Progress& progress, std::size_t units) {
    const std::size_t count = sources_.size();
    std::vector<tinygltf::Image>& images = document_.model.images;
    images.resize(count);
    std::vector<Bytes> files(count);
    std::vector<std::string> faults(count);
    parallelFor(count, [&](std::size_t i) {
        const Source& source = sources_[i];
        Image image({1, 1}, Rgba(255));
        try {
            image =
                source.stored ? scene_.textures[source.stored].readFaces()[source.face].image(0) : (*source.paint)();
        } catch (const Error& error) {
            faults[i] = error.what();
        }
        const bool jpeg = !source.stored && suitsJpeg(image);
        files[i] = jpeg ? encodeJpeg(image, 90) : encodePng(image);
        files[i].shrink_to_fit();
        images[i].name = source.name;
        images[i].mimeType = jpeg ? "image/jpeg" : "image/png";
        progress.advance(units * (i + 1) / count - units * i / count);
    });

    Problems problems;
    for (std::size_t i = 0; i < count; ++i) {
        images[i].bufferView = document_.addBytes(std::exchange(files[i], {}));
        if (!faults[i].empty() && sources_[i].stored && sources_[i].face == 0) {
            problems.push_back(scene_.unreadableTexture(sources_[i].stored, faults[i]));
        }
    }
    return problems;
}

} // namespace ageview::exports
