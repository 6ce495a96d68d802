#include "export/gltf/primitives.h"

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

/// Water is stored as its bed, and goes out as a calm surface.
vec3 surfacePoint(const world::Pose& pose, scene::SpanId id, const vec3& local) {
    const mat4& toWorld = pose.spans[id].localToWorld;
    const vec3 bed = transformPoint(toWorld, local);
    const float height = waterHeight(pose.scene().waters[pose.scene().spans[id].water], pose);
    return transformPoint(inverseOrIdentity(toWorld), {bed.x, bed.y, std::max(bed.z, height)});
}

} // namespace

tinygltf::Primitive primitiveOf(GltfDocument& document, const world::Pose& pose, scene::SpanId id,
                                const MaterialExporter::Use& use, const scene::Skin* skin) {
    const scene::Span& span = pose.scene().spans[id];
    const scene::Vertices& source = *span.mesh.vertices;
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = use.material;
    const auto attribute = [&](const std::string& name, int type, int componentType,
                               auto valueAt) -> tinygltf::Accessor& {
        std::vector<decltype(valueAt(0))> values(span.mesh.vertexCount);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = valueAt(span.mesh.firstVertex + i);
        }
        primitive.attributes[name] = document.addValues(values, type, componentType, TINYGLTF_TARGET_ARRAY_BUFFER);
        return document.model.accessors.back();
    };

    // glTF has no depth bias, so a decal is lifted off its wall.
    constexpr float kDecalLiftFeet = 0.02F;
    const float lift = pose.scene().materials[span.material].passes.front().depthBias ? kDecalLiftFeet : 0;
    Box bounds;
    tinygltf::Accessor& positions =
        attribute("POSITION", TINYGLTF_TYPE_VEC3, TINYGLTF_COMPONENT_TYPE_FLOAT, [&](std::size_t i) {
            const vec3 stored = source.positions[i] + lift * unitOr(source.normals[i], kUp);
            const vec3 point = pointToGltf(span.water ? surfacePoint(pose, id, stored) : stored);
            bounds.add(point);
            return point;
        });
    positions.minValues = numbersOf(bounds.min);
    positions.maxValues = numbersOf(bounds.max);
    attribute("NORMAL", TINYGLTF_TYPE_VEC3, TINYGLTF_COMPONENT_TYPE_FLOAT,
              [&](std::size_t i) { return directionToGltf(unitOr(source.normals[i], kUp)); });
    attribute("COLOR_0", TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, [&](std::size_t i) {
        const vec4 stored = vec4(source.colors[i]) / 255.0F;
        return glm::u16vec4(
            65535.0F * vec4(toLinear(use.colorOffset + use.colorScale * vec3(stored)), use.vertexAlpha ? stored.a : 1) +
            0.5F);
    }).normalized = true;
    for (std::uint32_t channel = 0; channel < std::max(source.uvChannels, use.uvChannels); ++channel) {
        attribute(fmt::format("TEXCOORD_{}", channel), TINYGLTF_TYPE_VEC2, TINYGLTF_COMPONENT_TYPE_FLOAT,
                  [&](std::size_t i) { return vec2(source.uvwOrZero(i, channel)); });
    }
    if (skin) {
        const auto influences = [&](std::size_t i) {
            return tidied(world::influencesOn(source, i, skin->bones.size()));
        };
        attribute("JOINTS_0", TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE,
                  [&](std::size_t i) { return influences(i).bones; });
        attribute("WEIGHTS_0", TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_FLOAT,
                  [&](std::size_t i) { return influences(i).weights; });
    }

    // glTF reserves the greatest 16-bit index.
    const scene::Indices indices = span.mesh.rebasedIndices();
    primitive.indices =
        span.mesh.vertexCount <= 0xFFFF
            ? document.addValues(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                 TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER)
            : document.addValues(std::vector<std::uint32_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                                 TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.extras = tinygltf::Value(
        tinygltf::Value::Object{{"plasma_render_level", tinygltf::Value(static_cast<double>(span.renderLevel))},
                                {"plasma_span_flags", tinygltf::Value(static_cast<double>(span.props))}});
    return primitive;
}

} // namespace ageview::exports
