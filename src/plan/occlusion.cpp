#include "plan/occlusion.h"

#include "plan/depth_grid.h"

namespace ageview::plan {
namespace {

using scene::Pass;
using scene::SpanId;

/// What looks smaller than this hides too little to be worth the time.
constexpr int kLeastOccluderCells = 60;
constexpr std::size_t kMostOccluders = 256;
constexpr std::size_t kMostOccluderTriangles = 20'000;

/// In other modes solid things may be seen through.
bool hidesThings(const Settings& settings) {
    return settings.cull && settings.occlude && !settings.onlyLayer &&
           (settings.mode == ViewMode::Shaded || settings.mode == ViewMode::NoLights ||
            settings.mode == ViewMode::WhiteLight);
}

} // namespace

Occlusion::Occlusion(const scene::Scene& scene) : faces_(scene.spans.size()) {
    traits_.reserve(scene.spans.size());
    for (const scene::Span& span : scene.spans) {
        traits_.add(traitsOf(scene, span));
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

void Occlusion::cull(std::vector<SpanId>& spans, const world::Pose& pose, ViewPlan& plan) {
    if (!hidesThings(plan.settings)) {
        return;
    }
    DepthGrid grid(plan.view.worldToClip());
    std::vector<DepthGrid::Footprint> footprints(spans.size());
    std::vector<std::pair<float, std::size_t>> candidates;
    const vec3 eye = plan.view.eye();
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Traits& traits = traits_[spans[i]];
        const Box& bounds = pose.spans[spans[i]].bounds;
        footprints[i] = grid.footprintOf(bounds.grown(0.02F));
        footprints[i].depth -= traits.biased ? kDecalBias : 0;
        if (traits.resetsDepth) {
            candidates.clear();
        } else if (traits.solid && footprints[i].cells() >= kLeastOccluderCells && !pose.spans[spans[i]].sky) {
            candidates.emplace_back(bounds.distanceTo(eye), i);
        }
    }

    std::ranges::sort(candidates);
    const vec4 viewpoint = plan.view.orthographic ? vec4(-plan.view.forward(), 0) : vec4(eye, 1);
    std::size_t occluders = 0;
    std::size_t lastOccluder = 0;
    for (const auto& [distance, i] : candidates) {
        if (occluders == kMostOccluders || grid.hides(footprints[i])) {
            continue;
        }
        std::optional<std::vector<ConvexFace>>& faces = faces_[spans[i]];
        if (!faces) {
            faces = largestFaces(pose.scene().spans[spans[i]].mesh);
        }
        const mat4& toWorld = pose.spans[spans[i]].localToWorld;
        const vec4 local = glm::inverse(toWorld) * viewpoint;
        for (const ConvexFace& face : *faces) {
            if (traits_[spans[i]].twoSided || glm::dot(face.areaNormal, vec3(local) - local.w * face.corners[0]) > 0) {
                grid.cover(face, toWorld);
            }
        }
        ++occluders;
        lastOccluder = std::max(lastOccluder, i);
    }

    for (std::size_t i = spans.size(); i-- > 0 && occluders > 0;) {
        const Traits& traits = traits_[spans[i]];
        // The far plane cuts an occluder, but not the sky behind it.
        if (traits.tested && !pose.spans[spans[i]].sky && grid.hides(footprints[i])) {
            plan.absences[spans[i]] = scene::Absence::Occluded;
        } else if (traits.blendsAndWrites && i < lastOccluder) {
            break;
        }
    }
    std::erase_if(spans, [&](SpanId id) { return plan.absences[id] == scene::Absence::Occluded; });
}

} // namespace ageview::plan
