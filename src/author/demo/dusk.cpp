#include "author/demo/dusk.h"

#include "author/demo/noise.h"

#include <algorithm>

namespace ageview::author::demo {

vec3 towardsSun() {
    return glm::normalize(outwards(glm::radians(136.0F)) + 0.085F * kUp);
}

float sunwardness(const vec3& direction) {
    return saturate(0.5F + 0.5F * glm::dot(direction, towardsSun()));
}

vec3 skyColor(const vec3& direction) {
    const float height = std::max(direction.z, 0.0F);
    const float side = std::pow(sunwardness(direction), 3.0F);
    const vec3 zenith(0.09F, 0.15F, 0.34F);
    const vec3 upper = glm::mix(vec3(0.22F, 0.28F, 0.52F), vec3(0.3F, 0.42F, 0.62F), side);
    const vec3 lower = glm::mix(vec3(0.62F, 0.46F, 0.6F), vec3(0.98F, 0.66F, 0.5F), side);
    const vec3 horizon = glm::mix(kHaze, vec3(1, 0.52F, 0.28F), side);

    vec3 color = glm::mix(upper, zenith, ramp(0.25F, 0.9F, height));
    color = glm::mix(color, lower, std::exp(-std::pow(height / (0.2F + 0.1F * side), 1.6F)));
    color = glm::mix(color, horizon, std::exp(-height / 0.06F));
    const float glow = std::pow(sunwardness(direction), 70.0F);
    return glm::mix(color, vec3(1, 0.86F, 0.55F), 0.85F * glow);
}

} // namespace ageview::author::demo
