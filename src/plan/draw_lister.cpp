#include "plan/draw_lister.h"

#include "plan/items.h"
#include "plan/shadowed_faces.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::Pass;

bool isAllWhite(const scene::Mesh& mesh) {
    return std::ranges::all_of(std::span(mesh.vertices->colors).subspan(mesh.firstVertex, mesh.vertexCount),
                               [](Rgba color) { return glm::ivec3(color) == glm::ivec3(255); });
}

} // namespace

DrawLister::DrawLister(ViewPlan& plan, PassTable& passes, std::span<const Shadow> shadows)
    : plan_(plan), pose_(*plan.pose), scene_(pose_.scene()), passes_(passes), shadows_(shadows),
      seen_(plan.view.worldToClip()), sampled_(scene_.textures.size()) {
    for (const Shadow& shadow : shadows) {
        shadowed_.add(shadow.worldVolume);
    }
    plan.draws.reserve(plan.items.size() + plan.items.size() / 4);
}

void DrawLister::addBatch(std::span<const std::uint32_t> items) {
    const Item& first = plan_.items[items.front()];
    if (isBlankSky(first)) {
        return;
    }
    const std::vector<Pass>& passes = passes_.passes(first.material, plan_.settings);
    const auto passOf = [&](const Item& item, std::size_t number) -> const Pass& {
        return item.fromTails() ? scene_.materials[item.material].passes[number] : passes[number];
    };
    bool projected = false;
    std::size_t stagesBefore = 0;
    for (std::size_t number = 0; number < passes.size(); stagesBefore += passes[number++].stages.size()) {
        if (std::ranges::count(passes[number].stages, plan_.view.target, &scene::Stage::texture) > 0) {
            break;
        }
        const auto firstTail =
            first.fromTails() ? std::optional(static_cast<std::uint8_t>(stagesBefore)) : std::nullopt;
        for (const std::uint32_t i : items) {
            const Item& item = plan_.items[i];
            projected = projected || !item.lights.projectors.empty();
            if (const Pass& pass = passOf(item, number); shows(item, pass)) {
                add({.item = i, .pass = &pass, .firstTail = firstTail}, number);
            }
        }
        for (const std::uint32_t i : projected ? items : items.first(0)) {
            addProjectors(i, passOf(plan_.items[i], number));
        }
    }
    for (const std::uint32_t i : items) {
        addOverAllProjectors(i);
        addShadows(i);
    }
}

/// One that has nothing to show in this mode. With no baked colour it would be as white as all else that has none.
bool DrawLister::isBlankSky(const Item& item) const {
    const ViewMode mode = plan_.settings.mode;
    return item.sky &&
           (mode == ViewMode::HiddenLine || (mode == ViewMode::Baked && isAllWhite(pose_.meshOf(item.span))));
}

bool DrawLister::shows(const Item& item, const Pass& pass) const {
    return pass.kind == Pass::Kind::Bump ? !item.lights.ordinary.empty() : !pose_.skips(item.span, pass);
}

void DrawLister::addProjectors(std::uint32_t item, const Pass& pass) {
    for (const world::LightUse& use : plan_.items[item].lights.projectors) {
        const scene::Light& light = scene_.lights[use.light];
        const bool emissive = (scene_.layers[pass.base()].flags.shade & format::shade::kEmissive) != 0;
        if (!light.has(format::light_prop::kOverAll) && pass.kind == Pass::Kind::Surface && !emissive &&
            shows(plan_.items[item], pass)) {
            add({item, &passes_.projectorPass(pass, light.projection), use});
        }
    }
}

void DrawLister::addOverAllProjectors(std::uint32_t item) {
    for (const world::LightUse& use : plan_.items[item].lights.projectors) {
        if (const scene::Light& light = scene_.lights[use.light]; light.has(format::light_prop::kOverAll)) {
            add({item, &passes_.overAllPass(light.projection), use});
        }
    }
}

void DrawLister::addShadows(std::uint32_t item) {
    const scene::SpanId span = plan_.items[item].span;
    if (shadows_.empty() || !shadowed_.overlaps(pose_.spans[span].bounds)) {
        return;
    }
    for (const Shadow& shadow : shadows_) {
        const float power = shadow.powerOn(pose_, span);
        if (!(power > 0)) {
            continue;
        }
        Draw draw{.item = item,
                  .pass = &passes_.shadowPass(plan_.items[item].material),
                  .shadow = &shadow,
                  .shadowPower = power};
        // Where the vertex shader moves the mesh, its faces may be anywhere.
        if (draw.pass->motion == Pass::Motion::None) {
            const std::size_t first = plan_.indices.size();
            draw.shadowReach = appendShadowedFaces(shadow, pose_, span, plan_.indices);
            if (draw.shadowReach.empty() || !seen_.touches(draw.shadowReach)) {
                plan_.indices.resize(first);
                continue;
            }
            draw.faces = Stretch::between(first, plan_.indices.size());
        }
        add(draw);
    }
}

void DrawLister::add(Draw draw, std::size_t passNumber) {
    const Item& item = plan_.items[draw.item];
    draw.phase = item.sky ? Draw::Phase::Sky : item.opaque ? Draw::Phase::Opaque : Draw::Phase::Transparent;
    draw.faces = draw.faces ? draw.faces : item.sortedFaces;
    const bool whole = item.backsLeftOut && draw.pass->twoSided;
    draw.parts = whole ? addWholeMesh(plan_, item.span) : item.parts;
    plan_.triangles += draw.faces ? draw.faces->count / 3 : whole ? plan_.parts.back().count / 3 : item.triangles;

    const CallState state{draw.firstTail ? nullptr : draw.pass,
                          draw.firstTail ? plan_.tails->members[item.material].family.index : 0, passNumber, item.state,
                          draw.faces.has_value()};
    const Pass::Kind kind = draw.pass->kind;
    const bool joins = kind == Pass::Kind::Surface || kind == Pass::Kind::Caster || kind == Pass::Kind::Edges;
    draw.joinsPrevious = std::exchange(last_, state) == state && joins && !plan_.draws.empty();
    plan_.drawCalls += draw.joinsPrevious ? 0 : 1;
    plan_.draws.push_back(draw);
    noteTextures(draw);
}

void DrawLister::noteTextures(const Draw& draw) {
    const std::size_t levels =
        draw.pass->kind == Pass::Kind::Surface ? plan_.items[draw.item].levels : MipTails::kAllLevels;
    for (const scene::Stage& stage : draw.pass->stages) {
        Sampling& sampling = sampled_[stage.texture];
        if (!sampling.tail && !sampling.use) {
            plan_.textures.push_back(stage.texture);
        }
        if (draw.firstTail) {
            if (!std::exchange(sampling.tail, true)) {
                plan_.tailTextures.push_back(stage.texture);
            }
            continue;
        }
        const std::size_t tail = plan_.tails->places[stage.texture].firstLevel;
        if (!sampling.use) {
            sampling.use = {static_cast<std::uint32_t>(plan_.ownTextures.size())};
            plan_.ownTextures.push_back({stage.texture, tail});
        }
        std::size_t& firstLevel = plan_.ownTextures[sampling.use.index].firstLevel;
        firstLevel = std::min(firstLevel, tail - std::min(levels, tail));
    }
}

} // namespace ageview::plan
