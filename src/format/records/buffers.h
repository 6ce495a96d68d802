// The vertex and index buffers of a drawable.
#pragma once

#include "format/records/common.h"
#include "format/vertices.h"

namespace ageview::format {

struct VertexBuffer {
    /// The vertices as they are stored, from their count or length on. They have to be decoded to find their end.
    StoredBytes stored;
    Vertices decoded;
    PlainBuffer plain; ///< Of a buffer that is not coded, which cannot be decoded until its cells are known.
    std::vector<VertexCell> cells;
};

struct IndexBuffer {
    Indices indices;
    std::uint32_t byteSize = 0; ///< These two are Hex Isle's.
    std::uint8_t unknown = 0;
};

/// plGBufferGroup: buffers that share one vertex format.
struct BufferGroup {
    std::vector<VertexBuffer> vertexBuffers;
    std::vector<IndexBuffer> indexBuffers;
    std::uint8_t format = VertexFormat::kCoded; ///< See VertexFormat.
    std::uint32_t memorySize = 0;               ///< Unreliable.

    HexVertexFormat hexFormat;
    std::uint8_t storage = 1;
    glm::u8vec2 unknownFlags{0};
    std::uint8_t unknown = 0;
};

void layoutUruBufferGroup(auto& ar, BufferGroup& group) {
    ar.hexadecimal("format", group.format);
    const VertexFormat format{group.format};
    ar.limit(format.uvChannels(), kMaxUvChannels, "UV channels");
    ar.field("memory_size", group.memorySize);
    ar.list("vertex_buffers", group.vertexBuffers, [&](VertexBuffer& buffer) {
        const Content content{&buffer.decoded};
        const auto decode = [&](Reader& in) {
            if (format.coded()) {
                buffer.decoded = decodeVertices(in, format);
            } else {
                buffer.plain = readPlainBuffer(in);
            }
        };
        ar.stored("vertices", buffer.stored, decode, &content);
    });
    ar.list("index_buffers", group.indexBuffers, [&](IndexBuffer& buffer) { ar.array(nullptr, buffer.indices); });
    ar.each("cells", group.vertexBuffers, [&](VertexBuffer& buffer) {
        ar.list(nullptr, buffer.cells, [&](VertexCell& cell) {
            ar.field("first_byte", cell.firstByte);
            ar.field("first_color", cell.firstColor);
            ar.field("vertex_count", cell.vertexCount);
        });
        if (!format.coded()) {
            ar.whileReading([&](Reader& in) {
                buffer.decoded = decodeVertices(std::exchange(buffer.plain, {}), buffer.cells, format, in);
            });
        }
    });
}

void layoutHexBufferGroup(auto& ar, BufferGroup& group) {
    ar.hexadecimal("format", group.hexFormat.parts);
    ar.field("weight_count", group.hexFormat.weightCount);
    ar.require(group.hexFormat.known(), "its vertex format is unknown");
    ar.field("storage", group.storage);
    ar.field("unknown_flags", group.unknownFlags);
    ar.field("memory_size", group.memorySize);
    ar.field("unknown", group.unknown);
    ar.list("vertex_buffers", group.vertexBuffers, [&](VertexBuffer& buffer) {
        const Content content{&buffer.decoded};
        const auto decode = [&](Reader& in) { buffer.decoded = decodeVertices(in, group.hexFormat); };
        ar.stored("vertices", buffer.stored, decode, &content);
    });
    ar.list("index_buffers", group.indexBuffers, [&](IndexBuffer& buffer) {
        ar.field("byte_size", buffer.byteSize);
        ar.field("unknown", buffer.unknown);
        ar.bulk("indices", buffer.indices, buffer.byteSize / 2);
    });
}

void layout(auto& ar, BufferGroup& group) {
    ar.hexIsle() ? layoutHexBufferGroup(ar, group) : layoutUruBufferGroup(ar, group);
}

} // namespace ageview::format
