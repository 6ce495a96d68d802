// The ways out of an age, and into it.
#pragma once

#include "scene/scene.h"

namespace ageview::scene {

/// The links among a responder's commands, or that of a linking book's script.
std::vector<Link> linksOf(const Scene& scene, RecordId record);

/// Every place that the age can link to, whatever leads to that, with the first record that does.
std::map<Link, RecordId> exitsOf(const Scene& scene);

/// The link-in point of exactly that name, or else the first whose name contains it. None if there is neither.
ObjectId findSpawnPoint(const Scene& scene, std::string_view name);

/// Where a link to that name arrives: there, or else at `LinkInPointDefault`, or else at any link-in point.
ObjectId arrivalSpawnPoint(const Scene& scene, std::string_view name = {});

/// Where Myst V's point-and-click travel starts, facing its next point, for an age with no link-in point.
std::optional<mat4> firstTravelPoint(const Scene& scene);

} // namespace ageview::scene
