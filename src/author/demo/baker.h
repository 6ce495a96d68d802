#pragma once

#include "author/demo/occluders.h"
#include "base/image.h"

#include <functional>

namespace ageview::author::demo {

struct Lamp {
    vec3 position;
    vec3 color;
    float reach; ///< In feet.
};

struct SurfacePoint {
    vec3 position;
    vec3 normal;
};

/// Traces rays to find the light that falls on a surface from the sun, the sky and the lamps.
class Baker {
public:
    Baker(std::vector<Triangle> triangles, std::vector<Lamp> lamps);

    /// As a colour to multiply a texture by. `twist`, from 0 to 1, turns the pattern of rays.
    [[nodiscard]] vec3 lightAt(const SurfacePoint& point, int rays = 32, float twist = 0) const;

    /// The light of a surface that is laid out over (u, v) in 0..1.
    [[nodiscard]] Image lightmap(int side, const std::function<SurfacePoint(vec2)>& pointAt) const;

private:
    [[nodiscard]] vec3 sunlight(const SurfacePoint& point, int rays, float twist) const;
    [[nodiscard]] vec3 skylight(const SurfacePoint& point, int rays, float twist) const;
    [[nodiscard]] vec3 lamplight(const SurfacePoint& point, float twist) const;

    Occluders occluders_;
    std::vector<Lamp> lamps_;
};

} // namespace ageview::author::demo
