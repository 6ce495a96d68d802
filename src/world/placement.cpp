#include "world/placement.h"

#include "scene/animation/curves.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::world {
namespace {

using format::FollowModifier;
using format::ViewFaceModifier;

/// Bit i of `axes` copies component i of the translation.
mat4 copyParts(mat4 target, const mat4& source, bool rotation, unsigned axes) {
    for (int i = 0; i < 3; ++i) {
        if (rotation) {
            target[i] = source[i];
        }
        if (axes & (1U << i)) {
            target[3][i] = source[3][i];
        }
    }
    return target;
}

/// The share of the path's time at which it is nearest to a point, or farthest.
float searchPath(const PathFollower& follower, const mat4& pathToWorld, const vec3& point) {
    const std::vector<vec3>& points = follower.points;
    float best = kInfinity;
    float place = 0;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const vec3 start = transformPoint(pathToWorld, points[i]);
        const vec3 step = transformPoint(pathToWorld, points[i + 1]) - start;
        const float along = saturate(glm::dot(point - start, step) / glm::dot(step, step));
        if (const float score = glm::distance(start + along * step, point) *
                                (follower.settings->path.flags & format::AnimPath::kFarthest ? -1.0F : 1.0F);
            score < best) {
            best = score;
            place = static_cast<float>(i) + along;
        }
    }
    return place / static_cast<float>(points.size() - 1);
}

} // namespace

mat4 onPath(mat4 localToWorld, const PathFollower& follower, const mat4& pathToWorld, const vec3& followed) {
    using enum format::LineFollowModifier::Flag;
    const format::LineFollowModifier& settings = *follower.settings;
    const auto nearest = [&](const vec3& point) {
        return pathToWorld * transformAt(*follower.path,
                                         settings.path.seconds * searchPath(follower, pathToWorld, point),
                                         settings.path.rest);
    };
    const mat4 found = nearest(followed);
    const vec3 away = followed - translationOf(found);
    const float feet = settings.flags & OffsetAngle
                           ? std::min(glm::length(away) * std::tan(settings.offset),
                                      settings.flags & LimitsOffset ? settings.offsetLimit : kInfinity)
                           : settings.offset;
    const vec3 position = translationOf(found) + feet * glm::cross(kUp, unitOr(away, vec3(0)));
    localToWorld = settings.flags & WholeMatrix ? found : localToWorld;
    localToWorld[3] = settings.flags & BackOntoPath ? nearest(position)[3] : vec4(position, 1);
    return localToWorld;
}

mat4 frameOf(const Viewpoint& viewpoint) {
    return {vec4(viewpoint.right(), 0), vec4(viewpoint.up, 0), vec4(viewpoint.forward, 0), vec4(viewpoint.eye, 1)};
}

std::optional<mat4> turnedToFace(const ViewFaceModifier& billboard, const mat4& parentToWorld, const mat4& target) {
    using enum ViewFaceModifier::Flag;
    const std::uint32_t flags = billboard.modifier.flags.first();
    vec3 point = translationOf(target);
    if (flags & Offset) {
        point += flags & OffsetLocal ? mat3(target) * billboard.offset : billboard.offset;
    }
    const vec3 local = transformPoint(inverseOrIdentity(parentToWorld * billboard.restLocalToParent), point);

    // Tumbling starts from the last frame's Y. Starting from Y itself keeps a picture free of history.
    const vec3 reference = flags & PivotFace ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec3 z = unitOr(-local, vec3(0));
    const vec3 x = unitOr(glm::cross(reference, z), vec3(0));
    if (x == vec3(0) || (flags & (PivotFace | PivotFavorY | PivotY | PivotTumble)) == 0) {
        return std::nullopt;
    }
    vec3 y = glm::cross(z, x);
    if ((flags & (PivotFace | PivotFavorY | PivotY)) == PivotY) {
        y = reference;
        z = glm::cross(x, y);
    }
    return glm::scale(billboard.restLocalToParent, flags & Scale ? billboard.scale : vec3(1)) * mat4(mat3(x, y, z));
}

mat4 leaderFrame(const FollowModifier& follower, const Viewpoint& viewpoint) {
    if (follower.leader == FollowModifier::Leader::Camera) {
        return frameOf(viewpoint);
    }
    if (follower.leader == FollowModifier::Leader::Listener) {
        return glm::translate(mat4(1), viewpoint.eye);
    }
    const vec3 back = -unitOr(viewpoint.forward * vec3(1, 1, 0), {0, 1, 0});
    return {vec4(glm::cross(back, kUp), 0), vec4(back, 0), vec4(kUp, 0), vec4(viewpoint.eye - kEyeHeight * kUp, 1)};
}

mat4 following(const mat4& localToWorld, const FollowModifier& follower, const mat4& leader) {
    return copyParts(localToWorld, leader, (follower.parts & FollowModifier::kRotation) != 0,
                     follower.parts / FollowModifier::kPositionX);
}

mat4 inParent(const Object& object, const mat4& parentToWorld, const mat4& localToParent) {
    const format::TransformFilter* filter = object.parent ? object.filter : nullptr;
    if (!filter) {
        return parentToWorld * localToParent;
    }
    return copyParts(parentToWorld * localToParent, filter->restParentToWorld * localToParent,
                     (filter->parts & format::TransformFilter::kRotation) != 0,
                     filter->parts / format::TransformFilter::kTranslationX);
}

vec2 swayOf(const format::WindBone& bone, const vec3& rest, double seconds) {
    vec2 sway(0);
    for (const format::WindBone::Wave& wave : bone.waves) {
        const float turns = glm::dot(wave.direction, vec2(rest)) + static_cast<float>(glm::fract(wave.speed * seconds));
        sway -= wave.displacement * std::sin(2 * kPi * turns);
    }
    return sway;
}

} // namespace ageview::world
