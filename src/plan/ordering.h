#pragma once

#include "plan/view_plan.h"

namespace ageview::plan {

/// Puts spans in the order in which they are drawn: by render level, and within a level first the opaque ones, roughly
/// from near to far, then the others that ask for no order, then the rest from far to near. Which of two spans that
/// overlap comes first never depends on what else is in view.
class SpanOrder {
public:
    explicit SpanOrder(const scene::Scene& scene);

    /// The numbers of the plan's items, in that order.
    [[nodiscard]] std::vector<std::uint32_t> sort(const ViewPlan& plan) const;

    /// Groups are drawn in order, whatever the view.
    [[nodiscard]] std::uint32_t groupOf(scene::SpanId span) const { return places_[span].group; }

    /// Whether the passes of neighbouring spans with this one's material may be drawn pass by pass, instead of span by
    /// span, with the same result.
    [[nodiscard]] bool interleaves(scene::SpanId span) const { return places_[span].interleaves; }

private:
    enum class Rule : std::uint8_t { NearFirst, ByRank, FarFirst };

    struct Place {
        std::uint32_t group = 0;
        std::uint32_t rank = 0; ///< The order within a group, where the view does not decide it.
        Rule rule = Rule::ByRank;
        bool interleaves = false;
        bool sortedAsOne = false;
    };

    Table<Place, scene::Span> places_;
    std::map<Id<scene::Origin>, std::vector<scene::SpanId>> wholes_; ///< The drawables that are sorted as one.
};

/// Items with the same number, and the same `state`, can share a call.
inline std::uint32_t batchOf(const Item& item, const MipTails& tails) {
    return item.fromTails() ? 2 * tails.members[item.material].family.index + 1 : 2 * item.material.index;
}

} // namespace ageview::plan
