// The lie of the land. The observatory stands on the origin, and the sea at height 0.
#pragma once

#include "base/geometry.h"

namespace ageview::author::demo {

constexpr float kIslandSide = 300; ///< Of the square that holds it, with its shallows.
constexpr float kTerraceRadius = 25;
constexpr float kTerraceHeight = 20;
constexpr float kFloorHeight = 21.2F;
constexpr float kGalleryHeight = 17; ///< Above the floor.
constexpr vec3 kLiftFoot{9.3F, 0, kFloorHeight};
constexpr float kStairWidth = 7;
constexpr vec3 kJettyEnd{-17, -96, 3};
constexpr vec3 kBeacon{-50, -27, 10};
constexpr float kBeaconRadius = 8;

/// The middle of the stairs, from 0 at the jetty to 1 at the terrace.
vec3 stairsAt(float share);
float distanceToStairs(vec2 place);

float groundHeight(vec2 place);
vec3 groundAt(vec2 place);
vec3 groundNormal(vec2 place);

/// How far, from 0 to 1, each covers the rock. Sand lies over turf.
float turfAt(vec2 place);
float sandAt(vec2 place);

/// Whether masonry covers the ground within this margin.
bool isBuiltOn(vec2 place, float margin);

} // namespace ageview::author::demo
