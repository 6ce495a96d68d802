#include "export/bake/blending.h"

#include <glm/gtc/color_space.hpp>

namespace ageview::exports {
namespace {

using scene::BlendFactor;

vec3 weightOf(BlendFactor factor, const vec4& fragment, const vec3& beneath) {
    switch (factor) {
    case BlendFactor::Zero: return vec3(0);
    case BlendFactor::One: break;
    case BlendFactor::Alpha: return vec3(fragment.a);
    case BlendFactor::InverseAlpha: return vec3(1 - fragment.a);
    case BlendFactor::Source: return fragment;
    case BlendFactor::InverseSource: return 1.0F - vec3(fragment);
    case BlendFactor::Destination: return beneath;
    }
    return vec3(1);
}

} // namespace

vec3 afterBlend(const scene::Blend& blend, const vec4& fragment, const vec3& beneath) {
    const vec3 source = vec3(fragment) * weightOf(blend.source, fragment, beneath);
    const vec3 destination = beneath * weightOf(blend.destination, fragment, beneath);
    return glm::clamp(blend.equation == scene::BlendEquation::Add        ? source + destination
                      : blend.equation == scene::BlendEquation::Subtract ? source - destination
                                                                         : destination - source,
                      0.0F, 1.0F);
}

bool covers(const scene::Blend& blend) {
    return blend.opaque() ||
           (blend.equation == scene::BlendEquation::Add &&
            (blend.destination == BlendFactor::InverseAlpha || blend.destination == BlendFactor::Alpha));
}

bool multiplies(const scene::Blend& blend) {
    return blend.source == BlendFactor::Zero || blend.source == BlendFactor::Destination;
}

vec4 nearestLook(const scene::Blend& blend, const vec4& fragment, float backdrop) {
    if (covers(blend)) {
        const float alpha = blend.destination == BlendFactor::Alpha ? 1 - fragment.a : fragment.a;
        const float premultiplied = blend.source == BlendFactor::One ? std::max(alpha, 1e-3F) : 1;
        return {glm::min(vec3(fragment) / premultiplied, 1.0F), alpha};
    }
    // A share of the light is the same over any grey but a dark one, where sRGB is no longer a power.
    backdrop = multiplies(blend) ? 0.5F : backdrop;
    const vec3 beneath = toLinear(vec3(backdrop));
    const vec3 change = toLinear(afterBlend(blend, fragment, vec3(backdrop))) - beneath;
    const float alpha = maxComponent(glm::max(change / (1.0F - beneath), -change / beneath));
    // Filtering spreads the colour of clear texels, so they get that of the faintest.
    constexpr float kClear = 1e-4F;
    return alpha < kClear ? vec4(vec3(blend.destination == BlendFactor::One ? 1 : 0), 0)
                          : vec4(toSrgb(beneath + change / alpha), std::min(alpha, 1.0F));
}

vec3 toLinear(const vec3& srgb) {
    return glm::convertSRGBToLinear(glm::clamp(srgb, 0.0F, 1.0F));
}

vec3 toSrgb(const vec3& linear) {
    return glm::convertLinearToSRGB(linear);
}

} // namespace ageview::exports
