#include "author/vertex_encoder.h"

#include "format/writer.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <functional>

namespace ageview::author {
namespace {

using format::Game;
using format::Vertices;
using format::Writer;

/// Codes one scalar of all vertices, starting a new run whenever 16 bits no longer span the values.
class FloatStream {
public:
    FloatStream(std::size_t count, float step, std::function<float(std::size_t)> valueAt)
        : count_(count), step_(step), valueAt_(std::move(valueAt)) {}

    void write(Writer& out, std::size_t vertex) {
        if (vertex == runEnd_) {
            startRun(out);
        }
        if (!constant_) {
            out.u16(std::lround((valueAt_(vertex) - base_) / step_));
        }
    }

private:
    void startRun(Writer& out) {
        const std::size_t start = runEnd_;
        base_ = valueAt_(runEnd_++);
        float top = base_;
        for (; runEnd_ < count_; ++runEnd_) {
            const float value = valueAt_(runEnd_);
            if (std::max(top, value) - std::min(base_, value) > 0xFFFF * step_) {
                break;
            }
            base_ = std::min(base_, value);
            top = std::max(top, value);
        }
        out.f32(base_);
        if (out.game() == Game::Moul) {
            constant_ = top == base_;
            out.u8(constant_);
        }
        out.u16(runEnd_ - start);
    }

    std::size_t count_;
    float step_;
    std::function<float(std::size_t)> valueAt_;
    std::size_t runEnd_ = 0;
    float base_ = 0;
    bool constant_ = false;
};

using FloatStreams = std::vector<FloatStream>;

/// Streams for the first `components` of every `stride`-th vector from `first`.
void addStreams(FloatStreams& streams, const std::vector<vec3>& values, float step, int components = 3,
                std::size_t first = 0, std::size_t stride = 1) {
    for (int axis = 0; axis < components; ++axis) {
        streams.emplace_back(values.size() / stride, step,
                             [=, &values](std::size_t i) { return values[first + i * stride][axis]; });
    }
}

void writeAll(Writer& out, FloatStreams& streams, std::size_t vertex) {
    for (FloatStream& stream : streams) {
        stream.write(out, vertex);
    }
}

/// Codes the four bytes of the colours. A run is either one value throughout, or spelled out.
class ColorStreams {
public:
    explicit ColorStreams(const std::vector<Rgba>& colors) : colors_(colors) {}

    void write(Writer& out, std::size_t vertex) {
        constexpr std::size_t kLongestRun = 0x7FFF;
        for (const int channel : {2, 1, 0, 3}) {
            const std::uint8_t value = colors_[vertex][channel];
            const bool starts = vertex % kLongestRun == 0;
            if (starts) {
                const auto run = std::span(colors_).subspan(vertex, std::min(kLongestRun, colors_.size() - vertex));
                constant_[channel] =
                    std::ranges::all_of(run, [&](const Rgba& color) { return color[channel] == value; });
                out.u16(run.size() | (constant_[channel] ? 0x8000 : 0));
            }
            if (starts || !constant_[channel]) {
                out.u8(value);
            }
        }
    }

private:
    const std::vector<Rgba>& colors_;
    std::array<bool, 4> constant_{};
};

/// `range` is the byte that would stand for 1.
glm::u8vec3 byteNormal(const vec3& normal, float range) {
    return {glm::clamp(glm::round((normal + 1.0F) * range / 2.0F), 0.0F, 255.0F)};
}

void writeCoded(Writer& out, const Vertices& vertices) {
    FloatStreams leading;
    addStreams(leading, vertices.positions, format::kPositionStep);
    addStreams(leading, vertices.weights, format::kWeightStep, static_cast<int>(vertices.weightCount));
    FloatStreams uvws;
    for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
        addStreams(uvws, vertices.uvws, format::kUvwStep, 3, channel, vertices.uvChannels);
    }
    ColorStreams colors(vertices.colors);

    out.u16(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        writeAll(out, leading, i);
        if (!vertices.bones.empty()) {
            out.plain(vertices.bones[i]);
        }
        if (out.game() == Game::Moul) {
            out.plain(byteNormal(vertices.normals[i], 255.9F));
        } else {
            out.plain(glm::i16vec3(glm::round(glm::clamp(vertices.normals[i], -1.0F, 1.0F) * 32767.0F)));
        }
        colors.write(out, i);
        writeAll(out, uvws, i);
    }
}

std::size_t plainStride(const Vertices& vertices) {
    return 32 + 4 * vertices.weightCount + (vertices.bones.empty() ? 0 : 4) + 12 * vertices.uvChannels;
}

void writePlain(Writer& out, const Vertices& vertices) {
    out.u32(vertices.size() * plainStride(vertices));
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        out.plain(vertices.positions[i]);
        for (int w = 0; w < static_cast<int>(vertices.weightCount); ++w) {
            out.f32(vertices.weights[i][w]);
        }
        if (!vertices.bones.empty()) {
            out.plain(vertices.bones[i]);
        }
        out.plain(vertices.normals[i]);
        out.u32(toArgb(vertices.colors[i]));
        out.u32(0); // specular
        for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
            out.plain(vertices.uvwOrZero(i, channel));
        }
    }
    out.u32(0); // No colours are kept apart.
}

void writeHexVertices(Writer& out, const Vertices& vertices, format::HexVertexFormat format) {
    out.u32(vertices.size() * format.bytesInMemory());
    out.u8(0);
    FloatStreams positions;
    addStreams(positions, vertices.positions, format::kPositionStep);
    ColorStreams colors(vertices.colors);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        for (int w = 0; w < static_cast<int>(vertices.weightCount); ++w) {
            out.u8(std::lround(vertices.weights[i][w] * 255));
        }
        for (int b = 0; !vertices.bones.empty() && b <= static_cast<int>(vertices.weightCount); ++b) {
            out.u8(vertices.bones[i][b]);
        }
        writeAll(out, positions, i);
        out.plain(byteNormal(vertices.normals[i], 255));
        colors.write(out, i);
        for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
            out.plain(glm::packHalf(vertices.uvwOrZero(i, channel)));
        }
    }
}

format::HexVertexFormat hexFormatOf(const Vertices& vertices) {
    using enum format::HexVertexFormat::Part;
    std::uint32_t parts = Position | Normal | Color | (vertices.bones.empty() ? 0U : Bones);
    for (std::uint32_t channel = 0; channel < vertices.uvChannels; ++channel) {
        parts |= FirstChannel << channel | 2U << (30 - 2 * channel);
    }
    return {parts, static_cast<std::uint8_t>(vertices.weightCount)};
}

} // namespace

void encodeBuffers(format::BufferGroup& group, Game game) {
    using format::VertexFormat;
    const Vertices& first = group.vertexBuffers.front().decoded;
    const bool coded = VertexFormat{group.format}.coded();
    group.format = static_cast<std::uint8_t>(first.uvChannels | first.weightCount << 4 |
                                             (first.bones.empty() ? 0 : VertexFormat::kBones) |
                                             (coded ? VertexFormat::kCoded : 0));
    group.hexFormat = hexFormatOf(first);
    group.memorySize = static_cast<std::uint32_t>(first.size() * plainStride(first));
    for (format::VertexBuffer& buffer : group.vertexBuffers) {
        Writer out(game);
        if (game == Game::Hex) {
            writeHexVertices(out, buffer.decoded, group.hexFormat);
        } else {
            (coded ? writeCoded : writePlain)(out, buffer.decoded);
        }
        buffer.stored = format::StoredBytes::inMemory(out.written());
        buffer.cells = {{.vertexCount = static_cast<std::uint32_t>(buffer.decoded.size())}};
    }
    for (format::IndexBuffer& buffer : group.indexBuffers) {
        buffer.byteSize = static_cast<std::uint32_t>(2 * buffer.indices.size());
    }
}

void encodeTemplate(format::ClusterGroup& group) {
    using enum format::TemplateFormat::Part;
    const Vertices& vertices = group.vertices;
    Writer out(Game::Moul);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        out.plain(vertices.positions[i]);
        out.plain(vertices.normals[i]);
        out.u32(toArgb(vertices.colors[i]));
        for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
            out.plain(vertices.uvwOrZero(i, channel));
        }
    }
    group.storedVertices = format::StoredBytes::inMemory(out.written());
    group.vertexCount = static_cast<std::uint16_t>(vertices.size());
    group.format = static_cast<std::uint16_t>(Position | Normal | Color | vertices.uvChannels << 4);
    group.triangleCount = static_cast<std::uint16_t>(group.indices.size() / 3);
}

} // namespace ageview::author
