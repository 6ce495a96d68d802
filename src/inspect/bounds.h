// Where things are in the world.
#pragma once

#include "inspect/subject.h"
#include "world/pose.h"

namespace ageview::inspect {

Box colliderBounds(const world::Pose& pose, scene::ColliderId id);

/// Of its geometry, or else of its collider. Empty if it has neither.
Box boundsOf(const world::Pose& pose, const Subject& subject);

/// The object that a record belongs to, such as a modifier's or a sound's; or none.
scene::ObjectId objectBehind(const scene::Scene& scene, format::RecordId record);

/// Where nearly all of the shown detail is, with the link-in points: the island, and not the sea around it.
Box mainBounds(const world::Pose& pose);

} // namespace ageview::inspect
