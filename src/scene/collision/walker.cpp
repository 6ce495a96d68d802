#include "scene/collision/walker.h"

namespace ageview::scene {
namespace {

// Height, slope and gravity are the engine's. Its radius is 1.25 and its step 0.4, but its capsule also rides up edges.
constexpr float kRadius = 1;
constexpr float kHeight = 5.8F;
constexpr float kStepHeight = 1;
constexpr float kSteepestCosine = 0.5736F; // 55°
constexpr float kGravity = 32.174F;
constexpr float kFastestFall = 32.174F;
constexpr float kJumpSpeed = 12;
constexpr float kClimbingSpeed = 4;
constexpr float kLongestStepSeconds = 1.0F / 120;
constexpr float kFallLimit = 60;

Box bodyAt(const vec3& feet) {
    return {feet - vec3(kRadius, kRadius, 0), feet + vec3(kRadius, kRadius, kHeight)};
}

bool isWalkable(const Triangle& t) {
    return std::abs(unitOr(glm::cross(t[1] - t[0], t[2] - t[0]), vec3(0)).z) >= kSteepestCosine;
}

Box regionOf(const Ladder& ladder, const Pose& pose) {
    if (!ladder.region) {
        return bodyAt(translationOf(pose.objects[ladder.object]));
    }
    const Collider& collider = pose.scene().colliders[ladder.region];
    const Physical& physical = collider.physical;
    Box local =
        physical.points.empty() ? Box{physical.center - physical.halfSize, physical.center + physical.halfSize} : Box();
    for (const vec3& point : physical.points) {
        local.add(point);
    }
    return isEnabled(collider, pose) ? local.transformed(placementOf(collider, pose)) : Box();
}

} // namespace

Walker::Walker(const Pose& pose, const vec3& eye, const vec3& home) : world_(pose), home_(home) {
    moveTo(eye);
}

void Walker::moveTo(const vec3& eye) {
    const vec3 below = eye - kEyeHeight * kUp;
    float share = 1;
    for (const CollisionWorld::Face& face : world_.facesNear(bodyAt(below))) {
        share = std::min(share, crossing(eye, below, face.corners));
    }
    feet_ = glm::mix(eye, below, share);
    rising_ = eyeLag_ = 0;
    stuck_ = kInfinity;
    grounded_ = false;
    groundBody_.reset();
    climb_.reset();
}

void Walker::advance(const Pose& pose, vec2 velocity, bool jump, float seconds) {
    const mat4 groundBefore = groundBody_ ? world_.bodyToWorld(*groundBody_) : mat4(1);
    world_.update(pose);
    if (groundBody_ && world_.bodyToWorld(*groundBody_) != groundBefore) {
        feet_ = transformPoint(world_.bodyToWorld(*groundBody_) * inverseOrIdentity(groundBefore), feet_);
    }
    if (jump && grounded_) {
        rising_ = kJumpSpeed;
        grounded_ = false;
    }
    if (!climb_ && velocity != vec2(0)) {
        mountLadder(pose, glm::normalize(velocity));
    }

    const float steps = std::ceil(seconds / kLongestStepSeconds);
    for (int i = 0; i < static_cast<int>(steps); ++i) {
        if (climb_) {
            climb(velocity, seconds / steps);
        } else {
            step(velocity, seconds / steps);
        }
    }
    eyeLag_ = std::abs(eyeLag_) < 0.005F ? 0 : eyeLag_ * std::exp(-14 * seconds);
    if (feet_.z < std::min(world_.bounds().min.z, home_.z) - kFallLimit || !isFinite(feet_)) {
        ++falls_;
        moveTo(home_ + kEyeHeight * kUp);
    }
}

void Walker::step(vec2 velocity, float seconds) {
    const vec3 before = feet_;
    rising_ = grounded_ ? 0 : std::max(rising_ - kGravity * seconds, -kFastestFall);
    feet_ += vec3(velocity, rising_) * seconds;
    const Faces faces = world_.facesNear(bodyAt(feet_).grown(kStepHeight));
    findGround(faces, grounded_ ? kStepHeight : 0);
    const float stuck = pushOut(faces);
    // Walls that close in from both sides cannot push it out. It stays where it was, and may jump from there.
    if (stuck > 0.2F * kRadius && stuck > stuck_) {
        feet_ = before;
        grounded_ = rising_ <= 0;
        rising_ = 0;
    } else {
        stuck_ = stuck;
    }
    if (grounded_ && rising_ == 0) {
        eyeLag_ = std::clamp(eyeLag_ + before.z - feet_.z, -kStepHeight, kStepHeight);
    }
}

void Walker::findGround(const Faces& faces, float reachDown) {
    const float top = feet_.z + kStepHeight;
    const float bottom = feet_.z - reachDown;
    float nearest = kInfinity;
    groundBody_.reset();
    // Several rays, so that a crack or the edge of a step is not a hole.
    for (const vec2 offset : {vec2(0), vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
        const vec2 place = vec2(feet_) + 0.5F * kRadius * offset;
        for (const CollisionWorld::Face& face : faces) {
            if (const float share = crossing({place, top}, {place, bottom - 1e-3F}, face.corners);
                share < nearest && isWalkable(face.corners)) {
                nearest = share;
                groundBody_ = face.body;
            }
        }
    }
    grounded_ = groundBody_ && rising_ <= 0;
    if (grounded_) {
        feet_.z = glm::mix(top, bottom - 1e-3F, nearest);
    }
}

float Walker::pushOut(const Faces& faces) {
    constexpr int kSpheres = 4;
    float deepest = 0;
    for (int round = 0; round < 4 && (round == 0 || deepest > 1e-3F); ++round) {
        deepest = 0;
        for (int sphere = 0; sphere < kSpheres; ++sphere) {
            const float height =
                glm::mix(kStepHeight + kRadius, kHeight - kRadius, static_cast<float>(sphere) / (kSpheres - 1));
            for (const CollisionWorld::Face& face : faces) {
                const vec3 center = feet_ + height * kUp;
                const vec3 away = center - nearestPoint(face.corners, center);
                const float depth = kRadius - glm::length(away);
                if (!(depth > 0)) {
                    continue;
                }
                deepest = std::max(deepest, depth);
                // On the ground a push is level, or walking into a steep slope would climb it.
                const vec3 normal = unitOr(away, kUp);
                feet_ += depth * (grounded_ ? unitOr(normal * vec3(1, 1, 0), vec3(0)) : normal);
                rising_ = normal.z < -kSteepestCosine ? std::min(rising_, 0.0F) : rising_;
            }
        }
    }
    return deepest;
}

void Walker::mountLadder(const Pose& pose, vec2 direction) {
    for (const Ladder& ladder : pose.scene().ladders) {
        const vec3 here = translationOf(pose.objects[ladder.object]);
        const vec3 there = ladder.otherEnd ? translationOf(pose.objects[ladder.otherEnd]) : here + ladder.likelyWay();
        // A short ladder's two regions overlap, and only the one on the walker's own level is meant.
        const bool atThisEnd = std::abs(feet_.z - here.z) < std::abs(feet_.z - there.z);
        if (atThisEnd && glm::dot(direction, vec2(ladder.facing)) >= std::cos(kPi / 4) &&
            regionOf(ladder, pose).overlaps(bodyAt(feet_))) {
            const vec3 corner = ladder.leadsUp ? vec3(vec2(here), there.z) : vec3(vec2(there), feet_.z);
            climb_ = {{feet_, corner, there}, ladder.facing};
            grounded_ = false;
            groundBody_.reset();
            return;
        }
    }
}

void Walker::climb(vec2 velocity, float seconds) {
    const auto [start, corner, end] = climb_->path;
    const float first = glm::distance(start, corner);
    const float second = glm::distance(corner, end);
    const float done = climb_->done += glm::dot(velocity, climb_->facing) / kWalkingSpeed * kClimbingSpeed * seconds;
    feet_ = done < first ? glm::mix(start, corner, saturate(done / first))
                         : glm::mix(corner, end, saturate((done - first) / second));
    if (done < 0 || done > first + second) {
        moveTo(feet_ + kEyeHeight * kUp);
    }
}

} // namespace ageview::scene
