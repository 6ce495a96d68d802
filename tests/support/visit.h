#pragma once

#include "world/pose.h"
#include "world/soundings.h"
#include "world/targets.h"
#include "world/timeline.h"

namespace ageview::test {

namespace action = world::action;

/// A history in a scene, and the state that follows from it. The scene must outlive it.
class Visit {
public:
    explicit Visit(const scene::Scene& scene, std::vector<world::Event> events = {}, const world::Arrival& arrival = {})
        : scene_(scene), timeline_(scene, arrival), history_(std::move(events)) {}

    /// Goes to a time, for what follows.
    Visit& at(double seconds) {
        seconds_ = seconds;
        return *this;
    }

    /// In the next step.
    Visit& act(world::Action what) {
        history_.add({world::secondsAt(world::stepUpTo(seconds_) + 1), std::move(what)});
        return *this;
    }

    /// Returns where the feet end up.
    vec3 walk(vec2 velocity, double seconds) {
        return act(action::Steer{velocity, vec2(unitOr({velocity, 0}, {0, 1, 0}))}).at(seconds_ + seconds).feet();
    }

    const world::State& state() { return timeline_.stateAt(history_, seconds_); }
    vec3 feet() { return state().visitor.walker.feet(); }
    const world::Walker& walker() { return state().visitor.walker; }

    world::Pose pose(const vec3& eye = vec3(0)) {
        world::Pose pose(scene_, state().appearance);
        pose.update(state().appearance, {}, seconds_, {eye});
        return pose;
    }

    vec3 placeOf(const std::string& object) {
        return translationOf(pose().objects[world::objectNamed(scene_, object)]);
    }

    bool shows(const std::string& object) {
        const scene::SpanId span = scene_.objects[world::objectNamed(scene_, object)].spans.at(0);
        return pose().spans[span].absence == scene::Absence::None;
    }

    double valueOf(const std::string& variable) {
        return state().appearance.variables[world::variableNamed(scene_, variable)].value_or(0);
    }

    /// The names of the sounds that are playing.
    std::set<std::string> sounds() {
        std::set<std::string> names;
        for (const world::Sounding& sounding : soundingsAt(scene_, state(), seconds_)) {
            names.insert(scene_.sounds[sounding.sound].origin.name);
        }
        return names;
    }

    const world::ResponderState& responder(const std::string& name) {
        return state().responders[world::findResponder(scene_, {name})];
    }

    /// When entries of this kind were logged.
    std::vector<double> timesOf(world::LogEntry::Kind kind) {
        std::vector<double> times;
        for (const world::LogEntry& entry : state().log) {
            if (entry.kind == kind) {
                times.push_back(world::secondsAt(entry.step));
            }
        }
        return times;
    }

private:
    const scene::Scene& scene_;
    world::Timeline timeline_;
    world::History history_;
    double seconds_ = 0;
};

inline Visit standingAt(const scene::Scene& scene, const vec3& feet) {
    return Visit(scene, {{0, action::Stand{feet}}});
}

} // namespace ageview::test
