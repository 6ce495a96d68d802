#include "export/gltf/primitives.h"

#include "export/gltf/attributes.h"
#include "world/animation/skinning.h"
#include "world/effects/water.h"

#include <fmt/format.h>

namespace ageview::exports {
namespace {

/// glTF wants weights that are not negative and sum to 1, and no joint twice.
world::Influences tidied(world::Influences influences) {
    auto& [bones, weights] = influences;
    weights = glm::clamp(weights, 0.0F, 1.0F);
    for (int later = 1; later < 4; ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            weights[earlier] += bones[earlier] == bones[later] ? std::exchange(weights[later], 0.0F) : 0;
        }
    }
    const float sum = glm::dot(weights, vec4(1));
    weights = sum > 0 ? weights / sum : vec4(1, 0, 0, 0);
    bones *= glm::u8vec4(glm::greaterThan(weights, vec4(0)));
    return influences;
}

glm::u16vec4 inSixteenBits(const vec4& color) {
    return 65535.0F * vec4(saturate(color.r), saturate(color.g), saturate(color.b), saturate(color.a)) + 0.5F;
}

/// The values of a span's stored mesh at the points of a part.
class PartVertices {
public:
    PartVertices(const world::Pose& pose, scene::SpanId id, const Part& part)
        : pose_(pose), span_(pose.scene().spans[id]), source_(*span_.mesh.vertices), part_(part),
          toWorld_(pose.spans[id].localToWorld), toLocal_(inverseOrIdentity(toWorld_)) {
        // Enough for a depth buffer of 24 bits, from as far as such a thing is seen.
        constexpr float kLiftFeet = 0.02F;
        constexpr float kSkyLiftShare = 0.003F;
        liftFeet_ = part.lift * (pose.spans[id].sky ? kSkyLiftShare * pose.spans[id].bounds.radius() : kLiftFeet);
    }

    [[nodiscard]] std::size_t storedAt(std::size_t point) const {
        return span_.mesh.firstVertex + part_.tessellation.points[point].corners.x;
    }

    [[nodiscard]] vec3 position(std::size_t point) const {
        const vec3 stored = storedPosition(point);
        if (span_.water) {
            // Water is stored as its bed.
            const float height = waterHeight(pose_.scene().waters[span_.water], pose_) + liftFeet_;
            return transformPoint(toLocal_, {vec2(transformPoint(toWorld_, stored)), height});
        }
        if (part_.lift == 0) {
            return stored;
        }
        const float scale = glm::length(mat3(toWorld_) * normal(point));
        return stored + (scale > 1e-4F ? liftFeet_ / scale : 0) * normal(point);
    }

    [[nodiscard]] vec3 normal(std::size_t point) const {
        return unitOr(span_.water ? glm::transpose(mat3(toWorld_)) * kUp
                                  : at(point, [&](std::size_t i) { return source_.normals[i]; }),
                      kUp);
    }

    [[nodiscard]] vec3 color(std::size_t point) const {
        return at(point, [&](std::size_t i) { return vec3(source_.colors[i]) / 255.0F; });
    }

    [[nodiscard]] vec3 uvw(std::size_t point, std::size_t channel) const {
        const vec3 value = at(point, [&](std::size_t i) { return source_.uvwOrZero(i, channel); });
        return isFinite(value) ? value : vec3(0);
    }

    [[nodiscard]] vec2 uvIn(const Picture& picture, std::size_t point) const {
        const vec3 source = picture.source == Lookup::kFromPosition ? transformPoint(toWorld_, storedPosition(point))
                            : picture.source == Lookup::kFromNormal
                                ? unitOr(normalMatrix(toWorld_) * normal(point), kUp)
                                : uvw(point, picture.source);
        const vec3 uv = transformPoint(picture.matrix, source);
        return isFinite(uv) ? uv : vec3(0);
    }

private:
    [[nodiscard]] vec3 storedPosition(std::size_t point) const {
        return at(point, [&](std::size_t i) { return source_.positions[i]; });
    }

    template <class ValueAt>
    [[nodiscard]] vec3 at(std::size_t point, const ValueAt& valueAt) const {
        // In doubles, so that both sides of a seam come to the same float.
        const auto& [corners, weights] = part_.tessellation.points[point];
        glm::dvec3 sum(0);
        for (int i = 0; i < 3; ++i) {
            sum += weights[i] > 0 ? glm::dvec3(valueAt(span_.mesh.firstVertex + corners[i])) * double{weights[i]}
                                  : glm::dvec3(0);
        }
        return sum;
    }

    const world::Pose& pose_;
    const scene::Span& span_;
    const scene::Vertices& source_;
    const Part& part_;
    mat4 toWorld_;
    mat4 toLocal_;
    float liftFeet_ = 0;
};

} // namespace

tinygltf::Primitive primitiveOf(GltfDocument& document, const world::Pose& pose, scene::SpanId id, const Part& part,
                                Flavour flavour, const scene::Skin* skin, const vec3& origin) {
    const scene::Span& span = pose.scene().spans[id];
    const scene::Vertices& source = *span.mesh.vertices;
    const PartVertices vertices(pose, id, part);
    Attributes attributes(part.colors.size());
    attributes.add("POSITION", [&](std::size_t i) {
        const vec3 position = vertices.position(i) - origin;
        return isFinite(position) ? pointToGltf(position) : vec3(0);
    });
    attributes.add("NORMAL", [&](std::size_t i) { return directionToGltf(vertices.normal(i)); });
    attributes.add("COLOR_0", [&](std::size_t i) { return inSixteenBits(part.colors[i]); });
    if (flavour == Flavour::Relighting && part.finish.lit && span.lighting() == scene::Lighting::Material &&
        !span.water) {
        attributes.add("COLOR_1", [&](std::size_t i) { return inSixteenBits({toLinear(vertices.color(i)), 1}); });
    }
    for (std::uint32_t channel = 0; channel < source.uvChannels; ++channel) {
        attributes.add(fmt::format("TEXCOORD_{}", channel),
                       [&](std::size_t i) { return vec2(vertices.uvw(i, channel)); });
    }
    if (part.picture && !liesOnChannel(*part.picture)) {
        attributes.add(fmt::format("TEXCOORD_{}", source.uvChannels),
                       [&](std::size_t i) { return vertices.uvIn(*part.picture, i); });
    }
    if (skin) {
        const auto influences = [&](std::size_t i) {
            return tidied(world::influencesOn(source, vertices.storedAt(i), skin->bones.size()));
        };
        attributes.add("JOINTS_0", [&](std::size_t i) { return influences(i).bones; });
        attributes.add("WEIGHTS_0", [&](std::size_t i) { return influences(i).weights; });
    }

    // A mirroring node turns its faces round, but mirroring bones do not.
    const bool reversed = skin && pose.spans[id].mirrored;
    std::vector<std::uint32_t> indices;
    for (const glm::uvec3& t : part.tessellation.triangles) {
        indices.insert(indices.end(), {t.x, reversed ? t.z : t.y, reversed ? t.y : t.z});
    }
    const scene::Pass& pass = pose.scene().materials[span.material].passes.front();
    tinygltf::Primitive primitive =
        attributes.write(document, std::move(indices),
                         part.finish.alpha == Finish::Alpha::Blend || !pass.blend.opaque() || !pass.depthWrite);
    primitive.extras = tinygltf::Value(
        tinygltf::Value::Object{{"plasma_render_level", tinygltf::Value(static_cast<double>(span.renderLevel))},
                                {"plasma_span_flags", tinygltf::Value(static_cast<double>(span.props))}});
    return primitive;
}

} // namespace ageview::exports
