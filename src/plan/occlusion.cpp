#include "plan/occlusion.h"

namespace ageview::plan {
namespace {

using scene::Pass;
using scene::SpanId;

/// What looks smaller than this hides too little to be worth the time.
constexpr int kLeastOccluderCells = 60;
/// The same for the first. Where all is small, as from the air, most things show a corner.
constexpr int kLeastFirstOccluderCells = 900;
constexpr std::size_t kMostOccluders = 256;
constexpr std::size_t kMostOccluderTriangles = 20'000;

/// In other modes solid things may be seen through.
bool hidesThings(const Settings& settings) {
    return settings.cull && settings.occlude && !settings.onlyLayer &&
           (settings.mode == ViewMode::Shaded || settings.mode == ViewMode::NoLights ||
            settings.mode == ViewMode::WhiteLight);
}

bool hides(const DepthGrid& grid, const Box& bounds, bool biased) {
    DepthGrid::Footprint footprint = grid.footprintOf(bounds.grown(0.02F));
    footprint.depth -= biased ? kDecalBias : 0;
    return grid.hides(footprint);
}

} // namespace

Occlusion::Occlusion(const scene::Scene& scene, const SpanOrder& order) : order_(order), faces_(scene.spans.size()) {
    traits_.reserve(scene.spans.size());
    for (const scene::Span& span : scene.spans) {
        if (const SpanId id = traits_.add(traitsOf(scene, span)); span.material && !traits_[id].tested) {
            untested_.push_back(id);
        }
    }
}

Occlusion::Traits Occlusion::traitsOf(const scene::Scene& scene, const scene::Span& span) {
    if (!span.material) {
        return {};
    }
    const std::vector<Pass>& passes = scene.materials[span.material].passes;
    const Pass& first = passes.front();
    const auto isRendered = [&](const scene::Stage& stage) {
        return scene.textures[stage.texture].rendered() != nullptr;
    };
    const bool opaque = first.blend.opaque() && first.kind == Pass::Kind::Surface && !first.wireframe &&
                        first.alphaThreshold == 0 && !first.skipWhenClear;
    // A pass that shows a rendered map is left out while that map is rendered.
    const bool solid = opaque && first.depthTest && first.depthWrite && first.motion == Pass::Motion::None &&
                       !span.deforms && std::ranges::none_of(first.stages, isRendered) &&
                       span.mesh.triangleCount() <= kMostOccluderTriangles;
    const auto writesBlended = [&](const Pass& pass) {
        return pass.depthWrite && !pass.blend.opaque() &&
               (!opaque || pass.depthBias != first.depthBias || pass.twoSided != first.twoSided);
    };
    return {.solid = solid,
            .twoSided = first.twoSided,
            .tested = std::ranges::all_of(passes, [](const Pass& pass) { return pass.depthTest && !pass.wireframe; }),
            .biased = std::ranges::any_of(passes, &Pass::depthBias),
            .resetsDepth =
                std::ranges::any_of(passes, [](const Pass& pass) { return pass.depthWrite && !pass.depthTest; }),
            .blendsAndWrites = std::ranges::any_of(passes, writesBlended)};
}

void Occlusion::coverWith(SpanId span, DepthGrid& grid, const ViewPlan& plan) {
    std::optional<std::vector<ConvexFace>>& faces = faces_[span];
    if (!faces) {
        faces = largestFaces(plan.pose->scene().spans[span].mesh);
    }
    const mat4& toWorld = plan.pose->spans[span].localToWorld;
    const vec4 eye = glm::inverse(toWorld) * plan.view.viewpoint();
    for (const ConvexFace& face : *faces) {
        if (traits_[span].twoSided || glm::dot(face.areaNormal, vec3(eye) - eye.w * face.corners[0]) > 0) {
            grid.cover(face, toWorld);
        }
    }
}

std::optional<std::uint32_t> Occlusion::cover(DepthGrid& grid, const Culler& culler) {
    const world::Pose& pose = *culler.plan.pose;
    std::uint32_t firstGroup = 0;
    for (const SpanId id : untested_) {
        if (traits_[id].resetsDepth && culler.absenceOf(id) == scene::Absence::None) {
            firstGroup = std::max(firstGroup, order_.groupOf(id) + 1);
        }
    }

    std::optional<std::uint32_t> lastGroup;
    std::size_t occluders = 0;
    int leastCells = kLeastFirstOccluderCells;
    const auto isWorthIt = [&](const Box& bounds) {
        if (occluders == kMostOccluders || !culler.mayShow(bounds)) {
            return false;
        }
        const DepthGrid::Footprint footprint = grid.footprintOf(bounds);
        return footprint.cells() >= leastCells && !grid.hides(footprint);
    };
    const auto add = [&](std::uint32_t index) {
        if (const SpanId id{index}; traits_[id].solid && !pose.spans[id].sky && order_.groupOf(id) >= firstGroup &&
                                    culler.absenceOf(id) == scene::Absence::None) {
            coverWith(id, grid, culler.plan);
            lastGroup = std::max(lastGroup.value_or(0), order_.groupOf(id));
            ++occluders;
            leastCells = kLeastOccluderCells;
        }
    };
    pose.index().still.searchOutwards(culler.plan.view.eye(), isWorthIt, add);
    for (const SpanId id : pose.index().loose) {
        if (traits_[id].solid && isWorthIt(pose.spans[id].bounds)) {
            add(id.index);
        }
    }
    return lastGroup;
}

std::vector<SpanId> Occlusion::visibleSpans(const Culler& culler) {
    if (!hidesThings(culler.plan.settings)) {
        return culler.shown();
    }
    DepthGrid grid(culler.plan.view.worldToClip());
    const std::optional<std::uint32_t> lastGroup = cover(grid, culler);
    if (!lastGroup) {
        return culler.shown();
    }
    const auto isHidden = [&](SpanId id) {
        // The far plane cuts an occluder, but not the sky behind it.
        const world::SpanPose& span = culler.plan.pose->spans[id];
        return traits_[id].tested && !span.sky && hides(grid, span.bounds, traits_[id].biased);
    };
    std::vector<SpanId> spans = culler.shown([&](const Box& bounds) { return hides(grid, bounds, true); }, untested_);
    std::erase_if(spans, isHidden);

    std::optional<std::uint32_t> showingThrough;
    for (const SpanId id : spans) {
        if (traits_[id].blendsAndWrites && order_.groupOf(id) <= *lastGroup) {
            showingThrough = std::max(showingThrough.value_or(0), order_.groupOf(id));
        }
    }
    if (showingThrough) {
        spans = culler.shown();
        std::erase_if(spans, [&](SpanId id) { return order_.groupOf(id) > *showingThrough && isHidden(id); });
    }
    return spans;
}

} // namespace ageview::plan
