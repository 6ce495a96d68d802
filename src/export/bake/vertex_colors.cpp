#include "export/bake/vertex_colors.h"

namespace ageview::exports {
namespace {

constexpr float kOpaqueAlpha = 0.998F;
constexpr float kClearAlpha = 0.004F;

std::array<SurfacePoint, 3> cornersOf(const Tessellation& tessellation, const glm::uvec3& triangle) {
    return {tessellation.points[triangle.x], tessellation.points[triangle.y], tessellation.points[triangle.z]};
}

/// A sheet's look at each point of a tessellation, with a typical texel for its tile.
class SheetLooks {
public:
    /// Lookups outside the tile are read at the mip level that so many triangles can show.
    SheetLooks(Sheet ofSheet, const Tessellation& tessellation, std::size_t mostTriangles, TextureCache& textures)
        : sheet(std::move(ofSheet)), tessellation_(tessellation) {
        for (Lookup* lookup : sheet.stack.lookups()) {
            if (lookup->varies() && !lookup->inTile) {
                float repeats = 0;
                for (const glm::uvec3& triangle : tessellation.triangles) {
                    const float area =
                        std::abs(glm::determinant(lookup->edgesOf(cornersOf(tessellation, triangle)))) / 2;
                    repeats += glm::all(lookup->clamps()) ? std::min(area, 1.0F) : area;
                }
                const float texels = repeats * static_cast<float>(areaOf(lookup->size));
                // Most of a lightmap or a mask is even, and needs no triangles.
                constexpr float kTexelsInTriangle = 4;
                lookup->image = textures.image(
                    lookup->stage.texture, std::sqrt(texels / (kTexelsInTriangle * static_cast<float>(mostTriangles))));
                sampled_.push_back(lookup);
            }
        }
    }

    vec4 at(std::uint32_t point) {
        while (looks_.size() <= point) {
            looks_.push_back(sheet.stack.lookAt(tessellation_.points[looks_.size()]));
        }
        return looks_[point];
    }

    /// See TriangleError. A mesh whose vertices hold all that is needed keeps its triangles.
    float errorIn(const glm::uvec3& triangle) {
        constexpr float kTolerance = 8.0F / 255;
        if (sampled_.empty()) {
            return 0;
        }
        const std::array looks{at(triangle.x), at(triangle.y), at(triangle.z)};
        const std::array<SurfacePoint, 3> corners = cornersOf(tessellation_, triangle);
        const mat3 light(toLinear(looks[0]), toLinear(looks[1]), toLinear(looks[2]));
        const int steps = stepsAcross(corners);
        float worst = 0;
        for (int i = 0; i < steps; ++i) {
            for (int j = i == 0 ? 1 : 0; j < steps && i + j <= steps; ++j) {
                const vec3 weights = vec3(i, j, steps - i - j) / static_cast<float>(steps);
                const vec4 look = sheet.stack.lookAt(between(corners, weights));
                const float alpha = glm::dot(weights, vec3(looks[0].a, looks[1].a, looks[2].a));
                // What shows through differs from the sheet by a part of the whole range only.
                worst = std::max({worst, look.a * maxComponent(glm::abs(toSrgb(light * weights) - vec3(look))),
                                  0.3F * std::abs(alpha - look.a)});
            }
        }
        return worst / kTolerance;
    }

    Sheet sheet;

private:
    /// Enough that no texel slips through, within reason.
    [[nodiscard]] int stepsAcross(const std::array<SurfacePoint, 3>& corners) const {
        constexpr float kMostSteps = 16;
        float steps = 2;
        for (const Lookup* lookup : sampled_) {
            const glm::mat2 edges = lookup->edgesOf(corners);
            const vec2 size = lookup->image->size;
            steps = std::max({steps, glm::length(edges[0] * size) / 2, glm::length(edges[1] * size) / 2});
        }
        return static_cast<int>(std::min(steps, kMostSteps));
    }

    const Tessellation& tessellation_;
    std::vector<const Lookup*> sampled_;
    std::vector<vec4> looks_;
};

/// Turns one sheet into parts.
class SheetCutter {
public:
    SheetCutter(SheetLooks& looks, const Tessellation& tessellation, TextureCache& textures)
        : looks_(looks), stack_(looks.sheet.stack), tile_(looks.sheet.tile), tessellation_(tessellation),
          textures_(textures), typical_(tile_ ? tile_->typicalLook() : vec4(1)) {}

    [[nodiscard]] bool isOpaque(const glm::uvec3& t) const {
        return covers(stack_.state().blend) && glm::all(glm::greaterThan(alphasOf(t), vec3(kOpaqueAlpha)));
    }

    /// For a sheet over another. It blends only where it fades, and not where it must not.
    enum class Cover { None, Partial, Whole };
    [[nodiscard]] Cover coverOf(const glm::uvec3& t, bool mayBlend) const {
        if (!mayBlend && covers(stack_.state().blend)) {
            return glm::dot(alphasOf(t), vec3(1)) > 1.5F ? Cover::Whole : Cover::None;
        }
        return isOpaque(t)                                            ? Cover::Whole
               : maxComponent(alphasOf(t)) < kClearAlpha * typical_.a ? Cover::None
                                                                      : Cover::Partial;
    }

    /// Triangles that blend stay in one part, and so in order.
    [[nodiscard]] std::vector<Part> partsOf(const std::vector<glm::uvec3>& triangles, bool opaque) const {
        std::map<float, std::vector<glm::uvec3>> byGain;
        float greatest = 1;
        for (const glm::uvec3& triangle : triangles) {
            const float gain = std::max({gainFor(triangle.x), gainFor(triangle.y), gainFor(triangle.z)});
            greatest = std::max(greatest, gain);
            byGain[opaque ? gain : 0].push_back(triangle);
        }
        std::vector<Part> parts;
        parts.reserve(byGain.size());
        for (const auto& [gain, some] : byGain) {
            parts.push_back(partOf(some, opaque ? gain : greatest, opaque));
        }
        return parts;
    }

private:
    [[nodiscard]] vec3 alphasOf(const glm::uvec3& t) const {
        return {looks_.at(t.x).a, looks_.at(t.y).a, looks_.at(t.z).a};
    }

    /// Vertex colours cannot brighten, so where a projector does, the tile is baked brighter.
    [[nodiscard]] float gainFor(std::uint32_t point) const {
        constexpr float kSlack = 0.04F;
        const vec4 look = looks_.at(point);
        const float needed =
            look.a < kClearAlpha ? 1 : maxComponent((vec3(look) - kSlack) / glm::max(vec3(typical_), kSlack));
        return needed <= 1 ? 1 : needed <= 2 ? 2 : 4;
    }

    /// What the tile's typical texel must be multiplied by to give a look.
    [[nodiscard]] vec4 factorFor(const vec4& look, float gain) const {
        constexpr float kTiny = 1e-5F;
        const vec4 texel(toLinear(gain * vec3(typical_)), typical_.a);
        return glm::min((vec4(toLinear(look), look.a) + kTiny) / (texel + kTiny), 1.0F);
    }

    [[nodiscard]] Part partOf(const std::vector<glm::uvec3>& triangles, float gain, bool opaque) const {
        Part part{finishOf(stack_, opaque), tile_ ? std::optional(tile_->picture(gain, textures_)) : std::nullopt};
        std::vector<std::uint32_t> points;
        part.tessellation = tessellation_.keeping(triangles, points);
        vec4 greatest(0);
        for (const std::uint32_t point : points) {
            greatest = glm::max(greatest, part.colors.emplace_back(factorFor(looks_.at(point), gain)));
        }
        // The layer's own colour and opacity go into the material, where an artist looks for them.
        const vec4 own = factorFor(stack_.typicalLook(), gain);
        const bool isPlain = stack_.passes.size() == 1 && stack_.passes.front().lookups.size() <= 1;
        if (isPlain && glm::all(glm::lessThanEqual(greatest, own + 1e-3F))) {
            part.finish.color = own;
            for (vec4& color : part.colors) {
                color = glm::min(color / own, 1.0F);
            }
        }
        return part;
    }

    SheetLooks& looks_;
    const Stack& stack_;
    const std::optional<Tile>& tile_;
    const Tessellation& tessellation_;
    TextureCache& textures_;
    vec4 typical_;
};

/// Whether it is a leaf or a fence that the age blends. A program that sorts whole objects would draw it out of order.
bool hasHardEdges(const LitPass& pass) {
    // A stencil is magnified, and its edges are soft however sharp its texels are.
    const auto isLeaf = [&](const Lookup& lookup) { return lookup.cutOut && givesColor(pass, lookup); };
    const auto isHard = [&](const Lookup& lookup) {
        return isLeaf(lookup) || lookup.texel.a == 1 || lookup.stage.program.alpha == scene::AlphaOp::Keep;
    };
    return covers(pass.state.blend) && !pass.state.depthBias && (pass.state.depthWrite || pass.state.twoSided) &&
           std::ranges::all_of(pass.lookups, isHard) && std::ranges::any_of(pass.lookups, isLeaf) &&
           std::ranges::all_of(pass.lit, [](const vec4& lit) { return lit.a > kOpaqueAlpha; });
}

} // namespace

std::vector<Part> partsOfSheets(std::vector<Sheet> sheets, const scene::Mesh& mesh, std::size_t mostAdded,
                                const std::function<bool(const SurfacePoint&)>& isSubmerged, TextureCache& textures,
                                Losses& losses) {
    Tessellation tessellation = Tessellation::of(mesh);
    std::vector<SheetLooks> looks;
    looks.reserve(sheets.size());
    for (Sheet& sheet : sheets) {
        looks.emplace_back(std::move(sheet), tessellation, mesh.triangleCount() + mostAdded, textures);
    }
    constexpr float kNoticeableShare = 0.05F;
    const auto worstError = [&](const glm::uvec3& triangle) {
        float worst = 0;
        for (SheetLooks& sheet : looks) {
            worst = std::max(worst, sheet.errorIn(triangle));
        }
        return worst;
    };
    if (subdivide(tessellation, mesh, mostAdded, worstError) > kNoticeableShare) {
        losses.insert(Loss::Sharpness);
    }

    std::vector<SheetCutter> cutters;
    cutters.reserve(looks.size());
    for (SheetLooks& sheet : looks) {
        cutters.emplace_back(sheet, tessellation, textures);
    }
    // From the top down, each sheet takes the triangles in which it hides those beneath.
    std::vector<glm::uvec3> open = tessellation.triangles;
    std::vector<Part> parts;
    for (std::size_t sheet = cutters.size() - 1; sheet > 0; --sheet) {
        std::map<SheetCutter::Cover, std::vector<glm::uvec3>> by;
        std::erase_if(open, [&](const glm::uvec3& triangle) {
            const SheetCutter::Cover cover = cutters[sheet].coverOf(
                triangle, !isSubmerged(between(cornersOf(tessellation, triangle), vec3(1.0F / 3))));
            by[cover].push_back(triangle);
            return cover == SheetCutter::Cover::Whole;
        });
        for (const bool whole : {false, true}) {
            for (Part& part :
                 cutters[sheet].partsOf(by[whole ? SheetCutter::Cover::Whole : SheetCutter::Cover::Partial], whole)) {
                part.finish.overlay = looks[sheet].sheet.stack.state().base();
                part.lift = whole ? 0 : static_cast<float>(sheet) / static_cast<float>(cutters.size());
                parts.push_back(std::move(part));
            }
        }
    }
    const auto isOpaque = [&](const glm::uvec3& triangle) { return cutters.front().isOpaque(triangle); };
    std::ranges::move(cutters.front().partsOf(open, std::ranges::all_of(open, isOpaque)), std::back_inserter(parts));
    std::ranges::reverse(parts);
    return parts;
}

Finish finishOf(const Stack& stack, bool opaque) {
    constexpr float kHighThreshold = 0.1F;
    constexpr float kMiddleOfEdge = 0.4F;
    const scene::Pass& pass = stack.state();
    Finish finish{.lit = stack.passes.front().takesLight, .twoSided = pass.twoSided};
    if (opaque || stack.isSolid()) {
        return finish;
    }
    const bool tested =
        pass.blend.opaque() || (covers(pass.blend) && pass.depthWrite && pass.alphaThreshold > kHighThreshold);
    finish.cutoff = tested ? pass.alphaThreshold : hasHardEdges(stack.passes.front()) ? kMiddleOfEdge : 0;
    finish.alpha = finish.cutoff > 0 ? Finish::Alpha::Mask : Finish::Alpha::Blend;
    return finish;
}

} // namespace ageview::exports
