#pragma once

#include "format/records/drawables.h"
#include "scene/ids.h"

#include <memory>

namespace ageview::scene {

using format::Indices;
using format::Vertices;

/// A run of triangles in buffers that it shares with other meshes. Every index is within its range of vertices.
/// Buffers that are stored belong to the scene's records, and last as long as the scene.
struct Mesh {
    std::shared_ptr<const Vertices> vertices;
    std::shared_ptr<const Indices> indexBuffer;
    std::uint32_t firstVertex = 0;
    std::uint32_t vertexCount = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;

    /// A mesh of all of these.
    static Mesh whole(Vertices vertices, Indices indices);

    /// Three for each triangle, counted from the start of `vertices`.
    [[nodiscard]] std::span<const std::uint16_t> indices() const {
        return indexCount == 0 ? std::span<const std::uint16_t>()
                               : std::span(*indexBuffer).subspan(firstIndex, indexCount);
    }
    /// The same, counted from `firstVertex`.
    [[nodiscard]] Indices rebasedIndices() const;
    [[nodiscard]] std::size_t triangleCount() const { return indexCount / 3; }
    [[nodiscard]] Triangle triangle(std::size_t number) const {
        const std::uint16_t* corner = &(*indexBuffer)[firstIndex + 3 * number];
        return {vertices->positions[corner[0]], vertices->positions[corner[1]], vertices->positions[corner[2]]};
    }
    [[nodiscard]] Box bounds() const;
};

/// What the vertex colour means.
enum class Lighting : std::uint8_t {
    Material,           ///< Baked light; the layer gives reflectance and opacity.
    VertexNonPreshaded, ///< Reflectance and opacity.
    VertexPreshaded,    ///< Reflectance and opacity, with no ambient light: particles.
};

/// Why a span is not in the picture.
enum class Absence : std::uint8_t {
    None,
    // Fixed by the files.
    LoadMask,
    NoMaterial,
    NoGeometry,
    DrawableHidden,
    CoarseBody,
    InDialog,
    // Stored in the files, and overruled by a script or a message.
    InterfaceDisabled,
    SpanHidden,
    Switched,
    // Chosen by the user.
    User,
    NotIsolated,
    // Decided for each view.
    SubType,
    Lod,
    VisRegion,
    Faded,
    BehindOccluder,
    OutOfView,
    TooFar,
    Occluded,
};

/// Whether the age itself keeps a span out of every view.
constexpr bool hiddenByAge(Absence absence) {
    return absence != Absence::None && absence < Absence::User;
}

/// A mesh with a material and a place: the unit of culling, sorting and lighting.
struct Span {
    Id<Origin> drawable; ///< The plDrawableSpans or plClusterGroup that holds it.
    ObjectId object;     ///< None for a cluster, or a span that no draw interface lists.
    Mesh mesh;
    Box localBounds;
    MaterialId material;
    mat4 localToWorld{1}; ///< Holds unless `followsObject`.
    bool followsObject = false;
    Absence stored = Absence::None;

    std::uint32_t renderLevel = 0;
    std::uint32_t props = 0;         ///< See format::span_prop.
    std::uint32_t drawableProps = 0; ///< See format::drawable_prop.
    bool mainView = true;            ///< False if only mirrors and environment maps show it.
    float minDistance = -1;          ///< The range of view depths in which it is drawn, if min < max.
    float maxDistance = -1;
    std::vector<VisRegionId> visRegions;
    bool sky = false; ///< A guess: see sky.h.

    FogId fog;
    std::vector<LightId> permaLights;
    std::vector<LightId> permaProjectors;

    bool deforms = false; ///< Bones or particles give it a new mesh in each pose.
    WaterId water;        ///< The wave set that lifts it.

    /// Its local-to-world, given those of the objects.
    [[nodiscard]] const mat4& placeAmong(const Table<mat4, Object>& places) const {
        return followsObject ? places[object] : localToWorld;
    }
    [[nodiscard]] bool has(std::uint32_t prop) const { return (props & prop) != 0; }
    [[nodiscard]] bool drawableHas(std::uint32_t prop) const { return (drawableProps & prop) != 0; }
    [[nodiscard]] Lighting lighting() const {
        if (has(format::span_prop::kLiteVtxNonPreshaded)) {
            return Lighting::VertexNonPreshaded;
        }
        return has(format::span_prop::kLiteVtxPreshaded) ? Lighting::VertexPreshaded : Lighting::Material;
    }
};

} // namespace ageview::scene
