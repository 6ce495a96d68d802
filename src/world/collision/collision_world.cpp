#include "world/collision/collision_world.h"

#include "scene/animation/curves.h"
#include "scene/avatar.h"
#include "world/animation/animator.h"
#include "world/collision/triangle_tree.h"
#include "world/state.h"

namespace ageview::world {
namespace {

mat4 withoutScale(mat4 matrix) {
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] = {unitOr(matrix[axis], mat3(1)[axis]), 0};
    }
    matrix[3].w = 1; // Drizzle's ladders have 2 here, which the engine's physics never reads.
    return matrix;
}

TriangleSoup trianglesOf(const Mesh& mesh) {
    const Indices indices = mesh.rebasedIndices();
    const auto points = std::span(mesh.vertices->positions).subspan(mesh.firstVertex, mesh.vertexCount);
    return {{points.begin(), points.end()}, {indices.begin(), indices.end()}};
}

bool looksSolid(const Scene& scene, const Span& span) {
    if (!span.material || span.deforms || span.water || span.localBounds.empty() || !span.mainView || span.sky ||
        (span.object && (scene.objects[span.object].billboard || scene.objects[span.object].follower))) {
        return false;
    }
    const Pass& pass = scene.materials[span.material].passes.front();
    return pass.blend.opaque() && pass.alphaThreshold == 0;
}

} // namespace

struct CollisionWorld::Body {
    const Collider* collider = nullptr; ///< Or else a span.
    const Span* span = nullptr;
    ObjectId carrier;
    Box localBounds;
    mat4 toWorld{1};
    Box bounds;
    std::unique_ptr<TriangleTree> tree;
};

CollisionWorld::CollisionWorld(const Scene& scene) : scene_(scene) {}

CollisionWorld::~CollisionWorld() = default;

void CollisionWorld::match(const State& state) {
    state_ = &state;
    placed_ = false;
}

std::vector<CollisionWorld::Body>& CollisionWorld::bodies() {
    const auto ifItMoves = [&](ObjectId id) { return id && scene_.objects[id].moves ? id : ObjectId(); };
    if (!made_) {
        bool anyBlocks = false;
        for (const Collider& collider : scene_.colliders) {
            bodies_.push_back({.collider = &collider,
                               .carrier = ifItMoves(collider.followsObject ? collider.object : collider.subworld),
                               .localBounds = boundsOf(collider.physical)});
            anyBlocks |= collider.physical.role == Physical::Role::Blocker && !collider.excludeRegion &&
                         !bodies_.back().localBounds.empty();
        }
        for (const Span& span : scene_.spans) {
            if (!anyBlocks && looksSolid(scene_, span)) {
                bodies_.push_back({.span = &span,
                                   .carrier = ifItMoves(span.followsObject ? span.object : ObjectId()),
                                   .localBounds = span.localBounds});
            }
        }
    }
    for (auto body = bodies_.begin(); !placed_ && body != bodies_.end(); ++body) {
        if (body->carrier || !made_) {
            body->toWorld = placementOf(*body, secondsAt(state_->step));
            body->bounds = body->localBounds.transformed(body->toWorld);
        }
    }
    made_ = placed_ = true;
    return bodies_;
}

mat4 CollisionWorld::placeOf(ObjectId object) const {
    return withoutScale(Animator(scene_, state_->appearance).localToWorld(object, secondsAt(state_->step)));
}

mat4 CollisionWorld::placementOf(const Body& body, double seconds) const {
    const auto placeThen = [&](ObjectId id) { return Animator(scene_, state_->appearance).localToWorld(id, seconds); };
    if (body.collider) {
        return world::placementOf(*body.collider, placeThen);
    }
    return body.span->followsObject ? placeThen(body.span->object) : body.span->localToWorld;
}

bool CollisionWorld::blocks(const Body& body) const {
    return body.collider ? isSolid(*body.collider, *state_) && isEnabled(*body.collider, state_->appearance)
                         : state_->appearance.absenceOf(scene_, *body.span) == Absence::None;
}

void CollisionWorld::forEachFace(Body& body, const Box& box, const std::function<void(const Triangle&)>& visit) const {
    if (!body.tree) {
        body.tree = std::make_unique<TriangleTree>(body.collider ? scene::trianglesOf(body.collider->physical)
                                                                 : trianglesOf(body.span->mesh));
    }
    body.tree->forEachNear(box.transformed(inverseOrIdentity(body.toWorld)), [&](Triangle corners) {
        for (vec3& corner : corners) {
            corner = transformPoint(body.toWorld, corner);
        }
        visit(corners);
    });
}

std::vector<CollisionWorld::Face> CollisionWorld::facesNear(const Box& box) {
    std::vector<Face> faces;
    for (Body& body : bodies()) {
        if (body.bounds.overlaps(box) && blocks(body)) {
            forEachFace(body, box, [&](const Triangle& corners) { faces.push_back({corners, body.carrier}); });
        }
    }
    return faces;
}

float CollisionWorld::lowestPoint() {
    float lowest = kInfinity;
    for (const Body& body : bodies()) {
        if (body.span || body.collider->physical.role == Physical::Role::Blocker || body.collider->physical.swimmable) {
            lowest = std::min(lowest, body.bounds.min.z);
        }
    }
    return lowest;
}

bool CollisionWorld::touches(ColliderId id, const vec3& feet) {
    constexpr int kSpheres = 6;
    Body& body = bodies()[id.index];
    const vec3 bottom = feet + kAvatarRadius * kUp;
    const vec3 top = feet + (kAvatarHeight - kAvatarRadius) * kUp;
    const Box avatar = Box{bottom, top}.grown(kAvatarRadius);
    if (!body.bounds.overlaps(avatar) || !isEnabled(*body.collider, state_->appearance)) {
        return false;
    }
    bool touched = false;
    forEachFace(body, avatar, [&](const Triangle& corners) {
        for (int sphere = 0; sphere < kSpheres && !touched; ++sphere) {
            const vec3 center = glm::mix(bottom, top, static_cast<float>(sphere) / (kSpheres - 1));
            touched = glm::distance(center, nearestPoint(corners, center)) < kAvatarRadius;
        }
    });
    return touched || body.tree->encloses(transformPoint(inverseOrIdentity(body.toWorld), bottom));
}

std::optional<CollisionWorld::Hit> CollisionWorld::cast(const vec3& from, const vec3& to,
                                                        const std::function<bool(const Collider&)>& counts) {
    const Box way{glm::min(from, to), glm::max(from, to)};
    std::optional<Hit> hit;
    float nearest = kInfinity;
    for (const ColliderId id : scene_.colliders.ids()) {
        Body& body = bodies()[id.index];
        if (!counts(*body.collider) || !body.bounds.grown(0.01F).meetsSegment(from, to) ||
            !isEnabled(*body.collider, state_->appearance)) {
            continue;
        }
        forEachFace(body, way.grown(0.01F), [&](const Triangle& corners) {
            if (const float share = crossing(from, to, corners); share < nearest) {
                nearest = share;
                hit = {id, glm::mix(from, to, share)};
            }
        });
    }
    return hit;
}

bool CollisionWorld::expectsMotionNear(const Box& box) {
    constexpr float kFarthestConsidered = 500;
    return std::ranges::any_of(bodies(), [&](const Body& body) {
        return body.carrier && body.bounds.distanceTo(box.center()) < kFarthestConsidered && willComeNear(body, box);
    });
}

/// Samples one whole length of each clock that moves the body.
bool CollisionWorld::willComeNear(const Body& body, const Box& box) const {
    constexpr int kSamples = 24;
    const Animator animator(scene_, state_->appearance);
    const double now = secondsAt(state_->step);
    std::set<double> lengths;
    for (ObjectId id = body.carrier; id; id = scene_.objects[id].parent) {
        animator.forEachDriver(id, [&](const Driver& driver) {
            if (movesItsTarget(*driver.track) && animator.moves(driver.clock, now)) {
                const ClockRun& run = state_->appearance.clocks[driver.clock].run;
                lengths.insert(run.variable ? scene_.daySeconds()
                                            : run.ease.seconds +
                                                  std::abs(double{run.end} - run.begin) / std::max(run.speed, 1e-3F));
            }
        });
    }
    for (const double length : lengths) {
        Box before = body.bounds;
        for (int sample = 1; sample <= kSamples; ++sample) {
            const Box bounds = body.localBounds.transformed(placementOf(body, now + length * sample / kSamples));
            before.add(bounds);
            if (std::exchange(before, bounds).overlaps(box)) {
                return true;
            }
        }
    }
    return false;
}

mat4 placementOf(const Collider& collider, const std::function<mat4(ObjectId)>& placeOf) {
    if (collider.followsObject) {
        return withoutScale(placeOf(collider.object));
    }
    return collider.subworld ? placeOf(collider.subworld) * collider.physical.placement : collider.physical.placement;
}

bool isEnabled(const Collider& collider, const Appearance& appearance) {
    return appearance.isOn(collider.object, Facet::Collider, !collider.physical.disabled);
}

bool isSolid(const Collider& collider, const State& state) {
    return collider.excludeRegion ? state.solid[collider.excludeRegion] && !state.liberties.passesExcludeRegions
                                  : collider.physical.role == Physical::Role::Blocker;
}

} // namespace ageview::world
