// Stored controllers and clocks to those that are evaluated.
#pragma once

#include "format/records/animations.h"
#include "format/records/layer_animations.h"
#include "scene/animation/curve.h"

namespace ageview::scene {

Curve curveOf(const format::Controller& controller, format::Game game);
Track trackOf(const format::Track& track, format::Game game);
Clock clockOf(const format::Animation& animation);
Clock clockOf(const format::TimeConvert& clock, format::Class layerType);

} // namespace ageview::scene
