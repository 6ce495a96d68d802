// The operations of a texture stage, as in shaders/stages.glsl. They are inline because every baked texel runs them.
#pragma once

#include "base/geometry.h"
#include "scene/pass.h"

namespace ageview::exports {

inline vec3 colorAfter(scene::ColorOp op, const vec3& running, const vec3& texel, float storedAlpha, const vec3& lit) {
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

inline float alphaAfter(scene::AlphaOp op, float running, float texel, float lit) {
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

/// The running colour and alpha after one stage, given its texel and the lit vertex colour.
inline vec4 afterStage(const scene::StageProgram& stage, const vec4& running, const vec4& texel, const vec4& lit) {
    const vec3 color = stage.invertColor ? 1.0F - vec3(texel) : vec3(texel);
    const float alpha = stage.invertAlpha ? 1 - texel.a : texel.a;
    return glm::clamp(
        vec4(colorAfter(stage.color, running, color, texel.a, lit), alphaAfter(stage.alpha, running.a, alpha, lit.a)),
        0.0F, 1.0F);
}

} // namespace ageview::exports
