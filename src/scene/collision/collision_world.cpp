#include "scene/collision/collision_world.h"

#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <functional>

namespace ageview::scene {
namespace {

btVector3 toBullet(const vec3& v) {
    return {v.x, v.y, v.z};
}

vec3 fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

/// Triangles in a tree of boxes.
class Tree {
public:
    explicit Tree(TriangleSoup soup)
        : soup_(std::move(soup)),
          mesh_(static_cast<int>(soup_.indices.size() / 3), reinterpret_cast<int*>(soup_.indices.data()),
                3 * sizeof(int), static_cast<int>(soup_.points.size()), &soup_.points.front().x, sizeof(vec3)),
          shape_(&mesh_, false) {}

    void forEachNear(const Box& box, const std::function<void(const Triangle&)>& visit) const {
        struct Callback : btTriangleCallback {
            const std::function<void(const Triangle&)>* visit = nullptr;
            void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
                (*visit)({fromBullet(corners[0]), fromBullet(corners[1]), fromBullet(corners[2])});
            }
        } callback;
        callback.visit = &visit;
        shape_.processAllTriangles(&callback, toBullet(box.min), toBullet(box.max));
    }

private:
    TriangleSoup soup_;
    btTriangleIndexVertexArray mesh_;
    btBvhTriangleMeshShape shape_;
};

TriangleSoup trianglesOf(const Mesh& mesh) {
    const Indices indices = mesh.rebasedIndices();
    const auto points = std::span(mesh.vertices->positions).subspan(mesh.firstVertex, mesh.vertexCount);
    return {{points.begin(), points.end()}, {indices.begin(), indices.end()}};
}

bool isSolid(const Scene& scene, const Span& span) {
    if (!span.material || span.deforms || span.water || span.localBounds.empty() || !span.mainView) {
        return false;
    }
    const Pass& pass = scene.materials[span.material].passes.front();
    return pass.blend.opaque() && pass.alphaThreshold == 0;
}

} // namespace

struct CollisionWorld::Body {
    ColliderId collider; ///< Or else a span.
    SpanId span;
    Box localBounds;
    mat4 toWorld{1};
    Box bounds;                 ///< Empty while it is switched off.
    TriangleSoup soup;          ///< Of a collider, until the tree takes it.
    const Mesh* mesh = nullptr; ///< Of a span.
    std::unique_ptr<Tree> tree; ///< Made when a walker first comes near.
};

CollisionWorld::CollisionWorld(const Pose& pose) {
    const Scene& scene = pose.scene();
    for (const ColliderId id : scene.colliders.ids()) {
        const Physical& physical = scene.colliders[id].physical;
        Body body{.collider = id,
                  .soup = physical.role == Physical::Role::Blocker ? trianglesOf(physical) : TriangleSoup()};
        for (const std::uint32_t index : body.soup.indices) {
            body.localBounds.add(body.soup.points[index]);
        }
        if (!body.localBounds.empty()) {
            bodies_.push_back(std::move(body));
        }
    }
    const bool hasColliders = !bodies_.empty();
    for (const SpanId id : scene.spans.ids()) {
        if (const Span& span = scene.spans[id]; !hasColliders && isSolid(scene, span)) {
            bodies_.push_back({.span = id, .localBounds = span.localBounds, .mesh = &span.mesh});
        }
    }
    update(pose);
}

CollisionWorld::~CollisionWorld() = default;

void CollisionWorld::update(const Pose& pose) {
    bounds_ = {};
    for (Body& body : bodies_) {
        if (body.collider) {
            const Collider& collider = pose.scene().colliders[body.collider];
            body.toWorld = placementOf(collider, pose);
            body.bounds = isEnabled(collider, pose) ? body.localBounds.transformed(body.toWorld) : Box();
        } else {
            const SpanPose& span = pose.spans[body.span];
            body.toWorld = span.localToWorld;
            body.bounds = hiddenByAge(span.absence) || span.sky ? Box() : span.bounds;
        }
        bounds_.add(body.bounds);
    }
}

std::vector<CollisionWorld::Face> CollisionWorld::facesNear(const Box& box) {
    std::vector<Face> faces;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        Body& body = bodies_[i];
        if (!body.bounds.overlaps(box)) {
            continue;
        }
        if (!body.tree) {
            body.tree = std::make_unique<Tree>(body.mesh ? trianglesOf(*body.mesh) : std::move(body.soup));
        }
        body.tree->forEachNear(box.transformed(inverseOrIdentity(body.toWorld)), [&](Triangle corners) {
            for (vec3& corner : corners) {
                corner = transformPoint(body.toWorld, corner);
            }
            faces.push_back({corners, i});
        });
    }
    return faces;
}

const mat4& CollisionWorld::bodyToWorld(std::size_t body) const {
    return bodies_[body].toWorld;
}

vec3 nearestPoint(const Triangle& triangle, const vec3& point) {
    // Measured from the point, so that precision does not depend on where in the age it is.
    btSubSimplexClosestResult result;
    btVoronoiSimplexSolver().closestPtPointTriangle(
        {0, 0, 0}, toBullet(triangle[0] - point), toBullet(triangle[1] - point), toBullet(triangle[2] - point), result);
    return point + fromBullet(result.m_closestPointOnSimplex);
}

} // namespace ageview::scene
