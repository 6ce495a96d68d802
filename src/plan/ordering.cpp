#include "plan/ordering.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::Pass;
using scene::Span;
using scene::SpanId;

bool sortsByDistance(const Span& span) {
    return span.drawableHas(format::drawable_prop::kSortSpans);
}

/// Whether the depth buffer alone decides what shows of the span. The engine's order among such spans is an accident
/// of its culling tree, so we are free to group them by material.
bool depthDecides(const scene::Scene& scene, const Span& span) {
    if (!span.material) {
        return true;
    }
    const std::vector<Pass>& passes = scene.materials[span.material].passes;
    return passes.front().depthWrite && std::ranges::all_of(passes, &Pass::depthTest);
}

bool startsOpaque(const scene::Scene& scene, const Span& span) {
    return span.material && scene.materials[span.material].passes.front().blend.opaque();
}

/// Later passes reach only the fragments that the first one won.
bool laterPassesStayOnFirst(const std::vector<Pass>& passes) {
    const Pass& first = passes.front();
    return first.blend.opaque() && first.alphaThreshold == 0 && std::ranges::all_of(passes, [&](const Pass& pass) {
               return pass.depthBias == first.depthBias && pass.twoSided == first.twoSided && !pass.wireframe;
           });
}

/// The centres of drawables whose spans are all sorted by one distance.
std::map<Id<scene::Origin>, Box> boundsOfSortedAsOne(const std::vector<SpanId>& visible, const world::Pose& pose) {
    const scene::Scene& scene = pose.scene();
    const auto asOne = [&](SpanId id) { return scene.spans[id].drawableHas(format::drawable_prop::kSortAsOne); };
    std::map<Id<scene::Origin>, Box> bounds;
    if (std::ranges::any_of(visible, asOne)) {
        for (const SpanId id : scene.spans.ids()) {
            if (asOne(id)) {
                bounds[scene.spans[id].drawable].add(pose.spans[id].bounds);
            }
        }
    }
    return bounds;
}

} // namespace

SpanOrder::SpanOrder(const scene::Scene& scene) : places_(scene.spans.size()) {
    std::vector<SpanId> order;
    for (const SpanId id : scene.spans.ids()) {
        order.push_back(id);
    }
    const auto level = [&](SpanId id) {
        return std::pair(scene.spans[id].renderLevel, sortsByDistance(scene.spans[id]));
    };
    const auto movable = [&](SpanId id) {
        return sortsByDistance(scene.spans[id]) || depthDecides(scene, scene.spans[id]);
    };
    std::ranges::stable_sort(order, {}, level);

    std::uint32_t run = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool continues =
            i > 0 && level(order[i - 1]) == level(order[i]) && movable(order[i - 1]) && movable(order[i]);
        places_[order[i]].run = continues ? run : ++run;
    }

    std::ranges::stable_sort(order, {}, [&](SpanId id) {
        const Span& span = scene.spans[id];
        const bool keepsOrder = sortsByDistance(span);
        const std::uint32_t lighting =
            span.props & (format::span_prop::kRunTimeLight | format::span_prop::kLiteVtxNonPreshaded);
        return std::tuple(places_[id].run, !keepsOrder && !startsOpaque(scene, span),
                          keepsOrder ? 0 : span.material.index, keepsOrder ? 0 : lighting);
    });
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        const Span& span = scene.spans[order[i]];
        places_[order[i]].rank = i;
        places_[order[i]].interleaves = span.material && !sortsByDistance(span) && depthDecides(scene, span) &&
                                        laterPassesStayOnFirst(scene.materials[span.material].passes);
    }
}

void SpanOrder::sort(std::vector<SpanId>& spans, const world::Pose& pose, const View& view) const {
    const std::map<Id<scene::Origin>, Box> wholes = boundsOfSortedAsOne(spans, pose);
    const vec3 eye = view.eye();
    const vec3 forward = view.forward();

    std::vector<std::tuple<std::uint32_t, float, std::uint32_t, SpanId>> keys;
    keys.reserve(spans.size());
    for (const SpanId id : spans) {
        const Span& span = pose.scene().spans[id];
        float position = 0;
        if (sortsByDistance(span)) {
            const auto whole = wholes.find(span.drawable);
            const vec3 offset = (whole == wholes.end() ? pose.spans[id].bounds : whole->second).center() - eye;
            position = view.orthographic ? -glm::dot(offset, forward) : -glm::length(offset);
        }
        keys.emplace_back(places_[id].run, std::isnan(position) ? 0 : position, places_[id].rank, id);
    }
    std::ranges::sort(keys);
    std::ranges::transform(keys, spans.begin(), [](const auto& key) { return std::get<SpanId>(key); });
}

void appendSortedFaces(const scene::Mesh& mesh, const vec3& localEye, bool nearestFirst,
                       std::vector<std::uint16_t>& indices) {
    std::vector<std::pair<float, std::uint32_t>> faces;
    faces.reserve(mesh.triangleCount());
    for (std::uint32_t i = 0; i < mesh.triangleCount(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        const vec3 offset = (a + b + c) / 3.0F - localEye;
        const float squared = isFinite(offset) ? glm::dot(offset, offset) : 0;
        faces.emplace_back(nearestFirst ? squared : -squared, i);
    }
    std::ranges::sort(faces);
    const std::span<const std::uint16_t> stored = mesh.indices();
    for (const auto& [distance, face] : faces) {
        for (const std::uint16_t index : stored.subspan(3 * face, 3)) {
            indices.push_back(static_cast<std::uint16_t>(index - mesh.firstVertex));
        }
    }
}

} // namespace ageview::plan
