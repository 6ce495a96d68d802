#include "world/timeline.h"

#include "world/logic/actions.h"
#include "world/logic/loading.h"
#include "world/logic/visitor.h"
#include "world/logic/watches.h"

namespace ageview::world {

Timeline::Timeline(const Scene& scene, const Arrival& arrival) : scene_(scene), colliders_(scene) {
    Dispatcher dispatcher(scene, state_, colliders_);
    loadAge(dispatcher, arrival.variables);
    arrive(dispatcher, arrival.spawn, Visitor::Presence::Still);
    state_.step = -1;
    checkpoints_.push_back(state_);
}

const State& Timeline::stateAt(const History& history, double seconds) {
    const std::size_t shared = history.countShared(history_);
    for (const History* each : {&history, &std::as_const(history_)}) {
        if (shared < each->size()) {
            const Step firstChanged = (*each)[shared].step();
            std::erase_if(checkpoints_, [&](const State& saved) { return saved.step >= firstChanged; });
            crossings_.erase(crossings_.lower_bound(firstChanged), crossings_.end());
            rewindTo(firstChanged - 1);
        }
    }
    history_ = history;

    const Step goal = stepUpTo(seconds);
    rewindTo(goal);
    if (const State& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, goal, {}, &State::step));
        nearest.step > state_.step) {
        state_ = nearest;
    }
    for (Step step = nextBusyStep(); step <= goal; step = nextBusyStep()) {
        takeStep(step);
        keepCheckpoint();
    }
    state_.step = goal;
    return state_;
}

std::vector<Event> Timeline::crossings() const {
    std::vector<Event> events;
    for (auto each = crossings_.begin(); each != crossings_.upper_bound(state_.step); ++each) {
        events.push_back({secondsAt(each->first), each->second});
    }
    return events;
}

CollisionWorld& Timeline::colliders() const {
    colliders_.match(state_);
    return colliders_;
}

void Timeline::rewindTo(Step step) {
    if (state_.step > step) {
        state_ = *std::prev(std::ranges::upper_bound(checkpoints_, step, {}, &State::step));
    }
}

Step Timeline::nextBusyStep() const {
    Step next = kNever;
    if (!state_.exhausted()) {
        next = state_.visitor.restless ? 0 : state_.timers.empty() ? kNever : state_.timers.begin()->first;
        for (const Watch& watch : state_.watches) {
            next = std::min(next, watch.due);
        }
    }
    if (const std::size_t event = history_.countUpTo(state_.step); event < history_.size()) {
        next = std::min(next, history_[event].step());
    }
    return std::max(next, state_.step + 1);
}

void Timeline::takeStep(Step step) {
    state_.step = step;
    const std::set<RegionId> regions = state_.visitor.regions;
    Dispatcher dispatcher(scene_, state_, colliders_);
    for (std::size_t i = history_.countUpTo(step - 1); i < history_.size() && history_[i].step() == step; ++i) {
        state_.effort = 0;
        perform(dispatcher, history_[i].action);
    }
    moveVisitor(dispatcher);
    dispatcher.sendDueTimers();
    sendDueCallbacks(dispatcher);
    dispatcher.deliverAll();
    agreeIfAsked(dispatcher);
    state_.effort += 1 + std::ssize(state_.watches) / 50;
    if (const Visitor& visitor = state_.visitor; visitor.regions != regions) {
        crossings_[step] = visitor.presence == Visitor::Presence::Away ? Action(action::Leave())
                                                                       : action::Stand{visitor.walker.feet()};
    }
}

void Timeline::keepCheckpoint() {
    constexpr int kBusyStepsBetween = 300;
    constexpr std::size_t kMostKept = 48;
    if (++stepsSinceCheckpoint_ < kBusyStepsBetween || state_.step <= checkpoints_.back().step) {
        return;
    }
    stepsSinceCheckpoint_ = 0;
    checkpoints_.push_back(state_);
    if (checkpoints_.size() > kMostKept) {
        // The one that goes leaves the least gap for its age, so that they thin out towards the past.
        const auto loss = [&](const State& saved) {
            return static_cast<double>((&saved)[1].step - (&saved)[-1].step) /
                   static_cast<double>(state_.step - saved.step);
        };
        checkpoints_.erase(std::ranges::min_element(checkpoints_.begin() + 1, checkpoints_.end() - 1, {}, loss));
    }
}

Problems problemsOf(const Scene& scene, const State& state) {
    Problems problems;
    for (const auto& [record, fault] : state.faults) {
        const Problem problem =
            fault == Fault::MessageLoop
                ? scene.problem(
                      Severity::Warning, ProblemKind::MessageLoop, scene.originOf(record),
                      "it is in a loop of messages that never ends, and has been switched off. The game would "
                      "hang; put a wait into the loop, or break it")
                : scene.problem(Severity::Warning, ProblemKind::StuckResponder, scene.originOf(record),
                                "it waits for a callback that nothing is going to send, and ignores every trigger "
                                "meanwhile. An animation that loops, or was not running, never reports a stop");
        const auto same = [&](const Problem& known) {
            return known.kind == problem.kind && known.object == problem.object;
        };
        if (std::ranges::none_of(scene.problems, same)) {
            problems.push_back(problem);
        }
    }
    if (state.exhausted()) {
        problems.push_back({Severity::Warning, ProblemKind::MessageLoop, utf8(scene.path.filename()), "",
                            "its mechanisms have run by themselves for longer than the limit, and wait until "
                            "something is done"});
    }
    return problems;
}

} // namespace ageview::world
