#pragma once

#include "render/renderer.h"

namespace ageview::render {

/// All that is round one eye, in pictures that agree where they meet.
class Surroundings {
public:
    static constexpr int kFaces = 6;

    /// The renderer must outlive it. Of the camera only the eye and the heading count.
    Surroundings(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                 const plan::Settings& settings);

    /// As an environment map stores it: looking along -X, +X, +Y, -Y, up or down.
    [[nodiscard]] Image cubeFace(int face, int side) const;

    /// Fills in what one such face covers of an equirectangular picture, whose middle is the camera's heading.
    void addToPanorama(int face, Image& panorama) const;

private:
    [[nodiscard]] plan::Camera cameraOf(int face, float halfWidth) const;

    Renderer& renderer_;
    world::Pose pose_;
    plan::Camera camera_;
    plan::Settings settings_;
};

} // namespace ageview::render
