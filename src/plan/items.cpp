#include "plan/items.h"

#include "plan/face_sorter.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::SpanId;

Item bareItem(const ViewPlan& plan, SpanId id) {
    const SpanTraits& traits = (*plan.traits)[id];
    const world::SpanPose& placed = plan.pose->spans[id];
    const std::uint32_t channels = traits.deforms ? plan.pose->meshOf(id).vertices->uvChannels : 0;
    return {.span = id,
            .material = traits.material,
            .state = traits.state | channels << 2 | (placed.sky ? 2U : 0U) | (placed.mirrored ? 1U : 0U),
            .sky = placed.sky,
            .opaque = traits.opaque};
}

void takeWholeMesh(Item& item, ViewPlan& plan) {
    item.parts = addWholeMesh(plan, item.span);
    item.triangles = plan.parts.back().count / 3;
}

class ItemMaker {
public:
    ItemMaker(ViewPlan& plan, const Culler& culler, MipTails& tails)
        : plan_(plan), pose_(*plan.pose), frustum_(culler.frustum), tails_(tails),
          lights_(pose_, culler.visSet, plan.view.dialog), worldToClip_(plan.view.worldToClip()),
          viewpoint_(plan.view.viewpoint()), eye_(plan.view.eye()), forward_(plan.view.forward()) {
        const vec2 slopes = 1.0F / vec2(plan.view.projection[0][0], plan.view.projection[1][1]);
        pixelSlope_ =
            2 * (plan.view.size == Extent(0) ? slopes.y : std::min(slopes.x, slopes.y)) / plan.view.pixelsHigh;
        cornerCosine_ = 1 / glm::length(vec3(slopes, 1));
    }

    void add(SpanId id) {
        const SpanTraits& traits = (*plan_.traits)[id];
        const world::SpanPose& placed = pose_.spans[id];
        const ViewMode mode = plan_.settings.mode;
        Item& item = plan_.items.emplace_back(bareItem(plan_, id));
        if (mode == ViewMode::Shaded && traits.rigid && (!traits.prelit || lights_.anyMovable())) {
            item.lights = lights_.gather(id);
        }
        if ((mode == ViewMode::Shaded || mode == ViewMode::NoLights) && !plan_.settings.onlyLayer) {
            item.levels = tails_.levelsNeeded(id, placed.localToWorld, leastFeetInPixel(placed.bounds));
        }
        if (traits.cullsFaces) {
            addParts(item, traits.oneSided);
        } else {
            takeWholeMesh(item, plan_);
        }
        if (traits.sortsFaces && item.triangles > 1) {
            const std::size_t first = plan_.indices.size();
            sorter_.append(pose_.meshOf(id), eyeIn(placed.localToWorld, vec4(eye_, 1)),
                           pose_.scene().spans[id].has(format::span_prop::kReverseSort), plan_.indices);
            item.sortedFaces = Stretch::between(first, plan_.indices.size());
        }
    }

private:
    /// Not finite for a matrix that flattens.
    static vec4 eyeIn(const mat4& localToWorld, const vec4& eye) {
        return {glm::inverse(mat3(localToWorld)) * (vec3(eye) - eye.w * translationOf(localToWorld)), eye.w};
    }

    /// Towards the edge of a picture, a pixel covers less of what faces the eye.
    [[nodiscard]] float leastFeetInPixel(const Box& bounds) const {
        if (plan_.view.orthographic) {
            return pixelSlope_;
        }
        const vec3 offset = bounds.center() - eye_;
        const float depth = glm::dot(offset, forward_) - bounds.reachAlong(forward_);
        return pixelSlope_ * depth * std::max(cornerCosine_, depth / (glm::length(offset) + bounds.radius()));
    }

    void addParts(Item& item, bool oneSided) {
        const world::SpanPose& placed = pose_.spans[item.span];
        const vec4 eye = eyeIn(placed.localToWorld, viewpoint_);
        item.backsLeftOut = oneSided && isFinite(eye);
        std::optional<Frustum> sides;
        if (plan_.settings.cull && !frustum_.holds(placed.bounds)) {
            sides.emplace(worldToClip_ * placed.localToWorld);
        }

        const std::size_t first = plan_.parts.size();
        std::optional<std::uint32_t> lastEnd;
        for (const world::FaceRun& run : pose_.index().runsOf(item.span)) {
            if ((item.backsLeftOut && run.facesAwayFrom(eye)) || (sides && !sides->touches(run.bounds))) {
                continue;
            }
            if (std::exchange(lastEnd, run.endTriangle) != run.firstTriangle) {
                plan_.parts.push_back({3 * run.firstTriangle});
            }
            plan_.parts.back().count += 3 * (run.endTriangle - run.firstTriangle);
            item.triangles += run.endTriangle - run.firstTriangle;
        }
        item.parts = Stretch::between(first, plan_.parts.size());
    }

    ViewPlan& plan_;
    const world::Pose& pose_;
    const Frustum& frustum_;
    MipTails& tails_;
    world::LightGatherer lights_;
    FaceSorter sorter_;
    mat4 worldToClip_;
    vec4 viewpoint_;
    vec3 eye_;
    vec3 forward_;
    float pixelSlope_ = 0; ///< In an orthographic view, a pixel's width.
    float cornerCosine_ = 1;
};

} // namespace

void addItems(ViewPlan& plan, std::span<const SpanId> spans, const Culler& culler, MipTails& tails) {
    ItemMaker maker(plan, culler, tails);
    plan.items.reserve(spans.size());
    plan.parts.reserve(2 * spans.size());
    for (const SpanId span : spans) {
        maker.add(span);
    }
}

void addWholeItem(ViewPlan& plan, SpanId span) {
    takeWholeMesh(plan.items.emplace_back(bareItem(plan, span)), plan);
}

Stretch addWholeMesh(ViewPlan& plan, SpanId span) {
    plan.parts.push_back({0, plan.pose->meshOf(span).indexCount});
    return Stretch::between(plan.parts.size() - 1, plan.parts.size());
}

} // namespace ageview::plan
