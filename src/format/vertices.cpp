#include "format/vertices.h"

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

#include <array>

namespace ageview::format {
namespace {

/// One scalar of the coded vertices. Each is cut into runs of its own, whose headers lie among the values.
class FloatStream {
public:
    float next(Reader& in, float step) {
        if (left_ == 0) [[unlikely]] {
            base_ = in.f32();
            constant_ = in.game() == Game::Moul && in.boolean();
            left_ = in.u16();
        }
        --left_;
        return constant_ ? base_ : base_ + static_cast<float>(in.u16()) * step;
    }

private:
    float base_ = 0;
    std::uint16_t left_ = 0;
    bool constant_ = false;
};

class ByteStream {
public:
    std::uint8_t next(Reader& in) {
        if (left_ == 0) [[unlikely]] {
            const std::uint16_t header = in.u16();
            left_ = header & 0x7FFF;
            constant_ = (header & 0x8000) != 0;
            value_ = constant_ ? in.u8() : 0;
        }
        --left_;
        return constant_ ? value_ : in.u8();
    }

private:
    std::uint16_t left_ = 0;
    bool constant_ = false;
    std::uint8_t value_ = 0;
};

struct VectorStream {
    FloatStream x, y, z;
    vec3 next(Reader& in, float step) { return {x.next(in, step), y.next(in, step), z.next(in, step)}; }
};

struct ColorStream {
    ByteStream blue, green, red, alpha;
    Rgba next(Reader& in) {
        const Rgba stored{blue.next(in), green.next(in), red.next(in), alpha.next(in)};
        return {stored[2], stored[1], stored[0], stored[3]};
    }
};

struct Layout {
    std::uint32_t uvChannels;
    std::uint32_t weightCount;
    bool hasBones;

    [[nodiscard]] Vertices allocate(std::size_t count) const { return {count, uvChannels, weightCount, hasBones}; }
};

Vertices readCodedVertices(Reader& in, const Layout& layout) {
    Vertices vertices = layout.allocate(in.fitting(in.u16(), 3));
    VectorStream position;
    std::array<FloatStream, 3> weights;
    ColorStream color;
    std::array<VectorStream, kMaxUvChannels> uvws;
    const bool byteNormals = in.game() == Game::Moul;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices.positions[i] = position.next(in, kPositionStep);
        for (std::uint32_t w = 0; w < layout.weightCount; ++w) {
            vertices.weights[i][static_cast<int>(w)] = weights[w].next(in, kWeightStep);
        }
        if (layout.hasBones) {
            vertices.bones[i] = in.plain<glm::u8vec4>();
        }
        vertices.normals[i] = byteNormals ? vec3(in.plain<glm::u8vec3>()) * (2 / 255.9F) - 1.0F
                                          : vec3(in.plain<glm::i16vec3>()) * (1 / 32767.0F);
        vertices.colors[i] = color.next(in);
        for (std::uint32_t channel = 0; channel < layout.uvChannels; ++channel) {
            vertices.uvw(i, channel) = uvws[channel].next(in, kUvwStep);
        }
    }
    return vertices;
}

/// An uncoded buffer, which cannot be decoded until the cells that follow it are known.
struct PlainBuffer {
    std::uint64_t offset;
    ByteView vertices;
    ByteView colors; ///< Diffuse and specular, for cells that keep them apart.
};

struct Cell {
    std::uint32_t firstByte;
    std::int32_t firstColor; ///< Negative if the colours are inside the vertices.
    std::uint32_t vertexCount;
};

Vertices decodePlainVertices(const PlainBuffer& buffer, const std::vector<Cell>& cells, const Layout& layout,
                             const Reader& outer) {
    std::size_t total = 0;
    for (const Cell& cell : cells) {
        total += cell.vertexCount;
    }
    if (total > buffer.vertices.size() / (2 * sizeof(vec3)) + buffer.colors.size() / 8) {
        outer.fail(fmt::format("the cells count {} vertices, more than their buffer holds", total));
    }
    Vertices vertices = layout.allocate(total);
    std::size_t i = 0;
    for (const Cell& cell : cells) {
        Reader in(buffer.vertices, outer.game(), buffer.offset);
        Reader apart(buffer.colors, outer.game(), buffer.offset + buffer.vertices.size() + 4);
        in.skip(cell.firstByte);
        apart.skip(8 * static_cast<std::size_t>(std::max(cell.firstColor, 0)));
        Reader& colors = cell.firstColor < 0 ? in : apart;
        for (const std::size_t end = i + cell.vertexCount; i < end; ++i) {
            vertices.positions[i] = in.vec3();
            for (std::uint32_t w = 0; w < layout.weightCount; ++w) {
                vertices.weights[i][static_cast<int>(w)] = in.f32();
            }
            if (layout.hasBones) {
                vertices.bones[i] = in.plain<glm::u8vec4>();
            }
            vertices.normals[i] = in.vec3();
            vertices.colors[i] = fromArgb(colors.u32());
            colors.skip(4); // specular
            for (std::uint32_t channel = 0; channel < layout.uvChannels; ++channel) {
                vertices.uvw(i, channel) = in.vec3();
            }
        }
    }
    return vertices;
}

BufferGroup readUruBufferGroup(Reader& in) {
    const std::uint32_t format = in.u8();
    const Layout layout{format & 0xF, format >> 4 & 3, (format & 0x40) != 0 && (format & 0x30) != 0};
    if (layout.uvChannels > kMaxUvChannels) {
        in.fail(fmt::format("a vertex has {} UV channels, where {} is the most", layout.uvChannels, kMaxUvChannels));
    }
    in.skip(4); // size in memory

    BufferGroup group{.coded = (format & 0x80) != 0};
    std::vector<PlainBuffer> plainBuffers;
    const std::size_t bufferCount = in.count(6);
    for (std::size_t i = 0; i < bufferCount; ++i) {
        if (group.coded) {
            group.vertexBuffers.push_back(readCodedVertices(in, layout));
        } else {
            plainBuffers.push_back({in.offset() + 4, in.bytes(in.u32()), in.bytes(8 * in.count(8))});
        }
    }
    group.indexBuffers = in.list(in.u32(), 4, [](Reader& r) { return r.array<std::uint16_t>(r.u32()); });
    for (std::size_t i = 0; i < bufferCount; ++i) {
        const auto cells = in.list(in.u32(), 12, [](Reader& r) { return Cell{r.u32(), r.i32(), r.u32()}; });
        if (!group.coded) {
            group.vertexBuffers.push_back(decodePlainVertices(plainBuffers[i], cells, layout, in));
        }
    }
    return group;
}

struct HexLayout {
    std::uint32_t format;
    std::uint32_t weightCount;

    [[nodiscard]] bool has(std::uint32_t part) const { return (format & part) != 0; }
    [[nodiscard]] std::size_t tangentCount() const { return std::popcount(format & hex_vertex::kTangents); }
    [[nodiscard]] std::uint32_t uvChannels() const { return std::bit_width(format >> 8 & 0xFF); }
    [[nodiscard]] int componentsOf(std::uint32_t channel) const {
        return has(hex_vertex::kFirstChannel << channel) ? static_cast<int>(format >> (30 - 2 * channel) & 3) + 1 : 0;
    }
    /// The file gives a buffer's size only as the engine would hold it.
    [[nodiscard]] std::size_t bytesInMemory() const {
        using namespace hex_vertex;
        std::size_t bytes = (weightCount > 0 ? 4 : 0) + (has(kBones) ? 4 : 0) + (has(kPosition) ? 12 : 0) +
                            (has(kNormal) ? 8 : 0) + 8 * tangentCount() + (has(kColor) ? 4 : 0);
        for (std::uint32_t channel = 0; channel < uvChannels(); ++channel) {
            bytes += (componentsOf(channel) + 1) / 2 * 4;
        }
        return bytes;
    }
};

vec3 readHalfFloats(Reader& in, int count) {
    vec4 values(0);
    for (int i = 0; i < count; ++i) {
        values[i] = glm::unpackHalf1x16(in.u16());
    }
    return isFinite(vec3(values)) ? vec3(values) : vec3(0);
}

Vertices readHexVertices(Reader& in, const HexLayout& layout) {
    const std::size_t count = in.fitting(in.u32() / layout.bytesInMemory(), 6);
    in.skip(1);
    Vertices vertices(count, layout.uvChannels(), layout.weightCount, layout.has(hex_vertex::kBones));
    VectorStream position;
    ColorStream color;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::uint32_t w = 0; w < layout.weightCount; ++w) {
            vertices.weights[i][static_cast<int>(w)] = static_cast<float>(in.u8()) / 255;
        }
        for (std::uint32_t b = 0; layout.has(hex_vertex::kBones) && b <= layout.weightCount; ++b) {
            vertices.bones[i][static_cast<int>(b)] = in.u8();
        }
        vertices.positions[i] = position.next(in, kPositionStep);
        if (layout.has(hex_vertex::kNormal)) {
            vertices.normals[i] = vec3(in.plain<glm::u8vec3>()) * (2 / 255.0F) - 1.0F;
        }
        in.skip(3 * layout.tangentCount());
        if (layout.has(hex_vertex::kColor)) {
            vertices.colors[i] = color.next(in);
        }
        for (std::uint32_t channel = 0; channel < vertices.uvChannels; ++channel) {
            vertices.uvw(i, channel) = readHalfFloats(in, layout.componentsOf(channel));
        }
    }
    return vertices;
}

Indices readHexIndices(Reader& in) {
    const std::size_t bytes = in.u32();
    in.skip(1);
    return in.array<std::uint16_t>(bytes / 2);
}

BufferGroup readHexBufferGroup(Reader& in) {
    const HexLayout layout{in.u32(), in.u8()};
    if (layout.weightCount > 3 || !layout.has(hex_vertex::kPosition) || layout.has(hex_vertex::kSecondColor)) {
        in.fail(fmt::format("vertex format 0x{:08X} with {} weights is unknown", layout.format, layout.weightCount));
    }
    in.skip(1 + 2 + 4 + 1); // storage, flags, size in memory, unknown
    return {.vertexBuffers = in.list(in.u32(), 5, [&](Reader& r) { return readHexVertices(r, layout); }),
            .indexBuffers = in.list(in.u32(), 5, readHexIndices)};
}

} // namespace

Vertices::Vertices(std::size_t count, std::uint32_t channels, std::uint32_t storedWeights, bool hasBones)
    : positions(count), normals(count), colors(count, Rgba(255)), uvChannels(channels), uvws(count * channels),
      weightCount(storedWeights), weights(storedWeights > 0 ? count : 0), bones(hasBones ? count : 0) {}

BufferGroup readBufferGroup(Reader& in) {
    return in.game() == Game::Hex ? readHexBufferGroup(in) : readUruBufferGroup(in);
}

} // namespace ageview::format
