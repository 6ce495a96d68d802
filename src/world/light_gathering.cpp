#include "world/light_gathering.h"

#include <algorithm>

namespace ageview::world {
namespace {

namespace light_prop = format::light_prop;
namespace span_prop = format::span_prop;

constexpr float kPermanentStrength = 2;

bool contains(const std::vector<LightUse>& list, LightId light) {
    return std::ranges::find(list, light, &LightUse::light) != list.end();
}

/// Keeps only as many as can matter: those that shine, and the two that `fadeWeakest` looks at.
void insertByStrength(std::vector<LightUse>& list, const LightUse& use) {
    if (!contains(list, use.light)) {
        list.insert(std::ranges::find_if(list, [&](const LightUse& other) { return other.strength < use.strength; }),
                    use);
        list.resize(std::min(list.size(), std::max(SpanLights::kMaxOrdinary + 2, SpanLights::kMaxProjectors)));
    }
}

/// Dims the lights that barely beat the first one left out, so that they do not pop as the ranking changes.
void fadeWeakest(std::vector<LightUse>& lights) {
    if (lights.size() < SpanLights::kMaxOrdinary + 2) {
        return;
    }
    const float cut = lights[SpanLights::kMaxOrdinary].strength;
    const float full = std::min(1.5F * cut, lights.front().strength);
    for (std::size_t i = 1; i < SpanLights::kMaxOrdinary; ++i) {
        if (lights[i].strength < full && full > cut) {
            lights[i].scale *= saturate((lights[i].strength - cut) / (full - cut));
        }
    }
}

void keepFirst(std::vector<LightUse>& lights, std::size_t count) {
    lights.resize(std::min(lights.size(), count));
    for (LightUse& use : lights) {
        use.scale = std::floor(use.scale * 10 + 1e-4F) / 10;
    }
}

} // namespace

LightGatherer::LightGatherer(const Pose& pose, const VisSet& visSet, Id<Dialog> dialog)
    : scene_(pose.scene()), pose_(pose) {
    std::vector<LightId> lights;
    for (const LightId id : scene_.lights.ids()) {
        const Light& light = scene_.lights[id];
        const bool forOthers = !light.has(light_prop::kHasIncludes) || light.has(light_prop::kIncludesCharacters);
        const bool present = dialog ? light.origin.page == scene_.dialogs[dialog].origin.page && !light.projection
                                    : scene_.pages[light.origin.page].inWorld;
        if (present && shines(id) && forOthers && visSet.shows(light.visRegions)) {
            lights.push_back(id);
        }
    }
    all_ = arrange(lights);
    std::erase_if(lights, [&](LightId id) { return !scene_.lights[id].has(light_prop::kMovable); });
    movable_ = arrange(lights);
    anyMovable_ = !lights.empty();
}

LightGatherer::Candidates LightGatherer::arrange(const std::vector<LightId>& lights) const {
    Candidates candidates;
    std::vector<BoxTree::Leaf> reaches;
    for (const LightId id : lights) {
        if (const LightPose& light = pose_.lights[id]; scene_.lights[id].directional()) {
            candidates.everywhere.push_back(id);
        } else {
            reaches.push_back({Box{light.position(), light.position()}.grown(1.001F * light.range()), id.index});
        }
    }
    candidates.local = BoxTree(std::move(reaches));
    return candidates;
}

std::span<const LightId> LightGatherer::around(const Candidates& candidates, const Box& bounds) const {
    found_ = candidates.everywhere;
    candidates.local.search([&](const Box& reach) { return reach.overlaps(bounds); },
                            [&](std::uint32_t index) { found_.push_back({index}); });
    std::ranges::sort(found_);
    return found_;
}

bool LightGatherer::shines(LightId id) const {
    return !pose_.lights[id].idle() && !scene_.lights[id].has(light_prop::kShadowOnly);
}

SpanLights LightGatherer::gather(SpanId id) const {
    const Span& span = scene_.spans[id];
    const Box& bounds = pose_.spans[id].bounds;
    SpanLights result;
    const auto add = [&](const LightUse& use) {
        if (!scene_.lights[use.light].projection || span.has(span_prop::kProjectorsAsLights)) {
            insertByStrength(result.ordinary, use);
        } else if (!span.has(span_prop::kSkipProjectors)) {
            insertByStrength(result.projectors, use);
        }
    };

    for (const LightId light : span.permaLights) {
        if (shines(light)) {
            insertByStrength(result.ordinary, {light, kPermanentStrength});
        }
    }
    for (const LightId light : span.permaProjectors) {
        if (shines(light)) {
            insertByStrength(scene_.lights[light].projection ? result.projectors : result.ordinary,
                             {light, kPermanentStrength});
        }
    }

    const bool runTime = span.has(span_prop::kRunTimeLight);
    const bool shiny = span.material && scene_.materials[span.material].hasSpecular;
    for (const LightId candidate : around(runTime || shiny ? all_ : movable_, bounds)) {
        const Light& light = scene_.lights[candidate];
        const LightPose& pose = pose_.lights[candidate];
        const bool applies = runTime || light.has(light_prop::kMovable) || pose.hasSpecular;
        const bool included =
            !light.has(light_prop::kHasIncludes) || span.drawableHas(format::drawable_prop::kCharacter);
        if (!applies || !included || !reaches(light, pose, bounds)) {
            continue;
        }
        const float scale = light.softVolume ? saturate(strengthAt(pose_, light.softVolume, bounds.center())) : 1;
        if (scale > 0) {
            add({candidate, scale * strengthAt(light, pose, bounds.center()), std::floor(127.9F * scale) / 127});
        }
    }
    fadeWeakest(result.ordinary);
    keepFirst(result.ordinary, SpanLights::kMaxOrdinary);
    keepFirst(result.projectors, SpanLights::kMaxProjectors);
    return result;
}

} // namespace ageview::world
