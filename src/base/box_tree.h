#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <queue>
#include <vector>

namespace ageview {

/// Numbered boxes in a tree of boxes. A search offers `enters` the bounds of each branch and each leaf that it comes
/// to, and gives `visit` the numbers of the leaves that it enters.
class BoxTree {
public:
    struct Leaf {
        Box bounds;
        std::uint32_t number = 0;
    };

    BoxTree() = default;
    /// Leaves out empty boxes.
    explicit BoxTree(std::vector<Leaf> leaves);

    template <class Enters, class Visit>
    void search(Enters enters, Visit visit) const {
        search(
            enters, [](const Box&) { return false; }, visit);
    }

    /// The same, but all the leaves of a branch that `takesWhole` accepts are visited unasked.
    template <class Enters, class TakesWhole, class Visit>
    void search(Enters enters, TakesWhole takesWhole, Visit visit) const {
        for (std::uint32_t i = 0; i < nodes_.size();) {
            const Node& node = nodes_[i];
            if (!enters(node.bounds)) {
                i = node.end;
            } else if (node.end != i + 1 && !takesWhole(node.bounds)) {
                ++i;
            } else {
                for (; i < node.end; ++i) {
                    if (nodes_[i].end == i + 1) {
                        visit(nodes_[i].number);
                    }
                }
            }
        }
    }

    /// The same as the first, in order of distance from a point.
    template <class Enters, class Visit>
    void searchOutwards(const vec3& from, Enters enters, Visit visit) const {
        using Waiting = std::pair<float, std::uint32_t>;
        std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
        if (!nodes_.empty()) {
            waiting.emplace(0, 0);
        }
        while (!waiting.empty()) {
            const std::uint32_t i = waiting.top().second;
            waiting.pop();
            if (!enters(nodes_[i].bounds)) {
                continue;
            }
            if (nodes_[i].end == i + 1) {
                visit(nodes_[i].number);
                continue;
            }
            for (const std::uint32_t child : {i + 1, nodes_[i + 1].end}) {
                waiting.emplace(nodes_[child].bounds.distanceTo(from), child);
            }
        }
    }

private:
    /// A branch is followed by its two halves.
    struct Node {
        Box bounds;
        std::uint32_t end = 0; ///< The first node that is not below it.
        std::uint32_t number = 0;
    };

    Box addNodes(std::vector<Leaf>::iterator first, std::vector<Leaf>::iterator end);

    std::vector<Node> nodes_;
};

} // namespace ageview
