#include "export/bake/metal.h"

namespace ageview::exports {
namespace {

bool reflects(const Lookup& lookup) {
    return lookup.source == Lookup::kReflected;
}

/// In grey surroundings.
vec3 lookAmid(const Stack& stack, float brightness) {
    return stack.look(
        [](const LitPass& pass) { return pass.fullLight; },
        [&](const Lookup& lookup) { return reflects(lookup) ? vec4(vec3(brightness), lookup.texel.a) : lookup.texel; });
}

} // namespace

bool isMetal(const Stack& stack) {
    constexpr float kLeastShare = 0.4F;
    const auto lookups = stack.lookups();
    if (!covers(stack.state().blend) || std::ranges::none_of(lookups, [](const Lookup* l) { return reflects(*l); })) {
        return false;
    }
    const vec3 bright = lookAmid(stack, 1);
    return maxComponent(bright - lookAmid(stack, 0)) > kLeastShare * maxComponent(bright);
}

Stack metalColorOf(Stack stack) {
    if (std::ranges::any_of(stack.lookups(), &Lookup::isAffine)) {
        stack.remove(reflects);
        return stack;
    }
    // Dim surroundings, since bright ones would bleach the hue.
    const vec3 hue = lookAmid(stack, 0.25F);
    const vec3 color = hue / std::max(maxComponent(hue), 1e-3F) * maxComponent(lookAmid(stack, 1));
    stack.passes.resize(1);
    LitPass& pass = stack.passes.front();
    pass.lookups.clear();
    pass.state.closingMultiply = false;
    pass.fullLight = {color, pass.fullLight.a};
    for (vec4& lit : pass.lit) {
        lit = {color, lit.a};
    }
    return stack;
}

void makeMetal(Finish& finish, const vec3& glow, const Stack& color) {
    constexpr float kGlowShare = 0.6F;
    const bool textured = std::ranges::any_of(color.lookups(), &Lookup::isAffine);
    const vec3 texel = textured ? glm::max(toLinear(color.typicalLook()), 1e-3F) : vec3(1);
    finish.lit = true;
    finish.metallic = 1;
    finish.roughness = 0.2F;
    // In steps, so that spans in much the same light share a material.
    finish.emission = toLinear(glm::round(16.0F * toSrgb(kGlowShare * toLinear(glow) / texel)) / 16.0F);
}

} // namespace ageview::exports
