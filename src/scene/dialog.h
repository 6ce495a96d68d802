#pragma once

#include "format/records/gui.h"
#include "scene/ids.h"

namespace ageview::scene {

/// A page that is drawn over the world, through a camera of its own.
struct Dialog {
    Origin origin;
    const format::PostEffect* camera = nullptr;
    mat4 worldToEye{1}; ///< -Z is forward.

    /// The tangent of half the vertical angle.
    [[nodiscard]] float slope() const {
        return std::tan(glm::radians(std::clamp(camera->fovDegrees.y, 1.0F, 179.0F)) / 2);
    }
};

} // namespace ageview::scene
