#include "world/collision/triangle_tree.h"

#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

namespace ageview::world {
namespace {

btVector3 toBullet(const vec3& v) {
    return {v.x, v.y, v.z};
}

vec3 fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

} // namespace

struct TriangleTree::Shape {
    explicit Shape(TriangleSoup& soup)
        : mesh(static_cast<int>(soup.indices.size() / 3), reinterpret_cast<int*>(soup.indices.data()), 3 * sizeof(int),
               static_cast<int>(soup.points.size()), &soup.points.front().x, sizeof(vec3)),
          tree(&mesh, false) {}

    btTriangleIndexVertexArray mesh;
    btBvhTriangleMeshShape tree;
};

TriangleTree::TriangleTree(TriangleSoup soup)
    : soup_(std::move(soup)), shape_(soup_.indices.size() < 3 ? nullptr : std::make_unique<Shape>(soup_)) {}

TriangleTree::~TriangleTree() = default;

void TriangleTree::forEachNear(const Box& box, const std::function<void(const Triangle&)>& visit) const {
    struct Callback : btTriangleCallback {
        const std::function<void(const Triangle&)>* visit = nullptr;

        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
            (*visit)({fromBullet(corners[0]), fromBullet(corners[1]), fromBullet(corners[2])});
        }
    } callback;
    callback.visit = &visit;
    if (shape_) {
        shape_->tree.processAllTriangles(&callback, toBullet(box.min), toBullet(box.max));
    }
}

std::optional<TriangleTree::Hit> TriangleTree::cast(const vec3& from, const vec3& to) const {
    struct Nearest : btTriangleRaycastCallback {
        using btTriangleRaycastCallback::btTriangleRaycastCallback;
        std::optional<Hit> hit;

        btScalar reportHit(const btVector3& /*normal*/, btScalar share, int /*part*/, int index) override {
            hit = {share, static_cast<std::size_t>(index)};
            return share;
        }
    } nearest(toBullet(from), toBullet(to));
    if (shape_) {
        shape_->tree.performRaycast(&nearest, toBullet(from), toBullet(to));
    }
    return nearest.hit;
}

bool TriangleTree::encloses(const vec3& point) const {
    // The solid angles of the faces, by van Oosterom and Strackee, add up to 4 pi inside and to 0 outside.
    float angle = 0;
    for (std::size_t i = 0; i + 2 < soup_.indices.size(); i += 3) {
        const auto towards = [&](std::size_t corner) {
            return unitOr(soup_.points[soup_.indices[i + corner]] - point, kUp);
        };
        const vec3 a = towards(0);
        const vec3 b = towards(1);
        const vec3 c = towards(2);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return std::abs(angle) > 2 * kPi;
}

vec3 nearestPoint(const Triangle& triangle, const vec3& point) {
    // Measured from the point, so that precision does not depend on where in the age it is.
    btSubSimplexClosestResult result;
    btVoronoiSimplexSolver().closestPtPointTriangle(
        {0, 0, 0}, toBullet(triangle[0] - point), toBullet(triangle[1] - point), toBullet(triangle[2] - point), result);
    return point + fromBullet(result.m_closestPointOnSimplex);
}

} // namespace ageview::world
