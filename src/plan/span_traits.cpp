#include "plan/span_traits.h"

#include <algorithm>

namespace ageview::plan {
namespace {

SpanTraits spanTraitsOf(const scene::Scene& scene, const scene::Span& span) {
    constexpr std::size_t kFewestTrianglesToCull = 400;
    using scene::Pass;
    const scene::Material& material = scene.materials[span.material];
    const bool rigid = material.passes.front().motion == Pass::Motion::None;
    const bool sortsFaces = span.drawableHas(format::drawable_prop::kSortFaces);
    return {.material = span.material,
            .state = (span.fog.index + 1) << 9 | static_cast<unsigned>(span.lighting()) << 7 |
                     (span.deforms ? 1U : 0U) << 6 |
                     (span.deforms || !span.mesh.vertices ? 0 : span.mesh.vertices->uvChannels) << 2,
            .deforms = span.deforms,
            .ruled = !span.mainView || span.minDistance < span.maxDistance || !span.visRegions.empty() ||
                     span.drawableHas(format::drawable_prop::kCharacter) ||
                     std::ranges::all_of(material.passes, &Pass::skipWhenClear),
            .prelit = !span.has(format::span_prop::kRunTimeLight) && !material.hasSpecular &&
                      span.permaLights.empty() && span.permaProjectors.empty(),
            .opaque = material.passes.front().blend.opaque(),
            .rigid = rigid,
            .oneSided = std::ranges::none_of(material.passes, &Pass::twoSided),
            .sortsFaces = sortsFaces,
            .cullsFaces = rigid && !sortsFaces && !span.deforms && span.mesh.triangleCount() >= kFewestTrianglesToCull};
}

} // namespace

Table<SpanTraits, scene::Span> traitsOfSpans(const scene::Scene& scene) {
    Table<SpanTraits, scene::Span> traits;
    traits.reserve(scene.spans.size());
    for (const scene::Span& span : scene.spans) {
        traits.add(span.material ? spanTraitsOf(scene, span) : SpanTraits());
    }
    return traits;
}

} // namespace ageview::plan
