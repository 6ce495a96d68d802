#pragma once

#include "render/gl/handle.h"
#include "render/plan/frame_plan.h"

namespace ageview::render {

/// A scene's meshes on the GPU, each uploaded when first drawn. All meshes with the same number of UV channels share
/// two buffers, and every vertex carries its span's number, so that one call can draw many spans.
class GeometryStore {
public:
    explicit GeometryStore(const scene::Scene& scene) : scene_(scene), places_(scene.spans.size()) {}

    /// Uploads what the plan needs, its sorted faces included.
    void prepare(const FramePlan& plan);

    /// Makes one call for draws that the prepared plan has joined.
    void draw(const FramePlan& plan, std::span<const Draw> draws);

private:
    /// A buffer that is only ever appended to.
    struct Arena {
        gl::Buffer buffer;
        std::size_t capacity = 0;
        std::size_t used = 0;

        void reserve(std::size_t bytes);
        void append(const void* data, std::size_t bytes);
    };
    struct Pool {
        gl::VertexArray layout;
        Arena vertices;
        Arena indices;
    };
    struct Place {
        GLint firstVertex = -1; ///< Negative until it is uploaded.
        std::size_t indexOffset = 0;
    };

    void upload(std::uint32_t uvChannels, const std::vector<scene::SpanId>& spans);

    const scene::Scene& scene_;
    std::array<Pool, format::kMaxUvChannels + 1> pools_;
    Table<Place, scene::Span> places_;
    gl::Buffer sortedIndices_;
};

} // namespace ageview::render
