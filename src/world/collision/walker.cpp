#include "world/collision/walker.h"

#include "scene/avatar.h"
#include "world/collision/triangle_tree.h"
#include "world/steps.h"

namespace ageview::world {
namespace {

// Height, slope and gravity are the engine's. Its radius is 1.25 and its step 0.4, but its capsule also rides up edges.
constexpr float kRadius = 1;
constexpr float kStepHeight = 1;
constexpr float kSteepestCosine = 0.5736F; // 55°
constexpr float kGravity = 32.174F;
constexpr float kFastestFall = 32.174F;
constexpr float kJumpSpeed = 12;
constexpr float kClimbingSpeed = 4;
constexpr float kSwimmingDepth = 4;
constexpr float kWadingDepth = 3.5F;
constexpr float kSwimmingPace = 0.7F;

Box bodyAt(const vec3& feet) {
    return {feet - vec3(kRadius, kRadius, 0), feet + vec3(kRadius, kRadius, kAvatarHeight)};
}

bool isWalkable(const Triangle& t) {
    return std::abs(unitOr(glm::cross(t[1] - t[0], t[2] - t[0]), vec3(0)).z) >= kSteepestCosine;
}

} // namespace

Box Walker::bounds() const {
    return bodyAt(feet_);
}

vec3 Walker::eye(float share) const {
    return feet_ + (kEyeHeight + eyeLag_) * kUp - (1 - share) * eyeStride_;
}

void Walker::moveTo(CollisionWorld& world, const vec3& feet) {
    const vec3 eye = feet + kEyeHeight * kUp;
    float share = 1;
    for (const CollisionWorld::Face& face : world.facesNear(bodyAt(feet))) {
        share = std::min(share, crossing(eye, feet, face.corners));
    }
    Walker moved(share < 1 ? glm::mix(eye, feet, share) : feet);
    moved.subworld_ = subworld_;
    moved.turnedRadians_ = turnedRadians_;
    *this = moved;
}

void Walker::ride(const CollisionWorld& world) {
    if (const mat4 now = carrier_ ? world.placeOf(carrier_) : carrierToWorld_; now != carrierToWorld_) {
        const mat4 change = now * inverseOrIdentity(carrierToWorld_);
        feet_ = transformPoint(change, feet_);
        turnedRadians_ += std::atan2(change[0].y, change[0].x);
        for (std::size_t i = 0; climb_ && i < climb_->path.size(); ++i) {
            climb_->path[i] = transformPoint(change, climb_->path[i]);
        }
    }
}

void Walker::advance(CollisionWorld& world, vec2 velocity, bool jumps, const std::optional<Pool>& pool) {
    constexpr int kParts = 2;
    ride(world);
    const vec3 before = feet_;
    const float lagBefore = eyeLag_;
    if (jumps && grounded_ && !swimming_) {
        rising_ = kJumpSpeed;
        grounded_ = false;
    }
    for (int part = 0; part < kParts; ++part) {
        if (climb_) {
            climb(world, velocity, kStepSeconds / kParts);
        } else {
            step(world, velocity, pool, kStepSeconds / kParts);
        }
    }
    eyeLag_ = std::abs(eyeLag_) < 0.005F ? 0 : eyeLag_ * std::exp(-14 * kStepSeconds);
    stride_ = glm::distance(feet_, before) < 1e-3F ? vec3(0) : feet_ - before;
    eyeStride_ = stride_ + (eyeLag_ - lagBefore) * kUp;
    carrier_ = grounded_ ? carrier_ : subworld_;
    carrierToWorld_ = carrier_ ? world.placeOf(carrier_) : mat4(1);
}

void Walker::step(CollisionWorld& world, vec2 velocity, const std::optional<Pool>& pool, float seconds) {
    const vec3 before = feet_;
    const float depth = pool ? pool->surface - feet_.z : 0;
    swimming_ = swimming_ ? pool && (!grounded_ || depth >= kWadingDepth) : depth > kSwimmingDepth;
    if (swimming_) {
        rising_ = std::clamp(3 * (depth - kSwimmingDepth), -kWalkingSpeed, kWalkingSpeed);
        velocity = kSwimmingPace * velocity + pool->current;
    } else {
        rising_ = grounded_ ? 0 : std::max(rising_ - kGravity * seconds, -kFastestFall);
    }
    feet_ += vec3(velocity, rising_) * seconds;
    const Faces faces = world.facesNear(bodyAt(feet_).grown(kStepHeight));
    findGround(faces, grounded_ && !swimming_ ? kStepHeight : 0);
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
    // Several rays, so that a crack or the edge of a step is not a hole.
    for (const vec2 offset : {vec2(0), vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
        const vec2 place = vec2(feet_) + 0.5F * kRadius * offset;
        for (const CollisionWorld::Face& face : faces) {
            if (const float share = crossing({place, top}, {place, bottom - 1e-3F}, face.corners);
                share < nearest && isWalkable(face.corners)) {
                nearest = share;
                carrier_ = face.carrier;
            }
        }
    }
    grounded_ = nearest < kInfinity && (rising_ <= 0 || swimming_);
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
                glm::mix(kStepHeight + kRadius, kAvatarHeight - kRadius, static_cast<float>(sphere) / (kSpheres - 1));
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

void Walker::mountLadder(CollisionWorld& world, const std::vector<const Ladder*>& ladders, vec2 direction) {
    bool atAny = false;
    for (const Ladder* ladder : climb_ ? std::vector<const Ladder*>() : ladders) {
        if (ladder->region && !world.touches(ladder->region, feet_)) {
            continue;
        }
        const vec3 here = translationOf(world.placeOf(ladder->object));
        if ((!ladder->region && !bodyAt(here).overlaps(bodyAt(feet_))) || (!ladder->otherEnd && ladder->height == 0)) {
            continue;
        }
        atAny = true;
        const vec3 there =
            ladder->otherEnd ? translationOf(world.placeOf(ladder->otherEnd)) : here + ladder->likelyWay();
        // A short ladder's two regions overlap, and only the one on the walker's own level is meant.
        const bool atThisEnd = std::abs(feet_.z - here.z) < std::abs(feet_.z - there.z);
        const bool anyWay = ladder->facing == vec3(0);
        if (atThisEnd && (anyWay ? !stillAtLadder_ : glm::dot(direction, vec2(ladder->facing)) >= std::cos(kPi / 4))) {
            const vec3 corner = ladder->leadsUp ? vec3(vec2(here), there.z) : vec3(vec2(there), feet_.z);
            climb_ = {{feet_, corner, there}, anyWay ? direction : vec2(ladder->facing)};
            grounded_ = swimming_ = false;
            return;
        }
    }
    stillAtLadder_ = stillAtLadder_ && atAny;
}

void Walker::climb(CollisionWorld& world, vec2 velocity, float seconds) {
    const auto [start, corner, end] = climb_->path;
    const float first = glm::distance(start, corner);
    const float second = glm::distance(corner, end);
    const float done = climb_->done += glm::dot(velocity, climb_->facing) / kWalkingSpeed * kClimbingSpeed * seconds;
    feet_ = done < first ? glm::mix(start, corner, saturate(done / first))
                         : glm::mix(corner, end, saturate((done - first) / second));
    if (done < 0 || done > first + second) {
        moveTo(world, vec3(feet_));
        stillAtLadder_ = true;
    }
}

} // namespace ageview::world
