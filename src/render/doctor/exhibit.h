#pragma once

#include "plan/camera.h"
#include "scene/scene.h"

namespace ageview::render {

/// A small scene whose right colours follow from the engine's rules.
struct Exhibit {
    struct Probe {
        vec2 place; ///< In the picture, from 0 at its top left to 1.
        glm::ivec3 color;
        int tolerance = 3;
    };

    std::string name;
    scene::Scene scene;
    std::vector<Probe> probes;
    plan::Camera camera;
    bool needsMsaa = false;
    bool needsAnisotropy = false;
};

/// Each is to be drawn on a square of this side.
constexpr int kExhibitSide = 64;

} // namespace ageview::render
