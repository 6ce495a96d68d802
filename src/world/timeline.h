#pragma once

#include "world/collision/collision_world.h"
#include "world/state.h"

namespace ageview::world {

/// How a visit begins.
struct Arrival {
    std::string spawn;
    NamedValues variables; ///< Scripts find these at load, in place of the defaults.
};

/// Gives the state at any time of any history. It depends on those alone: what is kept between calls only saves work.
class Timeline {
public:
    /// The scene must outlive it.
    explicit Timeline(const Scene& scene, const Arrival& arrival = {});

    /// The result holds until the next call.
    const State& stateAt(const History& history, double seconds);
    /// That result.
    [[nodiscard]] const State& state() const { return state_; }
    /// Whether anything is due in a later step, an event of that history included.
    [[nodiscard]] bool awaitsAnything() const { return nextBusyStep() != kNever; }
    /// For each step so far in which the visitor entered or left a region, the event that would put it there.
    [[nodiscard]] std::vector<Event> crossings() const;
    /// The colliders, as they are in that state.
    [[nodiscard]] CollisionWorld& colliders() const;

private:
    void rewindTo(Step step);
    [[nodiscard]] Step nextBusyStep() const;
    void takeStep(Step step);
    void keepCheckpoint();

    const Scene& scene_;
    mutable CollisionWorld colliders_;
    History history_;
    State state_;
    std::vector<State> checkpoints_; ///< In order. The first is before step 0.
    int stepsSinceCheckpoint_ = 0;
    std::map<Step, Action> crossings_; ///< Like the checkpoints, they may reach beyond the present step.
};

/// What has gone wrong in the mechanisms so far.
Problems problemsOf(const Scene& scene, const State& state);

} // namespace ageview::world
