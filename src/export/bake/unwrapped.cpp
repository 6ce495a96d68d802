#include "export/bake/unwrapped.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::exports {
namespace {

/// A mesh laid out flat by one UV channel, and fitted to the unit square.
class Unwrapping {
public:
    Unwrapping(const scene::Mesh& mesh, int uvChannel)
        : channel(uvChannel), mesh_(mesh), indices_(mesh.rebasedIndices()) {
        Box bounds;
        for (const std::uint16_t index : mesh.indices()) {
            bounds.add(mesh.vertices->uvwOrZero(index, channel));
        }
        const vec2 size = glm::max(vec2(bounds.size()), 1e-6F);
        matrix = glm::translate(glm::scale(mat4(1), {1.0F / size, 1}), {-vec2(bounds.min), 0});
        for (std::size_t i = 0; i < mesh.vertexCount; ++i) {
            const vec2 uv = transformPoint(matrix, mesh.vertices->uvwOrZero(mesh.firstVertex + i, channel));
            uvs_.emplace_back(saturate(uv.x), saturate(uv.y));
        }
    }

    /// How many texels the square needs, across and down, for a lookup to keep its own.
    [[nodiscard]] vec2 texelsFor(const Lookup& lookup) const {
        vec3 sum(0);
        for (std::size_t triangle = 0; triangle < mesh_.triangleCount(); ++triangle) {
            const glm::uvec3 corners = cornersOf(triangle);
            const glm::mat2 repeats =
                lookup.edgesOf({SurfacePoint{glm::uvec3(corners.x)}, {glm::uvec3(corners.y)}, {glm::uvec3(corners.z)}});
            const glm::mat2 rate = repeats * glm::inverse(edgesOf(corners));
            const auto [a, b, c] = mesh_.triangle(triangle);
            const vec3 needed(glm::length(rate[0] * vec2(lookup.size)), glm::length(rate[1] * vec2(lookup.size)), 1);
            // A triangle that the channel flattens would need any number.
            sum += glm::length(glm::cross(b - a, c - a)) * (isFinite(needed) ? needed : vec3(1e5F, 1e5F, 1));
        }
        return vec2(sum) / std::max(sum.z, 1e-20F);
    }

    /// Calls `visit` with each texel whose centre a triangle covers, or lies within `margin` of the triangle's size.
    template <class Visit>
    void rasterise(Extent size, float margin, const Visit& visit) const {
        for (std::size_t triangle = 0; triangle < mesh_.triangleCount(); ++triangle) {
            const glm::uvec3 corners = cornersOf(triangle);
            const vec2 a = uvs_[corners.x];
            const glm::mat2 toWeights = glm::inverse(edgesOf(corners));
            const Extent first = glm::min(a, glm::min(uvs_[corners.y], uvs_[corners.z])) * vec2(size);
            const Extent last =
                glm::min(Extent(glm::max(a, glm::max(uvs_[corners.y], uvs_[corners.z])) * vec2(size)), size - 1);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    const vec2 along = toWeights * ((vec2(x, y) + 0.5F) / vec2(size) - a);
                    const vec3 weights(1 - along.x - along.y, along);
                    if (glm::all(glm::greaterThan(weights, vec3(-margin)))) {
                        visit(Extent(x, y), SurfacePoint{corners, weights});
                    }
                }
            }
        }
    }

    /// Calls `visit` with the middle of each triangle, so that one between the centres of texels is not missed.
    template <class Visit>
    void forEachMiddle(Extent size, const Visit& visit) const {
        for (std::size_t triangle = 0; triangle < mesh_.triangleCount(); ++triangle) {
            const SurfacePoint middle{cornersOf(triangle), vec3(1.0F / 3)};
            visit(glm::min(Extent(middle.interpolate(uvs_) * vec2(size)), size - 1), middle);
        }
    }

    [[nodiscard]] bool overlaps() const {
        constexpr Extent kProbes(128);
        float area = 0;
        for (std::size_t triangle = 0; triangle < mesh_.triangleCount(); ++triangle) {
            area += std::abs(glm::determinant(edgesOf(cornersOf(triangle)))) / 2;
        }
        if (area > 1.01F) {
            return true;
        }
        std::vector<int> hits(areaOf(kProbes));
        rasterise(kProbes, -1e-4F, [&](Extent texel, const SurfacePoint&) { ++hits[texel.y * kProbes.x + texel.x]; });
        return 200 * std::ranges::count_if(hits, [](int count) { return count > 1; }) >= std::ranges::count(hits, 1);
    }

    int channel;
    mat4 matrix{1};

private:
    [[nodiscard]] glm::uvec3 cornersOf(std::size_t triangle) const {
        return {indices_[3 * triangle], indices_[3 * triangle + 1], indices_[3 * triangle + 2]};
    }

    [[nodiscard]] glm::mat2 edgesOf(const glm::uvec3& corners) const {
        return {uvs_[corners.y] - uvs_[corners.x], uvs_[corners.z] - uvs_[corners.x]};
    }

    const scene::Mesh& mesh_;
    scene::Indices indices_;
    std::vector<vec2> uvs_;
};

/// Gives each texel that is not painted the colour of the nearest that is, so that no seam shows at any mip level.
void fillGaps(Image& image, std::vector<bool> painted) {
    const int width = image.size.x;
    std::vector<int> front;
    for (int texel = 0; texel < std::ssize(painted); ++texel) {
        if (painted[texel]) {
            front.push_back(texel);
        }
    }
    for (std::size_t next = 0; next < front.size(); ++next) {
        const int from = front[next];
        const int x = from % width;
        for (const int to : {x > 0 ? from - 1 : from, x + 1 < width ? from + 1 : from, from - width, from + width}) {
            if (to >= 0 && to < std::ssize(painted) && !painted[to]) {
                painted[to] = true;
                image.pixels[to] = image.pixels[from];
                front.push_back(to);
            }
        }
    }
}

Image paintUnwrapped(Stack stack, const Unwrapping& unwrapping, Extent size, TextureCache& textures) {
    for (Lookup* lookup : stack.lookups()) {
        if (lookup->varies()) {
            const vec2 steps = unwrapping.texelsFor(*lookup) / vec2(size);
            lookup->image = textures.image(lookup->stage.texture, std::min(steps.x, steps.y));
        }
    }
    Image image(size);
    std::vector<bool> painted(image.pixels.size());
    const auto paint = [&](Extent texel, const SurfacePoint& point) {
        if (const std::size_t index = areaOf({size.x, texel.y}) + texel.x; !painted[index]) {
            painted[index] = true;
            image.pixels[index] = toRgba(stack.lookAt(point));
        }
    };
    unwrapping.rasterise(size, 1e-5F, paint);
    unwrapping.forEachMiddle(size, paint);
    fillGaps(image, std::move(painted));
    return image;
}

} // namespace

std::optional<Picture> bakeUnwrapped(const Stack& stack, const scene::Mesh& mesh, std::size_t mostTexels,
                                     TextureCache& textures) {
    // Of the texels that the sharpest layer has. Resampling blurs, so more are better where they can be had.
    constexpr float kLeastShare = 0.8F;
    constexpr float kBestShare = 2;
    constexpr float kLongestSide = 2896; // 4096 at the best share.
    std::optional<Picture> best;
    float fewest = static_cast<float>(mostTexels) / kLeastShare;
    for (int channel = 0; channel < static_cast<int>(mesh.vertices->uvChannels); ++channel) {
        const Unwrapping unwrapping(mesh, channel);
        // Vertex colours need their share too.
        vec2 needed(std::max(8 * std::sqrt(static_cast<float>(mesh.triangleCount())), 32.0F));
        for (const Lookup* lookup : stack.lookups()) {
            needed = lookup->varies() ? glm::max(needed, unwrapping.texelsFor(*lookup)) : needed;
        }
        const float count = needed.x * needed.y;
        if (count < fewest && std::max(needed.x, needed.y) <= kLongestSide && !unwrapping.overlaps()) {
            fewest = count;
            const Extent size =
                glm::round(needed * std::sqrt(std::min(static_cast<float>(mostTexels) / count, kBestShare)));
            const auto paint = [stack, unwrapping, size, &textures] {
                return paintUnwrapped(stack, unwrapping, size, textures);
            };
            best = {.paint = std::make_shared<std::function<Image()>>(paint),
                    .clamps = glm::bvec2(true),
                    .source = channel,
                    .matrix = unwrapping.matrix};
        }
    }
    return best;
}

} // namespace ageview::exports
