#pragma once

#include "scene/scene.h"

namespace ageview::test {

/// Throws std::logic_error if the scene breaks a promise that later layers rely on.
void checkInvariants(const scene::Scene& scene);

} // namespace ageview::test
