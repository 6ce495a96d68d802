#include "export/bake/tile.h"

#include "export/bake/sampling.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::exports {
namespace {

using scene::ColorOp;

/// A rectangle of the main lookup's coordinates.
struct Domain {
    vec2 first{0};
    vec2 size{1};
    bool repeats = true;

    [[nodiscard]] mat4 fromTile() const { return glm::scale(glm::translate(mat4(1), {first, 0}), {size, 1}); }
};

/// What a matrix does to u and v alone.
mat4 flattened(const mat4& m) {
    return {vec4(vec2(m[0]), 0, 0), vec4(vec2(m[1]), 0, 0), vec4(0, 0, 1, 0), vec4(vec2(m[3]), 0, 1)};
}

mat4 withWholeRepeats(mat4 m) {
    m[0] = glm::round(m[0]);
    m[1] = glm::round(m[1]);
    return m;
}

/// A lookup whose coordinates follow from those of the main one.
struct Relative {
    Lookup* lookup;
    mat4 fromMain;

    [[nodiscard]] bool repeatsOver(const Domain& domain, const Lookup& main) const {
        const mat4 m = fromMain * domain.fromTile();
        if (glm::any(lookup->clamps()) || glm::any(main.clamps())) {
            return lookup->clamps() == main.clamps() && fromMain == mat4(1) && domain.size == vec2(1);
        }
        const vec4 repeats = vec4(vec2(m[0]), vec2(m[1]));
        return glm::all(glm::lessThan(glm::abs(repeats - glm::round(repeats)), vec4(1e-3F))) &&
               isFinerThan(0.99F / domain.size.x);
    }

    [[nodiscard]] bool isFinerThan(float repeats) const {
        return std::min(glm::length(fromMain[0]), glm::length(fromMain[1])) >= repeats;
    }

    /// How many of its texels lie across and down the domain.
    [[nodiscard]] vec2 texelsOver(const Domain& domain) const {
        const vec2 size = lookup->size;
        return domain.size * vec2(glm::length(vec2(fromMain[0]) * size), glm::length(vec2(fromMain[1]) * size));
    }
};

/// The first that gives colour, and a lightmap or a mask only if there is nothing else.
Lookup* mainLookupOf(Stack& stack) {
    Lookup* best = nullptr;
    int bestRank = 0;
    for (LitPass& pass : stack.passes) {
        for (Lookup& lookup : pass.lookups) {
            const int rank = !lookup.isAffine() ? 0 : lookup.stage.lightmap ? 1 : !givesColor(pass, lookup) ? 2 : 3;
            best = rank > bestRank ? &lookup : best;
            bestRank = std::max(rank, bestRank);
        }
    }
    return best;
}

std::vector<Relative> relativesOf(const Lookup& main, Stack& stack) {
    const mat4 flat = flattened(main.matrix);
    const bool invertible = std::abs(glm::determinant(flat)) > 1e-12F;
    std::vector<Relative> relatives;
    for (Lookup* lookup : stack.lookups()) {
        const bool usesW = vec2(main.matrix[2]) != vec2(0) || vec2(lookup->matrix[2]) != vec2(0);
        if (lookup->source == main.source && lookup->matrix == main.matrix) {
            relatives.push_back({lookup, mat4(1)});
        } else if (lookup->source == main.source && invertible && !usesW) {
            relatives.push_back({lookup, flattened(lookup->matrix) * glm::inverse(flat)});
        }
    }
    return relatives;
}

/// The whole repeats that the mesh touches.
Domain extentOf(const Lookup& lookup) {
    Box bounds;
    for (const vec3& place : lookup.coordinates) {
        bounds.add(place);
    }
    const vec2 first = glm::floor(vec2(bounds.min) + 1e-3F);
    return {first, glm::max(glm::ceil(vec2(bounds.max) - 1e-3F) - first, 1.0F), false};
}

/// Nothing if no tile holds all the relatives and the main lookup's detail too.
std::optional<Domain> domainForAll(const Lookup& main, const std::vector<Relative>& relatives, int longestSide) {
    constexpr int kLongestPeriod = 8;
    const auto fits = [&](const Domain& domain) {
        return glm::all(glm::lessThanEqual(domain.size * vec2(main.size), vec2(longestSide)));
    };
    for (int period = 1; period <= kLongestPeriod; ++period) {
        const Domain domain{.size = vec2(period)};
        if (fits(domain) &&
            std::ranges::all_of(relatives, [&](const Relative& r) { return r.repeatsOver(domain, main); })) {
            return domain;
        }
    }
    const Domain extent = extentOf(main);
    return fits(extent) ? std::optional(extent) : std::nullopt;
}

/// The light in which the tile is baked. Vertex colours can only darken it, or make it clearer.
vec4 bakingLight(const Stack& stack, const LitPass& pass) {
    // With these a darker or a clearer vertex shows more.
    const bool reversed = multiplies(pass.state.blend) || pass.state.blend.source == scene::BlendFactor::InverseAlpha;
    if (stack.passes.size() == 1 && !reversed) {
        return {1, 1, 1, pass.state.invertVertexAlpha ? 0 : 1};
    }
    constexpr float kSteps = 32;
    vec4 sum(0);
    for (const vec4& lit : pass.lit) {
        sum += lit;
    }
    const vec4 mean = glm::round(kSteps * sum / static_cast<float>(pass.lit.size())) / kSteps;
    return reversed ? mean : &pass == &stack.passes.front() ? pass.fullLight : vec4(vec3(pass.fullLight), mean.a);
}

} // namespace

bool givesColor(const LitPass& pass, const Lookup& lookup) {
    const auto replaces = [](const Lookup& later) {
        const ColorOp op = later.stage.program.color;
        return op == ColorOp::Texel || op == ColorOp::Lit || op == ColorOp::TexelTimesLit;
    };
    const ColorOp own = lookup.stage.program.color;
    return own != ColorOp::Keep && own != ColorOp::Lit && own != ColorOp::TimesLit &&
           std::none_of(&lookup + 1, pass.lookups.data() + pass.lookups.size(), replaces);
}

std::optional<Tile> Tile::plan(Stack& stack, int longestSide) {
    for (Lookup* lookup : stack.lookups()) {
        lookup->inTile = false;
    }
    const Lookup* main = mainLookupOf(stack);
    if (!main) {
        return std::nullopt;
    }
    longestSide = std::clamp(std::max(main->size.x, main->size.y), longestSide, 2 * longestSide);
    std::vector<Relative> relatives = relativesOf(*main, stack);
    const std::optional<Domain> forAll = domainForAll(*main, relatives, longestSide);
    const Domain domain = forAll.value_or(Domain());

    Tile tile;
    vec2 texels(1);
    std::vector<mat4> matrices;
    for (Relative& relative : relatives) {
        // Nobody can tell where a fine detail layer lies.
        constexpr float kFine = 2.5F;
        const bool exact = forAll || relative.repeatsOver(domain, *main);
        const bool rounded = !exact && relative.isFinerThan(kFine) && !glm::any(relative.lookup->clamps());
        if (exact || rounded) {
            relative.lookup->inTile = true;
            matrices.push_back(domain.repeats ? withWholeRepeats(relative.fromMain * domain.fromTile())
                                              : relative.fromMain * domain.fromTile());
            texels = glm::max(texels, relative.texelsOver(domain));
        }
        if (rounded) {
            tile.losses.insert(Loss::Repeat);
        }
    }
    tile.size_ = glm::min(glm::round(texels), vec2(longestSide));
    tile.placement_ = {.clamps = domain.repeats ? main->clamps() : glm::bvec2(true),
                       .source = main->source,
                       .matrix = glm::inverse(domain.fromTile()) * main->matrix};

    Stack& own = tile.stack_ = stack;
    for (auto matrix = matrices.begin(); Lookup * lookup : own.lookups()) {
        lookup->matrix = lookup->inTile ? *matrix++ : mat4(1);
        lookup->coordinates = {};
    }
    // What has no share in the tile goes into the vertex colours.
    const auto onlyTints = [](const LitPass& pass) {
        return pass.state.kind == scene::Pass::Kind::Projector || std::ranges::none_of(pass.lookups, &Lookup::inTile);
    };
    own.passes.erase(std::remove_if(own.passes.begin() + 1, own.passes.end(), onlyTints), own.passes.end());
    own.remove([](const Lookup& lookup) { return !lookup.inTile && lookup.source != Lookup::kEven; });
    for (LitPass& pass : own.passes) {
        pass.fullLight = bakingLight(own, pass);
        pass.lit = {};
    }
    if (std::max(texels.x, texels.y) > 2 * static_cast<float>(longestSide) && !tile.soleLookup()) {
        tile.losses.insert(Loss::Sharpness);
    }
    return tile;
}

vec4 Tile::typicalLook() const {
    return stack_.typicalLook();
}

/// The lookup whose texture the tile would only copy, if there is one.
const Lookup* Tile::soleLookup() const {
    std::vector<const Lookup*> lookups = stack_.lookups();
    std::erase_if(lookups, [](const Lookup* lookup) { return !lookup->inTile; });
    if (lookups.size() != 1 || lookups.front()->matrix != mat4(1)) {
        return nullptr;
    }
    for (const vec4 probe : {vec4(0.1F, 0.5F, 0.9F, 0.3F), vec4(0.8F, 0.3F, 0.2F, 0.9F)}) {
        const vec4 look =
            stack_.lookInFullLight([&](const Lookup& lookup) { return lookup.inTile ? probe : lookup.texel; });
        if (glm::distance(look, vec4(vec3(probe), stack_.isSolid() ? 1 : probe.a)) > 0.005F) {
            return nullptr;
        }
    }
    return lookups.front();
}

Picture Tile::picture(float gain, TextureCache& textures) const {
    Picture picture = placement_;
    if (const Lookup* sole = soleLookup(); sole && gain == 1) {
        picture.stored = sole->stage.texture;
    } else {
        picture.paint = std::make_shared<std::function<Image()>>(
            [tile = *this, gain, &textures] { return tile.paint(gain, textures); });
        picture.recipe = recipe(gain);
        picture.texels = areaOf(size_);
    }
    return picture;
}

std::vector<float> Tile::recipe(float gain) const {
    std::vector<float> numbers;
    const auto add = [&](auto... values) { (numbers.push_back(static_cast<float>(values)), ...); };
    add(gain, size_.x, size_.y, stack_.backdrop);
    for (const LitPass& pass : stack_.passes) {
        const scene::Pass& state = pass.state;
        add(state.blend.source, state.blend.destination, state.blend.equation, state.alphaThreshold,
            state.closingMultiply, state.invertVertexAlpha, pass.lookups.size());
        add(pass.fullLight.r, pass.fullLight.g, pass.fullLight.b, pass.fullLight.a);
        for (const Lookup& lookup : pass.lookups) {
            const scene::Stage& stage = lookup.stage;
            const mat4& m = lookup.matrix;
            add(stage.texture.index, stage.program.color, stage.program.alpha, stage.program.invertColor,
                stage.program.invertAlpha, stage.clampU, stage.clampV, lookup.inTile);
            add(m[0].x, m[0].y, m[1].x, m[1].y, m[3].x, m[3].y, lookup.texel.r, lookup.texel.g, lookup.texel.b,
                lookup.texel.a);
        }
    }
    return numbers;
}

// With everything inlined it is twice as fast.
[[gnu::flatten]] Image Tile::paint(float gain, TextureCache& textures) const {
    Stack stack = stack_;
    for (Lookup* lookup : stack.lookups()) {
        if (lookup->inTile) {
            const vec2 steps = Relative{lookup, lookup->matrix}.texelsOver({}) / vec2(size_);
            lookup->image = textures.image(lookup->stage.texture, std::min(steps.x, steps.y));
        }
    }
    Image image(size_);
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            const vec2 uv = (vec2(x, y) + 0.5F) / vec2(size_);
            const vec4 look = stack.lookInFullLight([&](const Lookup& lookup) {
                const mat4& m = lookup.matrix;
                return lookup.image
                           ? sample(*lookup.image, vec2(m[0]) * uv.x + vec2(m[1]) * uv.y + vec2(m[3]), lookup.clamps())
                           : lookup.texel;
            });
            image.at(x, y) = toRgba(look * vec4(vec3(gain), 1));
        }
    }
    return image;
}

} // namespace ageview::exports
