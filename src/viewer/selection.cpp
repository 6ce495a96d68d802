#include "viewer/selection.h"

namespace ageview::viewer {

void Selection::add(Step step) {
    steps_.resize(++position_);
    steps_.push_back(std::move(step));
}

void Selection::select(Selected wanted) {
    std::erase_if(wanted.subjects, inspect::isNothing);
    if (wanted.subjects == selected().subjects) {
        steps_[position_].selected = std::move(wanted);
    } else {
        add({std::move(wanted)});
    }
}

void Selection::noteJumpFrom(const Vantage& before) {
    add({selected(), before});
}

std::optional<Vantage> Selection::step(int direction, const Vantage& now) {
    if (!canStep(direction)) {
        return std::nullopt;
    }
    std::optional<Vantage>& otherSide = steps_[position_ + (direction > 0 ? 1 : 0)].otherSide;
    position_ += direction;
    return otherSide ? std::exchange(otherSide, now) : std::nullopt;
}

} // namespace ageview::viewer
