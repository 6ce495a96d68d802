#pragma once

#include "base/image.h"
#include "format/reader.h"

namespace ageview::format {

constexpr std::uint32_t kMaxUvChannels = 8;

/// A buffer of decoded vertices, one array for each part.
struct Vertices {
    std::vector<vec3> positions;
    std::vector<vec3> normals; ///< As stored: not always of unit length.
    std::vector<Rgba> colors;
    std::uint32_t uvChannels = 0;
    std::vector<vec3> uvws; ///< All channels of the first vertex, then of the second, and so on.

    std::uint32_t weightCount = 0;  ///< Stored weights, 0 to 3. One more is implied, so that they sum to 1.
    std::vector<vec3> weights;      ///< Empty if `weightCount` is 0.
    std::vector<glm::u8vec4> bones; ///< Empty if the influences are always bones 0 and 1.

    Vertices() = default;
    /// `count` white vertices at the origin.
    Vertices(std::size_t count, std::uint32_t channels, std::uint32_t storedWeights = 0, bool hasBones = false);

    [[nodiscard]] std::size_t size() const { return positions.size(); }
    /// The memory that they take, without their weights.
    [[nodiscard]] std::size_t bytes() const { return size() * ((2 + uvChannels) * sizeof(vec3) + sizeof(Rgba)); }
    vec3& uvw(std::size_t vertex, std::size_t channel) { return uvws[vertex * uvChannels + channel]; }
    /// A channel that is absent reads as zero, as in the engine.
    [[nodiscard]] vec3 uvwOrZero(std::size_t vertex, std::size_t channel) const {
        return channel < uvChannels ? uvws[vertex * uvChannels + channel] : vec3(0);
    }
};

using Indices = std::vector<std::uint16_t>;

/// The steps in which the vertex coder quantises.
constexpr float kPositionStep = 1.0F / 1024;
constexpr float kWeightStep = 1.0F / 32768;
constexpr float kUvwStep = 1.0F / 65536;

/// The vertex format of a buffer group or a source span.
struct VertexFormat {
    static constexpr std::uint8_t kBones = 0x40;
    static constexpr std::uint8_t kCoded = 0x80; ///< Quantised and in runs, as every known exporter writes it.

    std::uint8_t bits = 0;

    [[nodiscard]] std::uint32_t uvChannels() const { return bits & 0xF; }
    [[nodiscard]] std::uint32_t weightCount() const { return bits >> 4 & 3; }
    [[nodiscard]] bool hasBones() const { return (bits & kBones) != 0 && weightCount() > 0; }
    [[nodiscard]] bool coded() const { return (bits & kCoded) != 0; }
};

/// Hex Isle's. Texture channel i has bit 8 + i, and its size less one at bit 30 - 2i.
struct HexVertexFormat {
    enum Part : std::uint32_t {
        Bones = 1 << 1,
        Position = 1 << 2,
        Normal = 1 << 3,
        Tangents = 3 << 4,
        Color = 1 << 6,
        SecondColor = 1 << 7,
        FirstChannel = 1 << 8,
    };

    std::uint32_t parts = Position;
    std::uint8_t weightCount = 0;

    [[nodiscard]] bool has(std::uint32_t part) const { return (parts & part) != 0; }
    [[nodiscard]] bool known() const { return weightCount <= 3 && has(Position) && !has(SecondColor); }
    [[nodiscard]] std::size_t tangentCount() const { return std::popcount(parts & Tangents); }
    [[nodiscard]] std::uint32_t uvChannels() const { return std::bit_width(parts >> 8 & 0xFF); }
    [[nodiscard]] int componentsOf(std::uint32_t channel) const {
        return has(FirstChannel << channel) ? static_cast<int>(parts >> (30 - 2 * channel) & 3) + 1 : 0;
    }
    /// The file gives a buffer's size only as the engine would hold it.
    [[nodiscard]] std::size_t bytesInMemory() const;
};

/// The vertex format of a cluster group's template.
struct TemplateFormat {
    enum Part : std::uint16_t { Position = 0x1, Normal = 0x2, Color = 0x4, Bones = 0x8, Specular = 0x400 };

    std::uint16_t bits = 0;

    [[nodiscard]] std::uint32_t uvChannels() const { return bits >> 4 & 0xF; }
    [[nodiscard]] std::uint32_t weightCount() const { return bits >> 8 & 3; }
    [[nodiscard]] bool known() const { return (bits & Position) != 0 && uvChannels() <= kMaxUvChannels; }
};

/// A buffer of vertices that are not coded.
struct PlainBuffer {
    std::uint64_t offset = 0;
    Bytes vertices;
    Bytes colors; ///< Diffuse and specular, for cells that keep them apart.
};

/// A run of a plain buffer's vertices.
struct VertexCell {
    std::uint32_t firstByte = 0;
    std::int32_t firstColor = -1; ///< Negative if the colours are inside the vertices.
    std::uint32_t vertexCount = 0;
};

PlainBuffer readPlainBuffer(Reader& in);

// Each throws FormatError, and reads a NaN or an infinity as 0. The first two start at the buffer's count or length.
Vertices decodeVertices(Reader& in, VertexFormat format);
Vertices decodeVertices(Reader& in, HexVertexFormat format);
Vertices decodeVertices(Reader& in, TemplateFormat format, std::size_t count);
Vertices decodeVertices(const PlainBuffer& buffer, const std::vector<VertexCell>& cells, VertexFormat format,
                        const Reader& outer);

} // namespace ageview::format
