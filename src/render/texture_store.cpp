#include "render/texture_store.h"

#include "base/parallel.h"

#include <fmt/format.h>

namespace ageview::render {
namespace {

using format::Texels;

/// Textures are read on all cores in batches of about this many texels, which bounds the memory in use.
constexpr std::size_t kBatchTexels = 4 << 20;

struct Loaded {
    std::vector<Texels> faces;
    std::string fault;
};

void fitToDriver(Texels& face, int maxSide) {
    const auto tooLarge = [&] { return std::max(face.levels.front().size.x, face.levels.front().size.y) > maxSide; };
    while (tooLarge() && face.levels.size() > 1) {
        face.levels.erase(face.levels.begin());
    }
    if (tooLarge()) {
        face = Texels::fromImage(resized(face.image(0), glm::min(face.levels.front().size, maxSide)));
    }
    if (face.dxt && !GLAD_GL_EXT_texture_compression_s3tc) {
        face = decompressed(face);
    }
}

Loaded read(const scene::Texture& texture, int maxSide) {
    try {
        std::vector<Texels> faces = texture.readFaces();
        for (Texels& face : faces) {
            fitToDriver(face, maxSide);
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

void uploadFace(GLenum target, const Texels& face) {
    for (GLint number = 0; const format::Level& level : face.levels) {
        if (face.dxt) {
            glCompressedTexImage2D(target, number++, glFormatOf(*face.dxt), level.size.x, level.size.y, 0,
                                   static_cast<GLsizei>(level.bytes.size()), level.bytes.data());
        } else {
            glTexImage2D(target, number++, GL_RGBA8, level.size.x, level.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         level.bytes.data());
        }
    }
}

gl::Texture upload(const std::vector<Texels>& faces) {
    const GLenum target = faces.size() == kCubeFaces.size() ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    gl::Texture texture = gl::Texture::create();
    glBindTexture(target, texture.name());
    // Levels are never generated: detail textures have their fade with distance baked into the stored ones.
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, static_cast<GLint>(faces.front().levels.size()) - 1);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        uploadFace(target == GL_TEXTURE_2D ? target : kCubeFaces[i], faces[i]);
    }
    return texture;
}

} // namespace

TextureStore::TextureStore(const scene::Scene& scene, const Device& device)
    : scene_(scene), device_(device), textures_(scene.textures.size()) {
    const Texels grey = Texels::fromImage(Image({1, 1}, Rgba(128)));
    standIn_ = upload({grey});
    cubeStandIn_ = upload(std::vector(kCubeFaces.size(), grey));
}

GLuint TextureStore::name(scene::TextureId id) const {
    return (textures_[id.index] ? textures_[id.index] : scene_.textures[id].isCube() ? cubeStandIn_ : standIn_).name();
}

void TextureStore::prepare(std::span<const scene::TextureId> wanted, TimeBudget& budget) {
    std::vector<scene::TextureId> batch;
    std::size_t texels = 0;
    for (const scene::TextureId id : wanted) {
        if (!textures_[id.index] && !scene_.textures[id].movie()) {
            batch.push_back(id);
            texels += areaOf(scene_.textures[id].size());
        }
        if (!batch.empty() && (texels >= kBatchTexels || id == wanted.back())) {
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
        budget.await([&](std::optional<double> patienceMs) {
            if (const std::optional<MoviePlayer::Frame> decoded = showing.player->take(frame, patienceMs)) {
                textures_[id.index] = upload({Texels::fromImage(decoded->image)});
                showing.frame = decoded->number;
            }
            return showing.frame == frame;
        });
    } catch (const Error& error) {
        showing.player.reset();
        problems_.push_back(scene_.unreadableTexture(id, error.what()));
        textures_[id.index] =
            upload(movie.standIn ? read(scene_.textures[movie.standIn], device_.maxTextureSide()).faces
                                 : std::vector{Texels::fromImage(Image({1, 1}, Rgba(255)))});
    }
}

void TextureStore::load(std::span<const scene::TextureId> batch) {
    std::vector<Loaded> loaded(batch.size());
    parallelFor(batch.size(),
                [&](std::size_t i) { loaded[i] = read(scene_.textures[batch[i]], device_.maxTextureSide()); });
    for (std::size_t i = 0; i < batch.size(); ++i) {
        textures_[batch[i].index] = upload(loaded[i].faces);
        if (!loaded[i].fault.empty()) {
            problems_.push_back(scene_.unreadableTexture(batch[i], loaded[i].fault));
        }
    }
}

} // namespace ageview::render
