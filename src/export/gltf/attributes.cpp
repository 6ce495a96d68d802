#include "export/gltf/attributes.h"

#include <meshoptimizer.h>

#include <numeric>

namespace ageview::exports {

tinygltf::Primitive Attributes::write(GltfDocument& document, std::vector<std::uint32_t> indices,
                                      bool keepsOrder) const {
    std::vector<meshopt_Stream> views;
    views.reserve(streams_.size());
    for (const Stream& stream : streams_) {
        views.push_back({stream.bytes.data(), stream.size, stream.size});
    }
    // Vertices keep their order if they are listed in it, as whole triangles.
    std::vector<std::uint32_t> inOrder((vertexCount_ + 2) / 3 * 3);
    std::iota(inOrder.begin(), inOrder.begin() + vertexCount_, 0);
    std::vector<std::uint32_t> remap(vertexCount_);
    const std::size_t count = meshopt_generateVertexRemapMulti(remap.data(), inOrder.data(), inOrder.size(),
                                                               vertexCount_, views.data(), views.size());
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    if (!keepsOrder) {
        meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), count);
    }

    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    for (const Stream& stream : streams_) {
        Stream welded{stream.name, stream.components, stream.size, Bytes(count * stream.size)};
        meshopt_remapVertexBuffer(welded.bytes.data(), stream.bytes.data(), vertexCount_, stream.size, remap.data());
        primitive.attributes[stream.name] = write(document, welded);
    }
    // glTF reserves the greatest 16-bit index.
    primitive.indices =
        count <= 0xFFFF
            ? document.addValues(std::vector<std::uint16_t>(indices.begin(), indices.end()), TINYGLTF_TYPE_SCALAR,
                                 TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER)
            : document.addValues(indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                 TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    return primitive;
}

int Attributes::write(GltfDocument& document, const Stream& stream) {
    const std::size_t componentSize = stream.size / stream.components;
    tinygltf::Accessor accessor;
    accessor.bufferView = document.addBytes(stream.bytes, TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.type = std::array{TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}[stream.components - 2];
    accessor.componentType = componentSize == 1   ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE
                             : componentSize == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                                  : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.normalized = componentSize == 2;
    accessor.count = stream.bytes.size() / stream.size;
    if (stream.name == "POSITION") {
        Box bounds;
        for (std::size_t i = 0; i < accessor.count; ++i) {
            vec3 position;
            std::memcpy(&position.x, &stream.bytes[i * stream.size], stream.size);
            bounds.add(position);
        }
        accessor.minValues = numbersOf(bounds.min);
        accessor.maxValues = numbersOf(bounds.max);
    }
    return GltfDocument::append(document.model.accessors, std::move(accessor));
}

} // namespace ageview::exports
