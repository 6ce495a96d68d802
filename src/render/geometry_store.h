#pragma once

#include "plan/view_plan.h"
#include "render/gl/handle.h"
#include "world/pose.h"

namespace ageview::render {

/// A scene's meshes on the GPU, each uploaded when first drawn. All meshes with the same number of UV channels share
/// two buffers, and every vertex carries its span's number, so that one call can draw many spans.
class GeometryStore {
public:
    explicit GeometryStore(const scene::Scene& scene) : places_(scene.spans.size()) {}

    /// Gives back the room of the meshes that deform.
    void beginFrame();
    /// Uploads what the plan needs.
    void prepare(const world::Pose& pose, const plan::ViewPlan& plan);

    /// Makes one call for draws that the prepared plan has joined.
    void draw(const plan::ViewPlan& plan, std::span<const plan::Draw> draws);

private:
    /// A buffer that is appended to.
    struct Arena {
        gl::Buffer buffer;
        std::size_t capacity = 0;
        std::size_t used = 0;

        void reserve(std::size_t bytes);
        void clear();
        void append(const void* data, std::size_t bytes);
    };
    struct Pool {
        gl::VertexArray layout;
        Arena vertices;
        Arena indices;
    };
    struct Place {
        GLint firstVertex = 0;
        std::size_t indexOffset = 0;
        const Pool* pool = nullptr;
        std::shared_ptr<const scene::Vertices> uploaded; ///< Null until it is.
    };

    void upload(Pool& pool, const world::Pose& pose, const std::vector<scene::SpanId>& spans);

    std::array<Pool, format::kMaxUvChannels + 1> pools_;
    std::array<Pool, format::kMaxUvChannels + 1> passingPools_;
    Table<Place, scene::Span> places_;
    std::vector<scene::SpanId> passing_;
    gl::Buffer plannedIndices_;
    // The arguments of a call, kept for their room.
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
    std::vector<GLint> firstVertices_;
};

} // namespace ageview::render
