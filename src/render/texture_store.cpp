#include "render/texture_store.h"

#include "base/parallel.h"

#include <fmt/format.h>

namespace ageview::render {
namespace {

using format::Texels;

/// Textures are read on all cores in batches of about this many texels, which bounds the memory in use.
constexpr std::size_t kBatchTexels = 4 << 20;
constexpr std::size_t kTailsInBatch = 128;

/// A software renderer decodes DXT blocks for each sample, and is a fifth faster without. That is worth four to eight
/// times the memory only in a small age.
bool wantsPlainTexels(const scene::Scene& scene, const Device& device) {
    constexpr std::size_t kMostTexels = 16 << 20;
    std::size_t texels = 0;
    for (const scene::Texture& texture : scene.textures) {
        texels += areaOf(texture.size());
    }
    return !GLAD_GL_EXT_texture_compression_s3tc || (device.software() && texels <= kMostTexels);
}

struct Loaded {
    std::vector<Texels> faces;
    std::string fault;
};

void fitToDriver(Texels& face, int maxSide, bool decompress) {
    const auto tooLarge = [&] { return std::max(face.levels.front().size.x, face.levels.front().size.y) > maxSide; };
    while (tooLarge() && face.levels.size() > 1) {
        face.levels.erase(face.levels.begin());
    }
    if (tooLarge()) {
        face = Texels::fromImage(resized(face.image(0), glm::min(face.levels.front().size, maxSide)));
    }
    if (face.dxt && decompress) {
        face = decompressed(face);
    }
}

Texels readFrom(const scene::Texture& texture, std::size_t firstLevel) {
    const format::Mipmap& mipmap = texture.bitmap()->faces.front();
    const std::vector<format::LevelLayout> levels = format::drawnLevels(mipmap);
    return readLevels(mipmap, std::span(levels).subspan(firstLevel));
}

Loaded read(const scene::Texture& texture, std::size_t firstLevel, int maxSide, bool decompress) {
    try {
        std::vector<Texels> faces = firstLevel == 0 ? texture.readFaces() : std::vector{readFrom(texture, firstLevel)};
        for (Texels& face : faces) {
            fitToDriver(face, maxSide, decompress);
        }
        return {std::move(faces)};
    } catch (const Error& error) {
        return {std::vector(texture.isCube() ? 6 : 1, Texels::fromImage(Image({1, 1}, Rgba(255)))), error.what()};
    }
}

GLenum glFormatOf(format::Encoding dxt) {
    if (dxt == format::Encoding::Dxt1) {
        return GL_COMPRESSED_RGBA_S3TC_DXT1_EXT;
    }
    return dxt == format::Encoding::Dxt3 ? GL_COMPRESSED_RGBA_S3TC_DXT3_EXT : GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
}

Texels plainTail(const plan::MipTails::Array& array, std::uint8_t value) {
    Texels texels;
    for (int level = 0; std::cmp_less(level, array.levelCount); ++level) {
        const Extent size = glm::max(array.size >> level, 1);
        texels.levels.push_back({size, Bytes(areaOf(size) * sizeof(Rgba), value)});
    }
    return texels;
}

void uploadLayer(const Texels& texels, std::uint32_t layer) {
    for (GLint number = 0; const auto& [size, bytes] : texels.levels) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, number++, 0, 0, static_cast<GLint>(layer), size.x, size.y, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, bytes.data());
    }
}

void uploadFace(GLenum target, const Texels& face) {
    for (GLint number = 0; const auto& [size, bytes] : face.levels) {
        const auto count = static_cast<GLsizei>(bytes.size());
        if (target == GL_TEXTURE_2D_ARRAY && face.dxt) {
            glCompressedTexImage3D(target, number, glFormatOf(*face.dxt), size.x, size.y, 1, 0, count, bytes.data());
        } else if (target == GL_TEXTURE_2D_ARRAY) {
            glTexImage3D(target, number, GL_RGBA8, size.x, size.y, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
        } else if (face.dxt) {
            glCompressedTexImage2D(target, number, glFormatOf(*face.dxt), size.x, size.y, 0, count, bytes.data());
        } else {
            glTexImage2D(target, number, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
        }
        ++number;
    }
}

gl::Texture greyArray(const plan::MipTails::Array& array) {
    gl::Texture texture = gl::Texture::create();
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, static_cast<GLint>(array.levelCount) - 1);
    const Texels grey = plainTail(array, 128);
    for (GLint number = 0; const format::Level& level : grey.levels) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, number++, GL_RGBA8, level.size.x, level.size.y,
                     static_cast<GLsizei>(array.layerCount), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    for (std::uint32_t layer = 0; layer < array.layerCount; ++layer) {
        uploadLayer(grey, layer);
    }
    return texture;
}

gl::Texture upload(const std::vector<Texels>& faces) {
    const GLenum target = faces.size() == kCubeFaces.size() ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D_ARRAY;
    gl::Texture texture = gl::Texture::create();
    glBindTexture(target, texture.name());
    // Levels are never generated: detail textures have their fade with distance baked into the stored ones.
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, static_cast<GLint>(faces.front().levels.size()) - 1);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        uploadFace(target == GL_TEXTURE_2D_ARRAY ? target : kCubeFaces[i], faces[i]);
    }
    return texture;
}

} // namespace

TextureStore::TextureStore(const scene::Scene& scene, const plan::MipTails& tails, const Device& device)
    : scene_(scene), tails_(tails), device_(device), decompress_(wantsPlainTexels(scene, device)),
      tailArrays_(tails.arrays.size()), hasTail_(scene.textures.size()), textures_(scene.textures.size()),
      firstLevels_(scene.textures.size(), kNotRead) {
    const Texels grey = Texels::fromImage(Image({1, 1}, Rgba(128)));
    standIn_ = upload({grey});
    cubeStandIn_ = upload(std::vector(kCubeFaces.size(), grey));
}

TextureStore::Layer TextureStore::own(scene::TextureId id) const {
    if (textures_[id.index]) {
        return {textures_[id.index].name()};
    }
    if (hasTail_[id]) {
        return {tailArray(id), tails_.places[id].layer};
    }
    return {(scene_.textures[id].isCube() ? cubeStandIn_ : standIn_).name()};
}

GLuint TextureStore::tailArray(scene::TextureId id) const {
    const gl::Texture& array = tailArrays_[tails_.places[id].array.index];
    return (array ? array : standIn_).name();
}

std::size_t TextureStore::countMissing(const plan::ViewPlan& plan) const {
    std::set<scene::TextureId> missing;
    for (const plan::TextureUse& use : plan.ownTextures) {
        if (lacks(use)) {
            missing.insert(use.id);
        }
    }
    std::ranges::copy_if(plan.tailTextures, std::inserter(missing, missing.end()),
                         [&](scene::TextureId id) { return lacksTail(id); });
    return missing.size();
}

void TextureStore::prepare(const plan::ViewPlan& plan, TimeBudget& budget) {
    std::vector<scene::TextureId> tails;
    std::ranges::copy_if(plan.tailTextures, std::back_inserter(tails),
                         [&](scene::TextureId id) { return lacksTail(id); });
    for (std::size_t first = 0; first < tails.size(); first += kTailsInBatch) {
        budget.attempt(
            [&] { loadTails(std::span(tails).subspan(first, std::min(kTailsInBatch, tails.size() - first))); });
    }

    std::vector<plan::TextureUse> batch;
    std::size_t texels = 0;
    for (const plan::TextureUse& use : plan.ownTextures) {
        if (lacks(use)) {
            batch.push_back(use);
            texels += areaOf(scene_.textures[use.id].size()) >> 2 * use.firstLevel;
        }
        if (!batch.empty() && (texels >= kBatchTexels || &use == &plan.ownTextures.back())) {
            budget.attempt([&] { load(batch); });
            batch.clear();
            texels = 0;
        }
    }
}

void TextureStore::showFrame(scene::TextureId id, int frame, TimeBudget& budget) {
    const scene::Movie& movie = *scene_.textures[id].movie();
    if (!movies_.contains(id)) {
        movies_[id].player = std::make_unique<MoviePlayer>(movie.file);
    }
    Showing& showing = movies_[id];
    if (!showing.player || showing.frame == frame) {
        return;
    }
    try {
        budget.await([&](std::optional<double> timeoutMs) {
            if (const std::optional<MoviePlayer::Frame> decoded = showing.player->take(frame, timeoutMs)) {
                textures_[id.index] = upload({Texels::fromImage(decoded->image)});
                showing.frame = decoded->number;
            }
            return showing.frame == frame;
        });
    } catch (const Error& error) {
        showing.player.reset();
        report(id, error.what());
        textures_[id.index] =
            upload(movie.standIn ? read(scene_.textures[movie.standIn], 0, device_.maxTextureSide(), decompress_).faces
                                 : std::vector{Texels::fromImage(Image({1, 1}, Rgba(255)))});
    }
}

void TextureStore::load(std::span<const plan::TextureUse> batch) {
    std::vector<Loaded> loaded(batch.size());
    parallelFor(batch.size(), [&](std::size_t i) {
        loaded[i] = read(scene_.textures[batch[i].id], batch[i].firstLevel, device_.maxTextureSide(), decompress_);
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const auto [id, firstLevel] = batch[i];
        // If its page has been replaced meanwhile, the smaller levels are better than white.
        if (loaded[i].fault.empty() || !(textures_[id.index] || hasTail_[id])) {
            textures_[id.index] = upload(loaded[i].faces);
        }
        firstLevels_[id] = firstLevel;
        report(id, loaded[i].fault);
    }
}

void TextureStore::loadTails(std::span<const scene::TextureId> batch) {
    std::vector<Loaded> loaded(batch.size());
    parallelFor(batch.size(), [&](std::size_t i) {
        const plan::MipTails::Place& place = tails_.places[batch[i]];
        try {
            loaded[i] = {{decompressed(readFrom(scene_.textures[batch[i]], place.firstLevel))}};
        } catch (const Error& error) {
            loaded[i] = {{plainTail(tails_.arrays[place.array], 255)}, error.what()};
        }
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const plan::MipTails::Place& place = tails_.places[batch[i]];
        gl::Texture& array = tailArrays_[place.array.index];
        if (!array) {
            array = greyArray(tails_.arrays[place.array]);
        }
        glBindTexture(GL_TEXTURE_2D_ARRAY, array.name());
        uploadLayer(loaded[i].faces.front(), place.layer);
        hasTail_[batch[i]] = true;
        report(batch[i], loaded[i].fault);
    }
}

void TextureStore::report(scene::TextureId id, const std::string& fault) {
    if (!fault.empty() && unreadable_.insert(id).second) {
        problems_.push_back(scene_.unreadableTexture(id, fault));
    }
}

} // namespace ageview::render
