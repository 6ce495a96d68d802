#include "export/bake/stack.h"

#include "export/bake/sampling.h"

namespace ageview::exports {
namespace {

template <class Pointer, class Passes>
std::vector<Pointer> lookupsOf(Passes& passes) {
    std::vector<Pointer> all;
    for (auto& pass : passes) {
        for (auto& lookup : pass.lookups) {
            all.push_back(&lookup);
        }
    }
    return all;
}

} // namespace

vec2 Lookup::uvAt(const SurfacePoint& point) const {
    const vec3 place = point.interpolate(coordinates);
    return vec2(place) / (std::abs(place.z) < 1e-8F ? 1e-8F : place.z);
}

glm::mat2 Lookup::edgesOf(const std::array<SurfacePoint, 3>& corners) const {
    const auto [a, b, c] = std::array{uvAt(corners[0]), uvAt(corners[1]), uvAt(corners[2])};
    const vec2 within(glm::lessThan(glm::min(a, glm::min(b, c)), vec2(1)) &&
                      glm::greaterThan(glm::max(a, glm::max(b, c)), vec2(0)));
    const vec2 varies = glm::mix(vec2(1), within, clamps());
    return {varies * (b - a), varies * (c - a)};
}

vec4 Lookup::texelAt(const SurfacePoint& point) const {
    return image ? sample(*image, uvAt(point), clamps()) : texel;
}

vec4 Stack::lookAt(const SurfacePoint& point) const {
    return look([&](const LitPass& pass) { return point.interpolate(pass.lit); },
                [&](const Lookup& lookup) { return lookup.texelAt(point); });
}

vec4 Stack::typicalLook() const {
    return lookInFullLight([](const Lookup& lookup) { return lookup.texel; });
}

std::vector<Lookup*> Stack::lookups() {
    return lookupsOf<Lookup*>(passes);
}

std::vector<const Lookup*> Stack::lookups() const {
    return lookupsOf<const Lookup*>(passes);
}

void Stack::remove(const std::function<bool(const Lookup&)>& unwanted) {
    const auto isLost = [&](const LitPass& pass) {
        return std::ranges::any_of(pass.lookups, unwanted) &&
               std::ranges::all_of(pass.lookups,
                                   [&](const Lookup& lookup) { return unwanted(lookup) || lookup.stage.lightmap; });
    };
    passes.erase(std::remove_if(passes.begin() + 1, passes.end(), isLost), passes.end());
    for (LitPass& pass : passes) {
        // The later stages start from what the first gives, so that one stays, in white.
        const bool losesFirst = !pass.lookups.empty() && unwanted(pass.lookups.front());
        const scene::StageProgram first = losesFirst ? pass.lookups.front().stage.program : scene::StageProgram();
        std::erase_if(pass.lookups, unwanted);
        if (losesFirst) {
            pass.lookups.insert(pass.lookups.begin(), {.stage = {.program = {first.color, first.alpha}}});
        }
    }
}

} // namespace ageview::exports
