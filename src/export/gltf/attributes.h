#pragma once

#include "export/gltf/document.h"

#include <cstring>

namespace ageview::exports {

/// The vertex attributes of one primitive.
class Attributes {
public:
    explicit Attributes(std::size_t vertexCount) : vertexCount_(vertexCount) {}

    /// `valueAt` gives a glm vector for each vertex. One of 16-bit numbers stands for 0 to 1.
    template <class ValueAt>
    void add(std::string name, const ValueAt& valueAt) {
        using Value = decltype(valueAt(0));
        Stream& stream = streams_.emplace_back(Stream{std::move(name), Value::length(), sizeof(Value)});
        stream.bytes.resize(vertexCount_ * sizeof(Value));
        for (std::size_t i = 0; i < vertexCount_; ++i) {
            const Value value = valueAt(i);
            std::memcpy(&stream.bytes[i * sizeof(Value)], &value, sizeof(Value));
        }
    }

    /// Writes them with equal vertices welded. Triangles may be put in an order that draws faster, unless they blend.
    tinygltf::Primitive write(GltfDocument& document, std::vector<std::uint32_t> indices, bool keepsOrder) const;

private:
    struct Stream {
        std::string name;
        int components = 0;
        std::size_t size = 0; ///< Of a vertex, in bytes.
        Bytes bytes;
    };

    static int write(GltfDocument& document, const Stream& stream);

    std::size_t vertexCount_;
    std::vector<Stream> streams_;
};

} // namespace ageview::exports
