#include "export/bake/blending.h"

#include <glm/gtc/color_space.hpp>

namespace ageview::exports {
namespace {

using scene::BlendFactor;

vec3 colorAfter(scene::ColorOp op, const vec3& running, const vec3& texel, float storedAlpha, const vec3& lit) {
    using enum scene::ColorOp;
    switch (op) {
    case Keep: break;
    case Texel: return texel;
    case Lit: return lit;
    case TexelTimesLit: return texel * lit;
    case TexelTimesUnlit: return texel * (1.0F - lit);
    case TimesLit: return running * lit;
    case Add: return running + texel;
    case Multiply: return running * texel;
    case AddSigned: return running + texel - 0.5F;
    case AddSigned2X: return 2.0F * (running + texel - 0.5F);
    case Dot3: return vec3(4 * glm::dot(running - 0.5F, texel - 0.5F));
    case Mix: return glm::mix(running, texel, storedAlpha);
    case AddRemainder: return texel + (1 - storedAlpha) * running;
    case AddShare: return texel + storedAlpha * running;
    }
    return running;
}

float alphaAfter(scene::AlphaOp op, float running, float texel, float lit) {
    using enum scene::AlphaOp;
    switch (op) {
    case Keep: break;
    case Texel: return texel;
    case Lit: return lit;
    case TexelTimesLit: return texel * lit;
    case TimesLit: return running * lit;
    case Add: return running + texel;
    case Multiply: return running * texel;
    }
    return running;
}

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

vec4 afterStage(const scene::StageProgram& stage, const vec4& running, const vec4& texel, const vec4& lit) {
    const vec3 color = stage.invertColor ? 1.0F - vec3(texel) : vec3(texel);
    const float alpha = stage.invertAlpha ? 1 - texel.a : texel.a;
    return glm::clamp(
        vec4(colorAfter(stage.color, running, color, texel.a, lit), alphaAfter(stage.alpha, running.a, alpha, lit.a)),
        0.0F, 1.0F);
}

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
    if (blend.opaque()) {
        return fragment;
    }
    if (covers(blend)) {
        const float alpha = blend.destination == BlendFactor::Alpha ? 1 - fragment.a : fragment.a;
        const float premultiplied = blend.source == BlendFactor::One ? std::max(alpha, 1e-3F) : 1;
        return {glm::min(vec3(fragment) / premultiplied, 1.0F), alpha};
    }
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
