#include "export/bake/vertex_colors.h"

namespace ageview::exports {
namespace {

constexpr float kOpaqueAlpha = 0.998F;
constexpr float kClearAlpha = 0.004F;

/// The texels of a lookup that a triangle spans.
glm::mat2 texelEdges(const Lookup& lookup, const std::array<SurfacePoint, 3>& corners, Extent size) {
    const auto texelAt = [&](const SurfacePoint& point) {
        const vec2 uv = lookup.uvAt(point);
        return glm::mix(uv, glm::clamp(uv, 0.0F, 1.0F), lookup.clamps()) * vec2(size);
    };
    return {texelAt(corners[1]) - texelAt(corners[0]), texelAt(corners[2]) - texelAt(corners[0])};
}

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
                float texels = 0;
                for (const glm::uvec3& triangle : tessellation.triangles) {
                    texels += std::abs(glm::determinant(
                                  texelEdges(*lookup, cornersOf(tessellation, triangle), lookup->size))) /
                              2;
                }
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
            const glm::mat2 edges = texelEdges(*lookup, corners, lookup->image->size);
            steps = std::max({steps, glm::length(edges[0]) / 2, glm::length(edges[1]) / 2});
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

    [[nodiscard]] bool isClear(const glm::uvec3& t) const {
        return maxComponent(alphasOf(t)) < kClearAlpha * typical_.a;
    }

    [[nodiscard]] bool isOpaque(const glm::uvec3& t) const {
        return covers(stack_.state().blend) && glm::all(glm::greaterThan(alphasOf(t), vec3(kOpaqueAlpha)));
    }

    /// Triangles that blend stay in one part, and so in order.
    void addParts(const std::vector<glm::uvec3>& triangles, bool opaque, std::vector<Part>& parts) const {
        std::map<float, std::vector<glm::uvec3>> byGain;
        float greatest = 1;
        for (const glm::uvec3& triangle : triangles) {
            const float gain = std::max({gainFor(triangle.x), gainFor(triangle.y), gainFor(triangle.z)});
            greatest = std::max(greatest, gain);
            byGain[opaque ? gain : 0].push_back(triangle);
        }
        for (const auto& [gain, some] : byGain) {
            parts.push_back(partOf(some, opaque ? gain : greatest, opaque));
        }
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
        const vec4 own = factorFor(stack_.look([](const LitPass& pass) { return pass.fullLight; },
                                               [](const Lookup& lookup) { return lookup.texel; }),
                                   gain);
        const bool isPlain = stack_.passes.size() == 1 && stack_.passes.front().lookups.size() <= 1;
        if (isPlain && glm::all(glm::lessThanEqual(greatest, own + 1e-3F))) {
            part.finish.color = own;
            for (vec4& color : part.colors) {
                color = glm::min(color / own, 1.0F);
            }
        }
        // Blended leaves are drawn in the wrong order by any program that sorts whole objects.
        const scene::Pass& pass = stack_.state();
        if (part.finish.alpha == Finish::Alpha::Blend && !pass.depthBias && (pass.depthWrite || pass.twoSided) &&
            isCutOut(part)) {
            part.finish.alpha = Finish::Alpha::Mask;
            part.finish.cutoff = 0.4F;
        }
        return part;
    }

    [[nodiscard]] bool isCutOut(const Part& part) const {
        return part.picture && part.picture->stored && textures_.summary(part.picture->stored).cutOut &&
               std::ranges::all_of(part.colors,
                                   [&](const vec4& color) { return color.a * part.finish.color.a > kOpaqueAlpha; });
    }

    SheetLooks& looks_;
    const Stack& stack_;
    const std::optional<Tile>& tile_;
    const Tessellation& tessellation_;
    TextureCache& textures_;
    vec4 typical_;
};

/// For each triangle, the highest sheet that hides all beneath it.
std::vector<std::size_t> lowestSeen(const std::vector<SheetCutter>& cutters, const Tessellation& tessellation) {
    std::vector<std::size_t> lowest(tessellation.triangles.size());
    for (std::size_t sheet = 1; sheet < cutters.size(); ++sheet) {
        for (std::size_t i = 0; i < lowest.size(); ++i) {
            lowest[i] = cutters[sheet].isOpaque(tessellation.triangles[i]) ? sheet : lowest[i];
        }
    }
    return lowest;
}

} // namespace

std::vector<Part> partsOfSheets(std::vector<Sheet> sheets, const scene::Mesh& mesh, std::size_t mostAdded,
                                TextureCache& textures, Losses& losses) {
    Tessellation tessellation = Tessellation::of(mesh);
    std::vector<SheetLooks> looks;
    looks.reserve(sheets.size());
    for (Sheet& sheet : sheets) {
        looks.emplace_back(std::move(sheet), tessellation, mesh.triangleCount() + mostAdded, textures);
    }
    constexpr float kNoticeableShare = 0.05F;
    const auto worstError = [&](const Tessellation&, const glm::uvec3& triangle) {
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
    // An overlay blends only where it fades. Elsewhere it is left out, or takes the place of what it hides.
    const std::vector<std::size_t> lowest = lowestSeen(cutters, tessellation);
    std::vector<Part> parts;
    for (std::size_t sheet = 0; sheet < cutters.size(); ++sheet) {
        std::vector<glm::uvec3> atBottom;
        std::vector<glm::uvec3> above;
        for (std::size_t i = 0; i < lowest.size(); ++i) {
            const glm::uvec3& triangle = tessellation.triangles[i];
            if (lowest[i] == sheet || (lowest[i] < sheet && !cutters[sheet].isClear(triangle))) {
                (lowest[i] == sheet ? atBottom : above).push_back(triangle);
            }
        }
        const std::size_t firstPart = parts.size();
        const auto isOpaque = [&](const glm::uvec3& triangle) { return cutters[sheet].isOpaque(triangle); };
        cutters[sheet].addParts(atBottom, std::ranges::all_of(atBottom, isOpaque), parts);
        const std::size_t firstAbove = parts.size();
        cutters[sheet].addParts(above, false, parts);
        for (std::size_t i = firstPart; sheet > 0 && i < parts.size(); ++i) {
            parts[i].finish.overlay = looks[sheet].sheet.stack.state().base();
            parts[i].lifts = i >= firstAbove ? static_cast<int>(sheet) : 0;
        }
    }
    return parts;
}

Finish finishOf(const Stack& stack, bool opaque) {
    constexpr float kHighThreshold = 0.1F;
    const scene::Pass& pass = stack.state();
    Finish finish{.twoSided = pass.twoSided};
    if (opaque || stack.isSolid()) {
        return finish;
    }
    const bool cutsOut =
        pass.blend.opaque() || (covers(pass.blend) && pass.depthWrite && pass.alphaThreshold > kHighThreshold);
    finish.alpha = cutsOut ? Finish::Alpha::Mask : Finish::Alpha::Blend;
    finish.cutoff = cutsOut ? pass.alphaThreshold : 0;
    return finish;
}

} // namespace ageview::exports
