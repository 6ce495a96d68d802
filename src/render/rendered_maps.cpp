#include "render/rendered_maps.h"

#include "render/texture_store.h"

namespace ageview::render {
namespace {

gl::Texture blankCube(int side) {
    gl::Texture texture = gl::Texture::create();
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture.name());
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, 0);
    for (const GLenum face : kCubeFaces) {
        glTexImage2D(face, 0, GL_RGBA16, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    return texture;
}

} // namespace

void RenderedMaps::keepOnlyFor(const plan::Frame& frame) {
    std::erase_if(flat_, [&](const auto& entry) { return std::ranges::count(frame.main().inputs, entry.first) == 0; });
}

void RenderedMaps::begin(const plan::View& view) {
    const bool face = view.kind == plan::View::Kind::CubeFace;
    gl::Target& target = face ? faceTargets_[view.size.x] : flat_[view.target];
    target.prepare({.size = view.size, .color = GL_RGBA16, .depth = true, .array = !face});
    target.bind();
}

void RenderedMaps::end(const plan::ViewPlan& plan, bool complete) {
    const plan::View& view = plan.view;
    if (view.kind != plan::View::Kind::CubeFace) {
        return;
    }
    gl::Texture& cube = cubes_[view.target];
    if (!cube) {
        cube = blankCube(view.size.x);
    }
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube.name());
    glCopyTexSubImage2D(kCubeFaces[view.face], 0, 0, 0, 0, 0, view.size.x, view.size.y);

    plan::KeptMap& kept = kept_[view.target];
    if (!kept.madeFrom(*plan.pose, plan.settings)) {
        kept = {plan.pose->appearance(), plan.pose->overrides(), plan.settings};
    }
    kept.seconds[view.face] = complete ? std::optional(plan.pose->seconds()) : std::nullopt;
}

GLuint RenderedMaps::texture(scene::TextureId id) const {
    return cubes_.contains(id) ? cubes_.at(id).name() : flat_.contains(id) ? flat_.at(id).colorTexture() : 0;
}

std::vector<format::Texels> RenderedMaps::read(const scene::Scene& scene, scene::TextureId id) const {
    const bool cube = scene.textures[id].isCube();
    std::vector<format::Texels> faces;
    for (std::size_t face = 0; texture(id) != 0 && face < (cube ? kCubeFaces.size() : 1); ++face) {
        Image image(cube ? scene.textures[id].size() : flat_.at(id).size());
        glBindTexture(cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D_ARRAY, texture(id));
        glGetTexImage(cube ? kCubeFaces[face] : GL_TEXTURE_2D_ARRAY, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        for (Rgba& pixel : image.pixels) {
            pixel.a = 255;
        }
        faces.push_back(format::Texels::fromImage(image));
    }
    return faces;
}

} // namespace ageview::render
