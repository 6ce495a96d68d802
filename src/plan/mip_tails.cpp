#include "plan/mip_tails.h"

#include <algorithm>
#include <bit>

namespace ageview::plan {
namespace {

using scene::Pass;
using scene::Stage;

/// No less than the most by which a matrix lengthens anything.
float greatestStretch(const mat3& matrix) {
    const mat3 products = glm::transpose(matrix) * matrix;
    return std::sqrt(maxComponent(glm::abs(products[0]) + glm::abs(products[1]) + glm::abs(products[2])));
}

/// The fewest texels in a unit of length by which a driver may choose the level for this triangle. OpenGL lets it go by
/// half the rate along the densest direction, and with anisotropy by half that along the sparsest.
float leastTexelRate(const Triangle& corners, const std::array<vec2, 3>& texels) {
    const vec3 a = corners[1] - corners[0];
    const vec3 b = corners[2] - corners[0];
    const vec2 s = texels[1] - texels[0];
    const vec2 t = texels[2] - texels[0];
    const vec3 normal = glm::cross(a, b);
    const float squaredArea = glm::dot(normal, normal);
    if (squaredArea == 0) {
        return kInfinity;
    }
    // The sum of the squares of the two rates, and their product.
    const float sum =
        (glm::dot(b, b) * glm::dot(s, s) - 2 * glm::dot(a, b) * glm::dot(s, t) + glm::dot(a, a) * glm::dot(t, t)) /
        squaredArea;
    const float product = std::abs(s.x * t.y - s.y * t.x) / std::sqrt(squaredArea);
    const float densest = std::sqrt(sum / 2 + std::sqrt(std::max(sum * sum / 4 - product * product, 0.0F)));
    return densest > 0 && densest < kInfinity ? std::max(product / densest, densest / kMaxAnisotropy) / 2 : 0;
}

/// All that a draw takes from a layer, apart from its texture.
auto looksOf(const scene::Layer& layer) {
    const format::LayerValues& values = layer.values;
    return std::tuple(std::bit_cast<std::array<std::uint32_t, 5>>(layer.flags), layer.specularPower, values.opacity,
                      std::bit_cast<std::array<float, 9>>(mat3(values.preshade, values.runtime, values.specular)),
                      std::bit_cast<std::array<float, 4>>(values.ambient),
                      std::bit_cast<std::array<float, 16>>(mat4(values.transform)));
}

} // namespace

MipTails::MipTails(const scene::Scene& scene)
    : places(scene.textures.size()), members(scene.materials.size()), scene_(scene),
      leastPixels_(scene.spans.size(), -1) {
    arrangeTextures();
    findFamilies();
}

void MipTails::arrangeTextures() {
    std::map<std::tuple<int, int, std::size_t>, Id<Array>> filling;
    for (const scene::TextureId id : scene_.textures.ids()) {
        const scene::Texture& texture = scene_.textures[id];
        if (!texture.bitmap() || texture.isCube() || !texture.refusal.empty()) {
            continue;
        }
        const std::vector<format::LevelLayout> levels = format::drawnLevels(texture.bitmap()->faces.front());
        const auto top = std::ranges::find_if(levels, [](const format::LevelLayout& level) {
            return std::max(level.size.x, level.size.y) <= kGreatestSide;
        });
        const auto first = static_cast<int>(top - levels.begin());
        // Where halving has rounded, the tail alone would change levels at other distances.
        if (top == levels.end() || (top->size << first) != levels.front().size) {
            continue;
        }
        const std::size_t count = levels.size() - first;
        Id<Array>& array = filling[{top->size.x, top->size.y, count}];
        if (!array || arrays[array].layerCount == kLayersInArray) {
            array = arrays.add({top->size, count});
        }
        places[id] = {array, arrays[array].layerCount++, static_cast<std::size_t>(first)};
    }
}

bool MipTails::canUseTails(const scene::Material& material) const {
    std::size_t stages = 0;
    const auto isMappedPlainly = [&](const Stage& stage) {
        return ++stages <= kMostStages && places[stage.texture].array && stage.mapping == scene::Mapping::Layer &&
               stage.program.source == scene::CoordinateSource::Channel && !stage.program.projective &&
               scene_.layers[stage.layer].animations.empty();
    };
    return std::ranges::all_of(material.passes, [&](const Pass& pass) {
        return pass.kind == Pass::Kind::Surface && pass.motion == Pass::Motion::None && !pass.wireframe &&
               scene_.layers[pass.base()].animations.empty() && std::ranges::all_of(pass.stages, isMappedPlainly);
    });
}

void MipTails::findFamilies() {
    std::map<decltype(looksOf({})), scene::LayerId> firstLayers;
    const auto firstAlike = [&](scene::LayerId id) {
        return firstLayers.try_emplace(looksOf(scene_.layers[id]), id).first->second;
    };
    std::map<std::vector<Pass>, Id<Family>> families;
    for (const scene::MaterialId id : scene_.materials.ids()) {
        if (!canUseTails(scene_.materials[id])) {
            continue;
        }
        std::vector<Pass> shared = scene_.materials[id].passes;
        std::size_t slot = 0;
        for (Pass& pass : shared) {
            pass.layers = {firstAlike(pass.base())};
            for (Stage& stage : pass.stages) {
                members[id].layers[slot++] = places[stage.texture].layer;
                stage.layer = firstAlike(stage.layer);
                stage.texture = {places[stage.texture].array.index};
            }
        }
        const Id<Family> next{static_cast<std::uint32_t>(families.size())};
        members[id].family = families.try_emplace(std::move(shared), next).first->second;
    }
}

float MipTails::leastPixel(const scene::Span& span) const {
    if (span.deforms || !members[span.material].family) {
        return kInfinity;
    }
    float least = 0;
    const std::span<const std::uint16_t> indices = span.mesh.indices();
    for (const Pass& pass : scene_.materials[span.material].passes) {
        for (const Stage& stage : pass.stages) {
            const Place& place = places[stage.texture];
            if (place.firstLevel == 0) {
                continue;
            }
            const vec2 size(arrays[place.array].size);
            const mat4 transform = scene_.layers[stage.layer].values.transform;
            const auto texelAt = [&](std::size_t corner) {
                return size *
                       vec2(transform * vec4(span.mesh.vertices->uvwOrZero(indices[corner], stage.program.channel), 1));
            };
            float rate = kInfinity;
            for (std::size_t i = 0; i < indices.size() && rate > 0; i += 3) {
                rate = std::min(
                    rate, leastTexelRate(span.mesh.triangle(i / 3), {texelAt(i), texelAt(i + 1), texelAt(i + 2)}));
            }
            least = std::max(least, rate > 0 ? std::exp2(-stage.lodBias) / rate : kInfinity);
        }
    }
    return least;
}

std::uint8_t MipTails::levelsNeeded(scene::SpanId span, const mat4& localToWorld, float feetInPixel) {
    float& least = leastPixels_[span];
    if (least < 0) {
        least = leastPixel(scene_.spans[span]);
    }
    const float needed = least == 0 ? 0 : least * greatestStretch(localToWorld) / std::max(feetInPixel, 0.0F);
    return needed <= 1 ? 0 : needed < 1e6F ? static_cast<std::uint8_t>(std::ilogb(needed) + 1) : kAllLevels;
}

} // namespace ageview::plan
