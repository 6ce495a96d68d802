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
            base_ = in.finiteF32();
            constant_ = in.game() == Game::Moul && in.u8() != 0;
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

Vertices allocate(VertexFormat format, std::size_t count) {
    return {count, format.uvChannels(), format.weightCount(), format.hasBones()};
}

vec3 readHalfFloats(Reader& in, int count) {
    vec4 values(0);
    for (int i = 0; i < count; ++i) {
        values[i] = glm::unpackHalf1x16(in.u16());
    }
    return isFinite(vec3(values)) ? vec3(values) : vec3(0);
}

} // namespace

Vertices::Vertices(std::size_t count, std::uint32_t channels, std::uint32_t storedWeights, bool hasBones)
    : positions(count), normals(count), colors(count, Rgba(255)), uvChannels(channels), uvws(count * channels),
      weightCount(storedWeights), weights(storedWeights > 0 ? count : 0), bones(hasBones ? count : 0) {}

std::size_t HexVertexFormat::bytesInMemory() const {
    std::size_t bytes = (weightCount > 0 ? 4 : 0) + (has(Bones) ? 4 : 0) + (has(Position) ? 12 : 0) +
                        (has(Normal) ? 8 : 0) + 8 * tangentCount() + (has(Color) ? 4 : 0);
    for (std::uint32_t channel = 0; channel < uvChannels(); ++channel) {
        bytes += (componentsOf(channel) + 1) / 2 * 4;
    }
    return bytes;
}

PlainBuffer readPlainBuffer(Reader& in) {
    const auto take = [&](std::size_t size) {
        const ByteView bytes = in.bytes(size);
        return Bytes(bytes.begin(), bytes.end());
    };
    return {in.offset() + 4, take(in.u32()), take(8 * in.count(8))};
}

Vertices decodeVertices(Reader& in, VertexFormat format) {
    Vertices vertices = allocate(format, in.fitting(in.u16(), 3));
    VectorStream position;
    std::array<FloatStream, 3> weights;
    ColorStream color;
    std::array<VectorStream, kMaxUvChannels> uvws;
    const bool byteNormals = in.game() == Game::Moul;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices.positions[i] = position.next(in, kPositionStep);
        for (std::uint32_t w = 0; w < format.weightCount(); ++w) {
            vertices.weights[i][static_cast<int>(w)] = weights[w].next(in, kWeightStep);
        }
        if (format.hasBones()) {
            vertices.bones[i] = in.plain<glm::u8vec4>();
        }
        vertices.normals[i] = byteNormals ? vec3(in.plain<glm::u8vec3>()) * (2 / 255.9F) - 1.0F
                                          : vec3(in.plain<glm::i16vec3>()) * (1 / 32767.0F);
        vertices.colors[i] = color.next(in);
        for (std::uint32_t channel = 0; channel < format.uvChannels(); ++channel) {
            vertices.uvw(i, channel) = uvws[channel].next(in, kUvwStep);
        }
    }
    return vertices;
}

Vertices decodeVertices(Reader& in, HexVertexFormat format) {
    const std::size_t count = in.fitting(in.u32() / format.bytesInMemory(), 6);
    in.skip(1);
    Vertices vertices(count, format.uvChannels(), format.weightCount, format.has(HexVertexFormat::Bones));
    VectorStream position;
    ColorStream color;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::uint32_t w = 0; w < format.weightCount; ++w) {
            vertices.weights[i][static_cast<int>(w)] = static_cast<float>(in.u8()) / 255;
        }
        for (std::uint32_t b = 0; format.has(HexVertexFormat::Bones) && b <= format.weightCount; ++b) {
            vertices.bones[i][static_cast<int>(b)] = in.u8();
        }
        vertices.positions[i] = position.next(in, kPositionStep);
        if (format.has(HexVertexFormat::Normal)) {
            vertices.normals[i] = vec3(in.plain<glm::u8vec3>()) * (2 / 255.0F) - 1.0F;
        }
        in.skip(3 * format.tangentCount());
        if (format.has(HexVertexFormat::Color)) {
            vertices.colors[i] = color.next(in);
        }
        for (std::uint32_t channel = 0; channel < vertices.uvChannels; ++channel) {
            vertices.uvw(i, channel) = readHalfFloats(in, format.componentsOf(channel));
        }
    }
    return vertices;
}

Vertices decodeVertices(Reader& in, TemplateFormat format, std::size_t count) {
    Vertices vertices(in.fitting(count, sizeof(vec3)), format.uvChannels());
    for (std::size_t i = 0; i < count; ++i) {
        vertices.positions[i] = in.finiteVec3();
        // Weights and bones, which nothing moves.
        in.skip(4 * format.weightCount() + (format.bits & TemplateFormat::Bones ? 4 : 0));
        if (format.bits & TemplateFormat::Normal) {
            vertices.normals[i] = in.finiteVec3();
        }
        if (format.bits & TemplateFormat::Color) {
            vertices.colors[i] = fromArgb(in.u32());
        }
        in.skip(format.bits & TemplateFormat::Specular ? 4 : 0);
        for (std::uint32_t channel = 0; channel < vertices.uvChannels; ++channel) {
            vertices.uvw(i, channel) = in.finiteVec3();
        }
    }
    return vertices;
}

Vertices decodeVertices(const PlainBuffer& buffer, const std::vector<VertexCell>& cells, VertexFormat format,
                        const Reader& outer) {
    std::size_t total = 0;
    for (const VertexCell& cell : cells) {
        total += cell.vertexCount;
    }
    if (total > buffer.vertices.size() / (2 * sizeof(vec3)) + buffer.colors.size() / 8) {
        outer.fail(fmt::format("the cells count {} vertices, more than their buffer holds", total));
    }
    Vertices vertices = allocate(format, total);
    std::size_t i = 0;
    for (const VertexCell& cell : cells) {
        Reader in(buffer.vertices, outer.game(), buffer.offset);
        Reader apart(buffer.colors, outer.game(), buffer.offset + buffer.vertices.size() + 4);
        in.skip(cell.firstByte);
        apart.skip(8 * static_cast<std::size_t>(std::max(cell.firstColor, 0)));
        Reader& colors = cell.firstColor < 0 ? in : apart;
        for (const std::size_t end = i + cell.vertexCount; i < end; ++i) {
            vertices.positions[i] = in.finiteVec3();
            for (std::uint32_t w = 0; w < format.weightCount(); ++w) {
                vertices.weights[i][static_cast<int>(w)] = in.finiteF32();
            }
            if (format.hasBones()) {
                vertices.bones[i] = in.plain<glm::u8vec4>();
            }
            vertices.normals[i] = in.finiteVec3();
            vertices.colors[i] = fromArgb(colors.u32());
            colors.skip(4); // specular
            for (std::uint32_t channel = 0; channel < format.uvChannels(); ++channel) {
                vertices.uvw(i, channel) = in.finiteVec3();
            }
        }
    }
    return vertices;
}

} // namespace ageview::format
