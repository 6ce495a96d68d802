#pragma once

#include "world/pose.h"

// The rules by which modifiers move an object.
namespace ageview::world {

/// The viewer's axes as the engine has them: across, up, forward.
mat4 frameOf(const Viewpoint& viewpoint);

/// A billboard's local-to-parent once it faces `target`; nothing if that has no single answer.
std::optional<mat4> turnedToFace(const format::ViewFaceModifier& billboard, const mat4& parentToWorld,
                                 const mat4& target);

/// The world transform of the player, camera or listener that a follower copies from.
mat4 leaderFrame(const format::FollowModifier& follower, const Viewpoint& viewpoint);

mat4 following(const mat4& localToWorld, const format::FollowModifier& follower, const mat4& leader);

/// `localToWorld` moved to the point of the path that is nearest to `followed`.
mat4 onPath(mat4 localToWorld, const PathFollower& follower, const mat4& pathToWorld, const vec3& followed);

/// An object's local-to-world, less what its filter keeps from following the parent.
mat4 inParent(const Object& object, const mat4& parentToWorld, const mat4& localToParent);

/// No source says how a bone sways, so it is moved as the tip of a blade of grass would be.
vec2 swayOf(const format::WindBone& bone, const vec3& rest, double seconds);

} // namespace ageview::world
