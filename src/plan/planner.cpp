#include "plan/planner.h"

#include "plan/culling.h"
#include "plan/occluders.h"
#include "plan/shadowed_faces.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::Pass;
using scene::Span;
using scene::SpanId;

Faces facesFrom(std::size_t firstIndex, const ViewPlan& plan) {
    return {static_cast<std::uint32_t>(firstIndex), static_cast<std::uint32_t>(plan.indices.size() - firstIndex)};
}

/// Turns items into draws.
class DrawLister {
public:
    DrawLister(const world::Pose& pose, PassTable& passes, ViewPlan& plan, std::span<const Shadow> shadows)
        : scene_(pose.scene()), pose_(pose), passes_(passes), plan_(plan), shadows_(shadows),
          seen_(plan.view.worldToClip()), sampled_(scene_.textures.size()) {}

    /// The items share a material, and are drawn pass by pass.
    void addItems(std::uint32_t first, std::uint32_t end) {
        if (isBlankSky(plan_.items[first].span)) {
            return;
        }
        for (const Pass& pass : passes_.passes(spanOf(first).material, plan_.settings)) {
            if (samplesTarget(pass)) {
                break;
            }
            for (std::uint32_t item = first; item < end; ++item) {
                if (shows(item, pass)) {
                    add({item, &pass});
                }
            }
            for (std::uint32_t item = first; item < end; ++item) {
                addProjectors(item, pass);
            }
        }
        for (std::uint32_t item = first; item < end; ++item) {
            addOverAllProjectors(item);
            addShadows(item);
        }
    }

    void addCaster(std::uint32_t item) { add({item, &passes_.casterPass(spanOf(item).material)}); }
    void addMask(std::uint32_t item) { add({item, &passes_.maskPass(spanOf(item).material)}); }
    void addEdges(std::uint32_t item) { add({item, &passes_.edgesPass(spanOf(item).material)}); }

private:
    /// One that has nothing to show in this mode. With no baked colour it would be as white as all else that has none.
    [[nodiscard]] bool isBlankSky(SpanId span) const {
        const ViewMode mode = plan_.settings.mode;
        return pose_.spans[span].sky &&
               (mode == ViewMode::HiddenLine || (mode == ViewMode::Baked && isAllWhite(pose_.meshOf(span))));
    }

    static bool isAllWhite(const scene::Mesh& mesh) {
        return std::ranges::all_of(std::span(mesh.vertices->colors).subspan(mesh.firstVertex, mesh.vertexCount),
                                   [](Rgba color) { return glm::ivec3(color) == glm::ivec3(255); });
    }

    [[nodiscard]] const Span& spanOf(std::uint32_t item) const { return scene_.spans[plan_.items[item].span]; }

    [[nodiscard]] bool samplesTarget(const Pass& pass) const {
        return std::ranges::any_of(pass.stages,
                                   [&](const scene::Stage& stage) { return stage.texture == plan_.view.target; });
    }

    [[nodiscard]] bool shows(std::uint32_t item, const Pass& pass) const {
        if (pass.kind == Pass::Kind::Bump) {
            return !plan_.items[item].lights.ordinary.empty();
        }
        return !pose_.skips(plan_.items[item].span, pass);
    }

    void addProjectors(std::uint32_t item, const Pass& pass) {
        for (const world::LightUse& use : plan_.items[item].lights.projectors) {
            const scene::Light& light = scene_.lights[use.light];
            const bool emissive = (scene_.layers[pass.base()].flags.shade & format::shade::kEmissive) != 0;
            if (!light.has(format::light_prop::kOverAll) && pass.kind == Pass::Kind::Surface && !emissive &&
                shows(item, pass)) {
                add({item, &passes_.projectorPass(pass, light.projection), use});
            }
        }
    }

    void addOverAllProjectors(std::uint32_t item) {
        for (const world::LightUse& use : plan_.items[item].lights.projectors) {
            if (const scene::Light& light = scene_.lights[use.light]; light.has(format::light_prop::kOverAll)) {
                add({item, &passes_.overAllPass(light.projection), use});
            }
        }
    }

    void addShadows(std::uint32_t item) {
        for (const Shadow& shadow : shadows_) {
            if (const float power = shadow.powerOn(pose_, plan_.items[item].span); power > 0) {
                addShadow({.item = item,
                           .pass = &passes_.shadowPass(spanOf(item).material),
                           .shadow = &shadow,
                           .shadowPower = power});
            }
        }
    }

    void addShadow(Draw draw) {
        // Where the vertex shader moves the mesh, its faces may be anywhere.
        if (draw.pass->motion == Pass::Motion::None) {
            const std::size_t first = plan_.indices.size();
            draw.shadowReach = appendShadowedFaces(*draw.shadow, pose_, plan_.spanOf(draw), plan_.indices);
            if (draw.shadowReach.empty() || !seen_.touches(draw.shadowReach)) {
                plan_.indices.resize(first);
                return;
            }
            draw.faces = facesFrom(first, plan_);
        }
        add(draw);
    }

    /// What a call cannot vary from span to span.
    [[nodiscard]] auto stateOf(const Draw& draw) const {
        const Item& item = plan_.items[draw.item];
        const Span& span = scene_.spans[item.span];
        return std::tuple(draw.pass, draw.phase, span.lighting(), span.fog, pose_.spans[item.span].mirrored,
                          draw.faces.has_value(), span.deforms, pose_.meshOf(item.span).vertices->uvChannels);
    }

    void add(Draw draw) {
        const SpanId span = plan_.spanOf(draw);
        const bool opaque = scene_.materials[scene_.spans[span].material].passes.front().blend.opaque();
        draw.phase = pose_.spans[span].sky ? Draw::Phase::Sky : opaque ? Draw::Phase::Opaque : Draw::Phase::Transparent;
        draw.faces = draw.faces ? draw.faces : plan_.items[draw.item].sortedFaces;
        const bool joins = draw.pass->kind == Pass::Kind::Surface || draw.pass->kind == Pass::Kind::Caster ||
                           draw.pass->kind == Pass::Kind::Edges;
        draw.joinsPrevious = joins && !plan_.draws.empty() && stateOf(plan_.draws.back()) == stateOf(draw);
        plan_.draws.push_back(draw);
        plan_.drawCalls += draw.joinsPrevious ? 0 : 1;
        plan_.triangles += draw.faces ? draw.faces->indexCount / 3 : pose_.meshOf(span).triangleCount();
        for (const scene::Stage& stage : draw.pass->stages) {
            if (!sampled_[stage.texture]) {
                sampled_[stage.texture] = true;
                plan_.textures.push_back(stage.texture);
            }
        }
    }

    const scene::Scene& scene_;
    const world::Pose& pose_;
    PassTable& passes_;
    ViewPlan& plan_;
    std::span<const Shadow> shadows_;
    Frustum seen_;
    Table<bool, scene::Texture> sampled_;
};

bool showsEdges(const ViewPlan& plan) {
    const ViewMode mode = plan.settings.mode;
    return !plan.view.target && (mode == ViewMode::HiddenLine ||
                                 (plan.settings.wire && mode != ViewMode::Wireframe && mode != ViewMode::Overdraw));
}

void sortFaces(const world::Pose& pose, const vec3& eye, Item& item, ViewPlan& plan) {
    const Span& span = pose.scene().spans[item.span];
    if (span.drawableHas(format::drawable_prop::kSortFaces) && pose.meshOf(item.span).triangleCount() > 1) {
        const std::size_t first = plan.indices.size();
        const vec3 localEye = transformPoint(inverseOrIdentity(pose.spans[item.span].localToWorld), eye);
        appendSortedFaces(pose.meshOf(item.span), localEye, span.has(format::span_prop::kReverseSort), plan.indices);
        item.sortedFaces = facesFrom(first, plan);
    }
}

} // namespace

ViewPlan Planner::plan(const world::Pose& pose, const View& view, const Settings& settings,
                       std::span<const Shadow> shadows) {
    ViewPlan plan{.pose = &pose, .view = view, .settings = settings};
    const world::VisSet visSet = visSetFor(pose, view);
    std::vector<SpanId> visible = cullSpans(pose, visSet, plan);
    if (settings.occluders && (view.kind == View::Kind::Main || view.kind == View::Kind::CubeFace)) {
        dropBehindOccluders(visible, visSet, plan);
    }
    order_.sort(visible, pose, view);
    occlusion_.cull(visible, pose, plan);
    fill(plan, pose, visSet, visible, shadows);
    return plan;
}

ViewPlan Planner::planShadow(const world::Pose& pose, const Shadow& shadow) {
    ViewPlan plan{.pose = &pose, .view = viewOf(shadow)};
    DrawLister lister(pose, passes_, plan, {});
    for (const SpanId span : shadow.spans) {
        plan.items.push_back({span});
        lister.addCaster(static_cast<std::uint32_t>(plan.items.size() - 1));
    }
    return plan;
}

ViewPlan Planner::planOnly(const world::Pose& pose, const View& view, const Settings& settings,
                           const std::vector<SpanId>& spans) {
    ViewPlan plan{.pose = &pose, .view = view, .settings = settings};
    const world::VisSet visSet = visSetFor(pose, view);
    std::vector<SpanId> visible = shownAmong(spans, pose, visSet, plan);
    order_.sort(visible, pose, view);
    fill(plan, pose, visSet, visible, {});
    return plan;
}

void Planner::fill(ViewPlan& plan, const world::Pose& pose, const world::VisSet& visSet,
                   const std::vector<SpanId>& visible, std::span<const Shadow> shadows) {
    const world::LightGatherer gatherer(pose, visSet, plan.view.dialog);
    const vec3 eye = plan.view.eye();
    plan.items.reserve(visible.size());
    for (const SpanId span : visible) {
        Item& item = plan.items.emplace_back(Item{span});
        const scene::Material& material = pose.scene().materials[pose.scene().spans[span].material];
        if (plan.settings.mode == ViewMode::Shaded && material.passes.front().motion == Pass::Motion::None) {
            item.lights = gatherer.gather(span);
        }
        sortFaces(pose, eye, item, plan);
    }

    DrawLister lister(pose, passes_, plan, shadows);
    if (plan.view.kind == View::Kind::Outline) {
        for (std::uint32_t item = 0; item < visible.size(); ++item) {
            lister.addMask(item);
        }
        return;
    }
    const auto materialOf = [&](std::uint32_t item) { return pose.scene().spans[visible[item]].material; };
    for (std::uint32_t first = 0, end = 0; first < visible.size(); first = end) {
        for (end = first + 1; end < visible.size() && order_.interleaves(visible[first]) &&
                              order_.interleaves(visible[end]) && materialOf(end) == materialOf(first);) {
            ++end;
        }
        lister.addItems(first, end);
    }
    for (std::uint32_t item = 0; item < visible.size() && showsEdges(plan); ++item) {
        if (!pose.spans[visible[item]].sky) {
            lister.addEdges(item);
        }
    }
}

} // namespace ageview::plan
