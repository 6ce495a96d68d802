#include "render/rendered_maps.h"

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

/// Counts the times that a face has been due. The engine renders one face in each interval.
double refreshCount(const scene::RenderedMap& map, int face, double seconds) {
    return map.refreshSeconds > 0 ? std::floor((seconds / map.refreshSeconds - face) / 6) : 0;
}

} // namespace

MapTextures RenderedMaps::update(const world::Pose& pose, const plan::ViewPlan& plan) {
    MapTextures ready = updateEnvironmentMaps(pose, plan);
    for (const scene::TextureId id : plan.textures) {
        if (const scene::Texture& texture = pose.scene().textures[id]; texture.rendered() && !texture.isCube()) {
            const plan::ViewPlan inner = planner_.plan(pose, mapView(pose, id, 0, plan.view), plan.settings);
            renderFace(pose, inner, updateEnvironmentMaps(pose, inner));
            ready[id] = mapFor(pose.scene(), id).texture.name();
        }
    }
    return ready;
}

MapTextures RenderedMaps::updateEnvironmentMaps(const world::Pose& pose, const plan::ViewPlan& plan) {
    MapTextures ready;
    for (const scene::TextureId id : plan.textures) {
        const scene::Texture& texture = pose.scene().textures[id];
        if (!texture.rendered() || !texture.isCube()) {
            continue;
        }
        Map& map = mapFor(pose.scene(), id);
        for (int face = 0; face < 6; ++face) {
            const Stamp stamp{refreshCount(*texture.rendered(), face, pose.seconds()), pose.version(), plan.settings};
            if (map.stamps[face] != stamp) {
                renderFace(pose, planner_.plan(pose, mapView(pose, id, face, plan.view), plan.settings), {});
                map.stamps[face] = executor_.finishedAll() ? std::optional(stamp) : std::nullopt;
            }
        }
        ready[id] = map.texture.name();
    }
    return ready;
}

std::vector<format::Texels> RenderedMaps::read(const scene::Scene& scene, scene::TextureId id) const {
    const auto map = maps_.find(id);
    const bool cube = scene.textures[id].isCube();
    std::vector<format::Texels> faces;
    for (std::size_t face = 0; map != maps_.end() && face < (cube ? kCubeFaces.size() : 1); ++face) {
        Image image(scene.textures[id].size());
        glBindTexture(cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, map->second.texture.name());
        glGetTexImage(cube ? kCubeFaces[face] : GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        for (Rgba& pixel : image.pixels) {
            pixel.a = 255;
        }
        faces.push_back(format::Texels::fromImage(image));
    }
    return faces;
}

RenderedMaps::Map& RenderedMaps::mapFor(const scene::Scene& scene, scene::TextureId id) {
    Map& map = maps_[id];
    if (!map.texture) {
        const scene::Texture& texture = scene.textures[id];
        map.texture = texture.isCube() ? blankCube(texture.size().x) : gl::blankTexture(texture.size(), GL_RGBA16);
    }
    return map;
}

void RenderedMaps::renderFace(const world::Pose& pose, const plan::ViewPlan& plan, MapTextures inner) {
    const scene::Texture& texture = pose.scene().textures[plan.view.target];
    const Extent size = texture.size();
    gl::Target& target = targets_[{size.x, size.y}];
    target.prepare({size, GL_RGBA16, true});
    executor_.prepare(pose, plan, std::move(inner));
    target.bind();
    executor_.clear();
    executor_.draw(plan.draws);

    const GLuint name = mapFor(pose.scene(), plan.view.target).texture.name();
    glBindTexture(texture.isCube() ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, name);
    glCopyTexSubImage2D(texture.isCube() ? kCubeFaces[plan.view.face] : GL_TEXTURE_2D, 0, 0, 0, 0, 0, size.x, size.y);
}

} // namespace ageview::render
