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
    vec3& uvw(std::size_t vertex, std::size_t channel) { return uvws[vertex * uvChannels + channel]; }
    /// A channel that is absent reads as zero, as in the engine.
    [[nodiscard]] vec3 uvwOrZero(std::size_t vertex, std::size_t channel) const {
        return channel < uvChannels ? uvws[vertex * uvChannels + channel] : vec3(0);
    }
};

using Indices = std::vector<std::uint16_t>;

/// plGBufferGroup: buffers that share one vertex format.
struct BufferGroup {
    std::vector<Vertices> vertexBuffers;
    std::vector<Indices> indexBuffers;
    bool coded = true; ///< Quantised and run-length coded, as every known exporter writes it.
};

/// The steps in which the vertex coder quantises.
constexpr float kPositionStep = 1.0F / 1024;
constexpr float kWeightStep = 1.0F / 32768;
constexpr float kUvwStep = 1.0F / 65536;

/// Bits of a Hex Isle vertex format. Texture channel i has bit 8 + i, and its size less one at bit 30 - 2i.
namespace hex_vertex {
constexpr std::uint32_t kBones = 1 << 1;
constexpr std::uint32_t kPosition = 1 << 2;
constexpr std::uint32_t kNormal = 1 << 3;
constexpr std::uint32_t kTangents = 3 << 4;
constexpr std::uint32_t kColor = 1 << 6;
constexpr std::uint32_t kSecondColor = 1 << 7;
constexpr std::uint32_t kFirstChannel = 1 << 8;
} // namespace hex_vertex

BufferGroup readBufferGroup(Reader& in);

} // namespace ageview::format
