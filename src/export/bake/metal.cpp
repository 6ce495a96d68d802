#include "export/bake/metal.h"

#include "export/bake/sampling.h"

namespace ageview::exports {
namespace {

/// In grey surroundings.
vec3 lookAmid(const Stack& stack, float brightness) {
    return stack.look([](const LitPass& pass) { return pass.fullLight; },
                      [&](const Lookup& lookup) {
                          return lookup.reflects() ? vec4(vec3(brightness), lookup.texel.a) : lookup.texel;
                      });
}

/// What a lookup reflects on average at a height above the horizon, given as the angle's sine.
vec4 reflectedAt(const Lookup& lookup, float height, const scene::Scene& scene, TextureCache& textures) {
    const scene::Texture& texture = scene.textures[lookup.stage.texture];
    if (texture.rendered() || !texture.isCube()) {
        return {vec3(glm::dot(vec3(lookup.texel), vec3(1.0F / 3)) * (1 + 0.6F * height)), lookup.texel.a};
    }
    // The four sides come first, upright, and then the top and the bottom.
    constexpr int kSteps = 8;
    const float slope = height / std::sqrt(std::max(1 - height * height, 1e-6F));
    vec4 sum(0);
    for (int step = 0; step < 4 * kSteps; ++step) {
        const float across = (static_cast<float>(step % kSteps) + 0.5F) / kSteps;
        const float angle = kPi / 2 * static_cast<float>(step) / kSteps;
        const bool side = std::abs(slope) < 1;
        const vec2 uv =
            side ? vec2(across, 0.5F - slope / 2) : 0.5F + vec2(std::cos(angle), std::sin(angle)) / (2 * slope);
        sum += sample(*textures.image(lookup.stage.texture, static_cast<float>(lookup.size.x) / 32,
                                      side        ? step / kSteps
                                      : slope > 0 ? 4
                                                  : 5),
                      uv, glm::bvec2(true));
    }
    return sum / (4.0F * kSteps);
}

/// How much of the full light its vertices get, in steps, so that spans in much the same light share a material.
float shareOfLight(const Stack& stack) {
    const LitPass& pass = stack.passes.back();
    float sum = 0;
    for (const vec4& lit : pass.lit) {
        sum += saturate(maxComponent(lit) / maxComponent(pass.fullLight));
    }
    return std::ceil(4 * sum / static_cast<float>(pass.lit.size())) / 4;
}

/// Its look from the side, from where it faces up to where it faces down.
Picture sheenOf(const Stack& stack, const scene::Scene& scene, TextureCache& textures) {
    constexpr int kRows = 64;
    Image image({1, kRows});
    Picture picture{.clamps = glm::bvec2(true),
                    .source = Lookup::kFromNormal,
                    .matrix = {vec4(0), vec4(0), vec4(0, -0.5F, 0, 0), vec4(0.5F, 0.5F, 0, 1)}};
    for (int row = 0; row < kRows; ++row) {
        // A reflection turns twice as far as the normal. At the very top and bottom that is seen only at the rim.
        const float facing = 1 - 2 * (static_cast<float>(row) + 0.5F) / kRows;
        const float height = std::sin(std::clamp(2 * std::asin(facing), -kPi / 2, kPi / 2));
        const vec3 look = stack.lookInFullLight([&](const Lookup& lookup) {
            return lookup.reflects() ? reflectedAt(lookup, height, scene, textures) : lookup.texel;
        });
        image.at(0, row) = toRgba({look, 1});
        picture.recipe.insert(picture.recipe.end(), {look.r, look.g, look.b});
    }
    picture.paint = std::make_shared<std::function<Image()>>([image] { return image; });
    return picture;
}

} // namespace

bool isMetal(const Stack& stack, const scene::Scene& scene) {
    constexpr float kLeastShare = 0.45F;
    constexpr vec4 kLitRoom{0.35F, 0.35F, 0.35F,
                            1}; // What a map that is rendered from the scene will show is not known.
    if (stack.state().kind != scene::Pass::Kind::Surface || !covers(stack.state().blend) ||
        std::ranges::none_of(stack.lookups(), &Lookup::reflects)) {
        return false;
    }
    const vec3 look = stack.lookInFullLight([&](const Lookup& lookup) {
        return lookup.reflects() && scene.textures[lookup.stage.texture].rendered() ? kLitRoom : lookup.texel;
    });
    return maxComponent(look - lookAmid(stack, 0)) > kLeastShare * maxComponent(look);
}

Stack metalColorOf(Stack stack) {
    if (std::ranges::any_of(stack.lookups(), &Lookup::isAffine)) {
        stack.remove(&Lookup::reflects);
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

void makeMetal(Part& part, const Stack* asItLooks, const scene::Scene& scene, TextureCache& textures) {
    constexpr float kGlowShare = 0.4F;
    Finish& finish = part.finish;
    finish.lit = true;
    finish.metallic = 1;
    finish.roughness = 0.2F;
    if (asItLooks && !part.picture) {
        part.picture = sheenOf(*asItLooks, scene, textures);
        finish.color = {1, 1, 1, finish.color.a};
    }
    finish.emission = asItLooks ? kGlowShare * toLinear(vec3(shareOfLight(*asItLooks))) * vec3(finish.color) : vec3(0);
}

} // namespace ageview::exports
