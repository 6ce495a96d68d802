#pragma once

#include "inspect/subject.h"

namespace ageview::viewer {

using inspect::Subject;

/// What is selected, with a browser's back and forward.
class Selection {
public:
    [[nodiscard]] const Subject& current() const { return visited_[position_]; }
    [[nodiscard]] bool canStep(int steps) const { return position_ + steps < visited_.size(); }
    void step(int steps) { position_ += canStep(steps) ? steps : 0; }

    void select(const Subject& subject) {
        if (subject != current()) {
            visited_.resize(++position_);
            visited_.push_back(subject);
        }
    }

private:
    std::vector<Subject> visited_{Subject()};
    std::size_t position_ = 0;
};

} // namespace ageview::viewer
