#include "author/demo/site.h"

#include "author/behaviour.h"
#include "author/demo/patterns.h"
#include "author/texture_encoder.h"
#include "base/parallel.h"
#include "format/records/physics.h"

namespace ageview::author::demo {

using namespace format;

namespace {

/// Halfway from each vertex to the middle of its triangles, since the vertex itself is often inside a neighbour.
std::vector<vec3> samplingPoints(const Model& model) {
    const std::vector<vec3>& points = model.vertices.positions;
    std::vector<vec4> sums(points.size(), vec4(0));
    for (std::size_t i = 0; i < model.indices.size(); ++i) {
        const std::uint16_t* corner = &model.indices[i - i % 3];
        sums[model.indices[i]] += vec4(points[corner[0]] + points[corner[1]] + points[corner[2]], 3);
    }
    std::vector<vec3> result(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const vec3 way = vec3(sums[i]) / sums[i].w - points[i];
        // Never downwards into a rounded surface.
        result[i] = points[i] + 0.5F * way -
                    std::min(glm::dot(way, model.vertices.normals[i]), 0.0F) * model.vertices.normals[i];
    }
    return result;
}

} // namespace

Site::Site(const std::string& name, const std::string& pageName, int sequencePrefix)
    : age(name, Game::Moul, sequencePrefix), textures(age.page("Textures")), page(age.page(pageName)),
      stone(material("Stone", 256, pattern::dressedStone, 4)),
      iron(page.material("Iron", {{.values = {.preshade = {0.24F, 0.21F, 0.2F}}}})),
      brass(page.material("DullBrass", {{.values = {.preshade = {0.95F, 0.7F, 0.36F}}}})),
      rock(layer("Rock", {512, 512}, pattern::rock, 16)),
      glow(layer("Glow", {128, 128}, pattern::glow, 1, Encoding::Argb8888)) {
    glow.flags = {.blend = blend::kAddColorTimesAlpha, .z = z::kNoZWrite, .misc = misc::kTwoSided};
}

Layer Site::layer(const std::string& name, Extent size, const Pattern& pattern, float feet, Encoding encoding) {
    return {.texture = textures.texture(name, paint(size, pattern), encoding),
            .values = {.transform = scaling(vec3(1 / feet))}};
}

Layer Site::lightmap(const std::string& name, const Image& light) {
    return {.texture = textures.texture(name + "Lightmap", light),
            .flags = {blend::kMult, clamp::kU | clamp::kV, 0, z::kNoZWrite, misc::kLightMap},
            .uvwSource = 1};
}

Key Site::material(const std::string& name, int side, const Pattern& pattern, float feet) {
    return page.material(name, {layer(name, Extent(side), pattern, feet)});
}

Key Site::glowMaterial(const std::string& name, const vec3& color) {
    Layer tinted = glow;
    tinted.values.preshade = color;
    return page.material(name, {tinted});
}

Key Site::place(Piece piece) {
    piece.object = piece.object ? piece.object : page.object(piece.name);
    if (piece.castsShadow) {
        castShadow(piece.model);
    }
    return pieces_.emplace_back(std::move(piece)).object;
}

void Site::castShadow(const Model& model) {
    const std::vector<vec3>& points = model.vertices.positions;
    for (std::size_t i = 0; i < model.indices.size(); i += 3) {
        occluders_.push_back({points[model.indices[i]], points[model.indices[i + 1]], points[model.indices[i + 2]]});
    }
}

Key Site::addHalo(const Key& parent, float feet, const Key& material) {
    Key object = page.object(parent.name + "Halo", mat4(1), parent);
    page.addMesh(object, ground(vec2(feet)), material, kBlended);
    page.addModifier(object, Class::plViewFaceModifier, ViewFaceModifier());
    return object;
}

Baker Site::bake() {
    Baker baker(std::move(occluders_), lamps);
    for (Piece& piece : pieces_) {
        Vertices& vertices = piece.model.vertices;
        const std::vector<vec3> points = samplingPoints(piece.model);
        parallelFor(vertices.size(), [&](std::size_t i) {
            const vec3 light = baker.lightAt({points[i], vertices.normals[i]});
            vertices.colors[i] = vec4(vertices.colors[i]) * vec4(light, 1);
        });
        piece.model.transform(glm::inverse(page.localToWorld(piece.object)));
        page.addMesh(piece.object, piece.model, piece.material, piece.ordering).props = piece.props;
        if (piece.solid) {
            Solid shape = solid(piece.model);
            shape.sightMask = piece.clickable ? sight_mask::kClickable : 0;
            addCollider(page, piece.object, shape);
        }
    }
    return baker;
}

} // namespace ageview::author::demo
