#pragma once

#include "scene/pose.h"

// The rules by which modifiers move an object.
namespace ageview::scene {

/// The viewer's axes as the engine has them: across, up, forward.
mat4 frameOf(const Viewer& viewer);

/// A billboard's local-to-parent once it faces `target`; nothing if that has no single answer.
std::optional<mat4> turnedToFace(const format::ViewFaceModifier& billboard, const mat4& parentToWorld,
                                 const mat4& target);

/// The world transform of the player, camera or listener that a follower copies from.
mat4 leaderFrame(const format::FollowModifier& follower, const Viewer& viewer);

mat4 following(const mat4& localToWorld, const format::FollowModifier& follower, const mat4& leader);

/// `localToWorld` moved to the point of the path that is nearest to `followed`.
mat4 onPath(mat4 localToWorld, const PathFollower& follower, const mat4& pathToWorld, const vec3& followed);

/// `localToWorld` with the filtered parts taken from `rest`.
mat4 withPartsOf(const mat4& localToWorld, const mat4& rest, const format::TransformFilter& filter);

} // namespace ageview::scene
