#include "plan/ordering.h"

#include <algorithm>
#include <bit>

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

/// Distances as whole numbers in the same order, negative ones too.
std::uint32_t ordered(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(std::isnan(value) ? 0.0F : value);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

/// What is drawn first hides what comes later before that is shaded, and what follows its like shares a call. So the
/// order is by bands of distance, two to each doubling, and within a band by batch. It goes by the far end, which puts
/// a floor after what stands on it.
std::uint64_t nearFirstKey(const Item& item, const MipTails& tails, float farEnd) {
    const auto bits = std::bit_cast<std::uint32_t>(item.sky ? kInfinity : std::max(farEnd, 16.0F));
    return std::uint64_t{bits >> 22} << 54 | std::uint64_t{batchOf(item, tails) & 0x3FFFFF} << 32 | item.state << 16 |
           (bits >> 6 & 0xFFFF);
}

/// Of spans that are sorted by distance, lets those of one batch pass a few others that they do not overlap.
void gatherBatches(std::span<std::uint32_t> order, const ViewPlan& plan) {
    constexpr std::size_t kMostPassed = 12;
    struct Entry {
        std::uint32_t item;
        std::uint64_t batch;
        Box seen;
    };
    const mat4 worldToClip = plan.view.worldToClip();
    std::vector<Entry> entries;
    entries.reserve(order.size());
    for (const std::uint32_t i : order) {
        const Item& item = plan.items[i];
        // Other spans may have their vertices moved, or be lines that are wider than their bounds.
        Box seen = item.fromTails() ? clipBoundsOf(plan.pose->spans[item.span].bounds, worldToClip).grown(1e-3F)
                                    : Box{vec3(-1), vec3(1)};
        seen.min.z = seen.max.z = 0;
        entries.push_back({i, std::uint64_t{batchOf(item, *plan.tails)} << 32 | item.state, seen});
    }
    for (auto last = entries.begin(); last != entries.end(); ++last) {
        for (auto next = last + 1; next != entries.end() && std::cmp_less_equal(next - last, kMostPassed); ++next) {
            if (next->batch == last->batch &&
                std::none_of(last + 1, next, [&](const Entry& passed) { return passed.seen.overlaps(next->seen); })) {
                std::rotate(++last, next, next + 1);
            }
        }
    }
    std::ranges::transform(entries, order.begin(), &Entry::item);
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

    Table<std::uint32_t, Span> runs(order.size()); // Spans may change places only within one.
    for (std::uint32_t i = 0, run = 0; i < order.size(); ++i) {
        const bool continues =
            i > 0 && level(order[i - 1]) == level(order[i]) && movable(order[i - 1]) && movable(order[i]);
        runs[order[i]] = continues ? run : ++run;
    }

    std::ranges::stable_sort(order, {}, [&](SpanId id) {
        const Span& span = scene.spans[id];
        const std::uint32_t lighting =
            span.props & (format::span_prop::kRunTimeLight | format::span_prop::kLiteVtxNonPreshaded);
        return sortsByDistance(span) ? std::pair(0U, 0U) : std::pair(span.material.index, lighting);
    });
    for (std::uint32_t rank = 0; const SpanId id : order) {
        const Span& span = scene.spans[id];
        const Rule rule = sortsByDistance(span)       ? Rule::FarFirst
                          : startsOpaque(scene, span) ? Rule::NearFirst
                                                      : Rule::ByRank;
        places_[id] = {.group = 2 * runs[id] + (rule == Rule::ByRank ? 1 : 0),
                       .rank = rank++,
                       .rule = rule,
                       .interleaves = span.material && rule != Rule::FarFirst && depthDecides(scene, span) &&
                                      laterPassesStayOnFirst(scene.materials[span.material].passes),
                       .sortedAsOne = span.drawableHas(format::drawable_prop::kSortAsOne)};
        if (places_[id].sortedAsOne) {
            wholes_[span.drawable].push_back(id);
        }
    }
}

std::vector<std::uint32_t> SpanOrder::sort(const ViewPlan& plan) const {
    const world::Pose& pose = *plan.pose;
    const vec3 eye = plan.view.eye();
    const vec3 forward = plan.view.forward();
    const auto distanceOf = [&](const Box& bounds) {
        return plan.view.orthographic ? glm::dot(bounds.center() - eye, forward) : glm::length(bounds.center() - eye);
    };
    std::map<Id<scene::Origin>, Box> wholeBounds;
    const auto boundsOfWhole = [&](SpanId id) {
        const auto [entry, added] = wholeBounds.try_emplace(pose.scene().spans[id].drawable);
        for (const SpanId part : added ? wholes_.at(entry->first) : std::span<const SpanId>()) {
            entry->second.add(pose.spans[part].bounds);
        }
        return entry->second;
    };

    struct Key {
        std::uint64_t within;
        std::uint32_t group;
        std::uint32_t item;
    };
    std::vector<Key> keys;
    keys.reserve(plan.items.size());
    for (const Item& item : plan.items) {
        const Place& place = places_[item.span];
        const Box& bounds = pose.spans[item.span].bounds;
        std::uint64_t within = place.rank;
        if (place.rule == Rule::NearFirst) {
            within = nearFirstKey(item, *plan.tails, distanceOf(bounds) + bounds.radius());
        } else if (place.rule == Rule::FarFirst) {
            within |= std::uint64_t{ordered(-distanceOf(place.sortedAsOne ? boundsOfWhole(item.span) : bounds))} << 32;
        }
        keys.push_back({within, place.group, static_cast<std::uint32_t>(keys.size())});
    }
    std::ranges::sort(keys, {}, [](const Key& key) { return std::tuple(key.group, key.within, key.item); });
    std::vector<std::uint32_t> numbers(keys.size());
    std::ranges::transform(keys, numbers.begin(), &Key::item);
    for (auto first = numbers.begin(); first != numbers.end();) {
        const auto isFarFirst = [&](std::uint32_t i) { return places_[plan.items[i].span].rule == Rule::FarFirst; };
        first = std::find_if(first, numbers.end(), isFarFirst);
        const auto end = std::find_if_not(first, numbers.end(), isFarFirst);
        gatherBatches({std::exchange(first, end), end}, plan);
    }
    return numbers;
}

} // namespace ageview::plan
