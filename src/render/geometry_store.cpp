#include "render/geometry_store.h"

namespace ageview::render {
namespace {

/// The UV channels follow it.
struct VertexHead {
    vec3 position;
    vec3 normal;
    Rgba color;
    std::uint32_t span;
};

constexpr GLuint kFirstUvAttribute = 4;

std::size_t strideOf(std::uint32_t uvChannels) {
    return sizeof(VertexHead) + uvChannels * sizeof(vec3);
}

void describeVertices(std::uint32_t uvChannels) {
    const auto stride = static_cast<GLsizei>(strideOf(uvChannels));
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, gl::bufferOffset(offsetof(VertexHead, position)));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, gl::bufferOffset(offsetof(VertexHead, normal)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, gl::bufferOffset(offsetof(VertexHead, color)));
    glVertexAttribIPointer(3, 1, GL_INT, stride, gl::bufferOffset(offsetof(VertexHead, span)));
    for (std::uint32_t channel = 0; channel < uvChannels; ++channel) {
        glVertexAttribPointer(kFirstUvAttribute + channel, 3, GL_FLOAT, GL_FALSE, stride,
                              gl::bufferOffset(strideOf(channel)));
    }
    for (GLuint attribute = 0; attribute < kFirstUvAttribute + uvChannels; ++attribute) {
        glEnableVertexAttribArray(attribute);
    }
}

void interleave(const scene::Mesh& mesh, scene::SpanId span, Bytes& out) {
    const scene::Vertices& source = *mesh.vertices;
    const std::size_t stride = strideOf(source.uvChannels);
    out.resize(mesh.vertexCount * stride);
    for (std::size_t i = 0; i < mesh.vertexCount; ++i) {
        const std::size_t from = mesh.firstVertex + i;
        const VertexHead head{source.positions[from], source.normals[from], source.colors[from], span.index};
        std::memcpy(&out[i * stride], &head, sizeof(head));
        for (std::uint32_t channel = 0; channel < source.uvChannels; ++channel) {
            std::memcpy(&out[i * stride + strideOf(channel)], &source.uvws[from * source.uvChannels + channel],
                        sizeof(vec3));
        }
    }
}

} // namespace

void GeometryStore::Arena::reserve(std::size_t bytes) {
    if (used + bytes <= capacity) {
        return;
    }
    capacity = std::max(used + bytes, capacity + capacity / 2);
    gl::Buffer larger = gl::Buffer::create();
    glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_STATIC_DRAW);
    if (used > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(used));
    }
    buffer = std::move(larger);
}

void GeometryStore::Arena::clear() {
    if (std::exchange(used, 0) > 0) {
        // New storage, so that the driver need not wait until the old has been drawn.
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_STREAM_DRAW);
    }
}

void GeometryStore::Arena::append(const void* data, std::size_t bytes) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(used), static_cast<GLsizeiptr>(bytes), data);
    used += bytes;
}

void GeometryStore::upload(Pool& pool, const world::Pose& pose, const std::vector<scene::SpanId>& spans) {
    const std::uint32_t uvChannels = pose.meshOf(spans.front()).vertices->uvChannels;
    const std::size_t stride = strideOf(uvChannels);
    std::size_t vertexCount = 0;
    std::size_t indexCount = 0;
    for (const scene::SpanId span : spans) {
        vertexCount += pose.meshOf(span).vertexCount;
        indexCount += pose.meshOf(span).indexCount;
    }
    pool.vertices.reserve(vertexCount * stride);
    pool.indices.reserve(indexCount * sizeof(std::uint16_t));

    Bytes vertices;
    for (const scene::SpanId span : spans) {
        const scene::Mesh& mesh = pose.meshOf(span);
        places_[span] = {static_cast<GLint>(pool.vertices.used / stride), pool.indices.used, &pool, mesh.vertices};
        interleave(mesh, span, vertices);
        const scene::Indices indices = mesh.rebasedIndices();
        pool.vertices.append(vertices.data(), vertices.size());
        pool.indices.append(indices.data(), indices.size() * sizeof(std::uint16_t));
    }

    if (!pool.layout) {
        pool.layout = gl::VertexArray::create();
    }
    glBindVertexArray(pool.layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, pool.vertices.buffer.name());
    describeVertices(uvChannels);
}

void GeometryStore::beginFrame() {
    for (const scene::SpanId span : std::exchange(passing_, {})) {
        places_[span] = {};
    }
    for (Pool& pool : passingPools_) {
        pool.vertices.clear();
        pool.indices.clear();
    }
}

void GeometryStore::prepare(const world::Pose& pose, const plan::ViewPlan& plan) {
    std::map<Pool*, std::vector<scene::SpanId>> missing;
    for (const plan::Item& item : plan.items) {
        if (const scene::Mesh& mesh = pose.meshOf(item.span); places_[item.span].uploaded != mesh.vertices) {
            const bool deforms = pose.scene().spans[item.span].deforms;
            missing[&(deforms ? passingPools_ : pools_)[mesh.vertices->uvChannels]].push_back(item.span);
            if (deforms) {
                passing_.push_back(item.span);
            }
        }
    }
    for (const auto& [pool, spans] : missing) {
        upload(*pool, pose, spans);
    }

    if (!plan.indices.empty()) {
        if (!plannedIndices_) {
            plannedIndices_ = gl::Buffer::create();
        }
        glBindBuffer(GL_COPY_WRITE_BUFFER, plannedIndices_.name());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(std::span(plan.indices).size_bytes()),
                     plan.indices.data(), GL_STREAM_DRAW);
    }
}

void GeometryStore::draw(const plan::ViewPlan& plan, std::span<const plan::Draw> draws) {
    counts_.clear();
    offsets_.clear();
    firstVertices_.clear();
    for (const plan::Draw& draw : draws) {
        const Place& place = places_[plan.spanOf(draw)];
        for (const plan::Stretch& part : draw.faces
                                             ? std::span(&*draw.faces, 1)
                                             : std::span(plan.parts).subspan(draw.parts.first, draw.parts.count)) {
            counts_.push_back(static_cast<GLsizei>(part.count));
            offsets_.push_back(
                gl::bufferOffset((draw.faces ? 0 : place.indexOffset) + part.first * sizeof(std::uint16_t)));
            firstVertices_.push_back(place.firstVertex);
        }
    }
    const plan::Draw& first = draws.front();
    const Pool& pool = *places_[plan.spanOf(first)].pool;
    glBindVertexArray(pool.layout.name());
    // A channel that the mesh lacks reads as zero in the engine. An earlier draw may have left GL's value undefined.
    for (const scene::Stage& stage : first.pass->stages) {
        if (const std::uint32_t channel = stage.program.channel;
            channel >= plan.pose->meshOf(plan.spanOf(first)).vertices->uvChannels && channel < format::kMaxUvChannels) {
            glVertexAttrib3f(kFirstUvAttribute + channel, 0, 0, 0);
        }
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, first.faces ? plannedIndices_.name() : pool.indices.buffer.name());
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_SHORT, offsets_.data(),
                                  static_cast<GLsizei>(counts_.size()), firstVertices_.data());
}

} // namespace ageview::render
