#pragma once

#include "inspect/subject.h"
#include "viewer/vantage.h"

namespace ageview::viewer {

using inspect::Subject;

struct Selected {
    std::vector<Subject> subjects; ///< The last is the one that is described.
    scene::SpanId part;            ///< Of that one, and a layer of the part's material; if they have been chosen.
    scene::LayerId layer;

    [[nodiscard]] Subject main() const { return subjects.empty() ? Subject() : subjects.back(); }
    [[nodiscard]] bool has(const Subject& subject) const { return std::ranges::count(subjects, subject) > 0; }
    bool operator==(const Selected&) const = default;
};

/// What is selected, with a browser's back and forward through selections and jumps of the camera.
class Selection {
public:
    [[nodiscard]] const Selected& selected() const { return steps_[position_].selected; }
    [[nodiscard]] Subject current() const { return selected().main(); }

    /// Another part or layer of the same things is no new step.
    void select(Selected wanted);
    void noteJumpFrom(const Vantage& before);

    /// `direction` is -1 or 1.
    [[nodiscard]] bool canStep(int direction) const { return position_ + direction < steps_.size(); }
    /// Returns where the camera is to go, if the step crosses a jump.
    std::optional<Vantage> step(int direction, const Vantage& now);

private:
    struct Step {
        Selected selected;
        std::optional<Vantage> otherSide; ///< Of the jump between this step and the one before.
    };

    void add(Step step);

    std::vector<Step> steps_{Step()};
    std::size_t position_ = 0;
};

} // namespace ageview::viewer
