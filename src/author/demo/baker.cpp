#include "author/demo/baker.h"

#include "author/demo/dusk.h"
#include "author/demo/noise.h"
#include "author/texture_encoder.h"

namespace ageview::author::demo {
namespace {

constexpr float kFar = 300;
constexpr float kGamma = 2;

/// One of `count` points that are spread evenly over the unit disc.
vec2 discPoint(int number, int count, float twist) {
    constexpr float kGoldenAngle = 2.39996F;
    const auto i = static_cast<float>(number);
    return std::sqrt((i + 0.5F) / static_cast<float>(count)) * vec2(outwards(i * kGoldenAngle + 2 * kPi * twist));
}

mat3 frameAround(const vec3& z) {
    const vec3 x = unitOr(glm::cross(kUp, z), {1, 0, 0});
    return {x, glm::cross(z, x), z};
}

Image blurred(const Image& image) {
    Image result(image.size);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            glm::ivec4 sum(4);
            for (int i = 0; i < 9; ++i) {
                const Extent near = glm::clamp(Extent(x + i % 3 - 1, y + i / 3 - 1), Extent(0), image.size - 1);
                sum += image.at(near.x, near.y);
            }
            result.at(x, y) = sum / 9;
        }
    }
    return result;
}

} // namespace

Baker::Baker(std::vector<Triangle> triangles, std::vector<Lamp> lamps)
    : occluders_(std::move(triangles)), lamps_(std::move(lamps)) {}

vec3 Baker::sunlight(const SurfacePoint& point, int rays, float twist) const {
    // Higher and wider than the disc in the sky, or level ground would get no sun and shadows no soft edge.
    constexpr float kSpread = 0.09F;
    const mat3 frame = frameAround(glm::normalize(towardsSun() + 0.2F * kUp));
    float sum = 0;
    for (int i = 0; i < rays; ++i) {
        const vec3 direction = frame * vec3(kSpread * discPoint(i, rays, twist), 1);
        const float facing = glm::dot(direction, point.normal);
        sum += facing > 0 && !occluders_.block(point.position, point.position + kFar * direction) ? facing : 0;
    }
    return vec3(4.2F, 1.55F, 0.42F) * sum / static_cast<float>(rays);
}

vec3 Baker::skylight(const SurfacePoint& point, int rays, float twist) const {
    // What is hit further off than this counts as lit, and sends some light back.
    constexpr float kCreviceFeet = 3;
    constexpr vec3 kBounce{0.085F, 0.07F, 0.075F};
    const mat3 frame = frameAround(point.normal);
    vec3 sum(0);
    for (int i = 0; i < rays; ++i) {
        const vec2 across = discPoint(i, rays, twist);
        const vec3 direction = frame * vec3(across, std::sqrt(1 - glm::dot(across, across)));
        if (direction.z > -0.1F && !occluders_.block(point.position, point.position + kFar * direction)) {
            const vec3 color = skyColor(direction);
            sum += 1.35F * color * color + vec3(0.1F, 0.1F, 0.1F);
        } else if (!occluders_.block(point.position, point.position + kCreviceFeet * direction)) {
            sum += kBounce;
        }
    }
    return sum / static_cast<float>(rays);
}

vec3 Baker::lamplight(const SurfacePoint& point, float twist) const {
    constexpr int kRays = 3;
    constexpr float kLampRadius = 0.5F;
    vec3 sum(0);
    for (const Lamp& lamp : lamps_) {
        const float share = glm::distance(lamp.position, point.position) / lamp.reach;
        const vec3 direction = unitOr(lamp.position - point.position, kUp);
        const float facing = 0.15F + 0.85F * glm::dot(direction, point.normal);
        for (int i = 0; i < kRays && share < 1 && facing > 0; ++i) {
            const vec3 offset = frameAround(direction) * vec3(kLampRadius * discPoint(i, kRays, twist), 0);
            if (!occluders_.block(point.position, lamp.position + offset)) {
                sum += lamp.color * facing * ramp(1, 0.5F, share) / (1 + 22 * share * share) / float{kRays};
            }
        }
    }
    return sum;
}

vec3 Baker::lightAt(const SurfacePoint& point, int rays, float twist) const {
    const SurfacePoint lifted{point.position + 0.08F * point.normal, point.normal};
    const vec3 light = sunlight(lifted, rays / 4, twist) + skylight(lifted, rays, twist) + lamplight(lifted, twist);
    // Like film, it nears white without reaching it.
    return glm::pow(1.0F - glm::exp(-1.25F * light), vec3(1 / kGamma));
}

Image Baker::lightmap(int side, const std::function<SurfacePoint(vec2)>& pointAt) const {
    return blurred(paint(Extent(side), [&](vec2 uv) {
        // Each texel of a 3x3 block turns its few rays differently, and the blur gathers all nine.
        const Extent place = Extent(uv * static_cast<float>(side)) % 3;
        return vec4(lightAt(pointAt(uv), 8, static_cast<float>(3 * place.y + place.x) / 9), 1);
    }));
}

} // namespace ageview::author::demo
