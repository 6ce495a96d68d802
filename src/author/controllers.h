// Key frames, made as Myst Online has them and then fitted to a version.
#pragma once

#include "format/records/controllers.h"

namespace ageview::author {

/// Controllers with these values at even steps from 0 to `seconds`.
format::Controller scalarKeys(float seconds, const std::vector<float>& values);
format::Controller pointKeys(float seconds, const std::vector<vec3>& values);
format::Controller rotationKeys(float seconds, const std::vector<glm::quat>& values);
format::Controller matrixKeys(float seconds, const std::vector<mat4>& values);

format::Controller triple(format::Controller first, format::Controller second = {}, format::Controller third = {});

/// The same keys in the classes that a version has.
format::Controller fittedTo(format::Game game, format::Controller controller);

} // namespace ageview::author
