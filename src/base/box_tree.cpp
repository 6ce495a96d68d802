#include "base/box_tree.h"

#include <algorithm>

namespace ageview {

BoxTree::BoxTree(std::vector<Leaf> leaves) {
    std::erase_if(leaves, [](const Leaf& leaf) { return leaf.bounds.empty() || !isFinite(leaf.bounds.size()); });
    if (!leaves.empty()) {
        nodes_.reserve(2 * leaves.size());
        addNodes(leaves.begin(), leaves.end());
    }
}

Box BoxTree::addNodes(std::vector<Leaf>::iterator first, std::vector<Leaf>::iterator end) {
    const std::size_t own = nodes_.size();
    nodes_.push_back({first->bounds, 0, first->number});
    if (end - first > 1) {
        Box centers;
        std::for_each(first, end, [&](const Leaf& leaf) { centers.add(leaf.bounds.center()); });
        const vec3 spread = centers.size();
        const int axis = spread.x == maxComponent(spread) ? 0 : spread.y >= spread.z ? 1 : 2;
        const auto middle = first + (end - first) / 2;
        std::ranges::nth_element(first, middle, end, {},
                                 [&](const Leaf& leaf) { return leaf.bounds.min[axis] + leaf.bounds.max[axis]; });
        Box bounds = addNodes(first, middle);
        bounds.add(addNodes(middle, end));
        nodes_[own].bounds = bounds;
    }
    nodes_[own].end = static_cast<std::uint32_t>(nodes_.size());
    return nodes_[own].bounds;
}

} // namespace ageview
