#include "inspect/logic.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "format/records/messages.h"
#include "scene/exits.h"
#include "scene/scripts/stock_scripts.h"

#include <fmt/format.h>

#include <set>

namespace ageview::inspect {
namespace {

using Step = LogicStep::Kind;

const char* verbOf(const scene::AnimationCommand& command) {
    using Message = format::AnimationMessage;
    return command.has(Message::SetBackwards)                     ? "Plays backwards"
           : command.has(Message::Continue | Message::PlayToTime) ? "Plays"
           : command.has(Message::Toggle)                         ? "Starts or stops"
           : command.has(Message::Stop)                           ? "Stops"
                                                                  : "Sets";
}

class LogicTracer {
public:
    explicit LogicTracer(const scene::Scene& scene) : scene_(scene), wiring_(scene.wiring) {}

    void traceObject(scene::ObjectId object) {
        if (const auto clickable = wiring_.clickables.find(object); clickable != wiring_.clickables.end()) {
            steps.push_back({Step::Click, 0, "A click on", scene_.objects[object].origin.name, object});
            traceTriggers(clickable->second.pressed);
        }
        for (const scene::Region& region : wiring_.regions) {
            if (region.object == object && !region.triggers.empty()) {
                steps.push_back({Step::Region, 0, "Entering or leaving", scene_.objects[object].origin.name, object});
                traceTriggers(region.triggers);
            }
        }
    }

    /// The responders and scripts that the object merely holds.
    void traceModifiers(scene::ObjectId object) {
        if (const auto modifiers = wiring_.modifiers.find(object); modifiers != wiring_.modifiers.end()) {
            for (const format::RecordId record : modifiers->second) {
                if (isMechanism(record) && !seen_.contains(record)) {
                    trace(record, 0);
                }
            }
        }
    }

    [[nodiscard]] bool isMechanism(format::RecordId record) const {
        return wiring_.idAt<scene::Trigger>(record) || wiring_.idAt<scene::Responder>(record) ||
               wiring_.idAt<scene::Script>(record);
    }

    void trace(format::RecordId record, int depth, bool byVariable = false) {
        constexpr int kDeepest = 24;
        const bool follows = seen_.insert(record).second && depth < kDeepest;
        const auto onward = [&](const char* role, const scene::Receivers& receivers) {
            add(Step::Trigger, depth, role, record);
            if (const scene::TriggerId trigger = wiring_.idAt<scene::Trigger>(record)) {
                addConditions(wiring_.triggers[trigger], depth + 1);
            }
            for (std::size_t i = 0; follows && i < receivers.size(); ++i) {
                trace(receivers[i], depth + 1);
            }
        };
        std::visit(Overloaded{[&](scene::TriggerId id) { onward("Fires", wiring_.triggers[id].receivers); },
                              [&](Id<scene::Seat> id) { onward("Seats the visitor", wiring_.seats[id].receivers); },
                              [&](Id<scene::Drag> id) { onward("Drags", wiring_.drags[id].receivers); },
                              [&](scene::ResponderId id) { traceResponder(wiring_.responders[id], depth, follows); },
                              [&](scene::ScriptId id) { traceScript(wiring_.scripts[id], depth, follows, byVariable); },
                              [&](const auto&) { add(Step::Other, depth, "Reaches", record); }},
                   wiring_.receiverAt(record));
    }

    std::vector<LogicStep> steps;

private:
    /// An interface or a master stands for its object.
    void add(Step kind, int depth, std::string role, format::RecordId record) {
        const Subject subject = std::visit(Overloaded{[](scene::ObjectId object) { return Subject(object); },
                                                      [](scene::ObjectFacet facet) { return Subject(facet.object); },
                                                      [](scene::Master master) { return Subject(master.object); },
                                                      [&](const auto&) { return Subject(record); }},
                                           wiring_.receiverAt(record));
        steps.push_back({kind, depth, std::move(role), originOf(scene_, subject).name, subject});
    }

    void traceTriggers(const std::vector<scene::TriggerId>& triggers) {
        for (const scene::TriggerId trigger : triggers) {
            trace(wiring_.triggers[trigger].record, 1);
        }
    }

    void addConditions(const scene::Trigger& trigger, int depth) {
        for (const scene::RegionId region : trigger.regions) {
            if (const scene::ObjectId object = wiring_.regions[region].object; object && trigger.needsRegion) {
                steps.push_back(
                    {Step::Condition, depth, "Only from inside", scene_.objects[object].origin.name, object});
            }
        }
    }

    void traceResponder(const scene::Responder& responder, int depth, bool follows) {
        add(Step::Responder, depth, follows ? "Runs" : "Runs, as above", responder.record);
        const bool several = responder.states.size() > 1;
        for (std::size_t number = 0; follows && number < responder.states.size(); ++number) {
            const scene::Responder::State& state = responder.states[number];
            if (several) {
                steps.push_back({Step::State, depth + 1, fmt::format("State {}, then {}", number, state.next)});
            }
            for (const scene::Responder::Command& command : state.commands) {
                traceMessage(command.message, responder.record, depth + (several ? 2 : 1));
            }
        }
    }

    /// Forwarders are looked through.
    void addEach(Step kind, int depth, const char* role, const scene::Receivers& receivers) {
        for (const format::RecordId receiver : receivers) {
            const Id<scene::Forwarder> forwarder = wiring_.idAt<scene::Forwarder>(receiver);
            for (const format::RecordId each :
                 forwarder ? wiring_.forwarders[forwarder].receivers : scene::Receivers{receiver}) {
                add(kind, depth, role, each);
            }
        }
    }

    void traceMessage(const scene::Message& message, format::RecordId sender, int depth) {
        const auto each = [&](Step kind, const char* role) { addEach(kind, depth, role, message.receivers); };
        std::visit(Overloaded{[&](const scene::Notify&) {
                                  for (const format::RecordId receiver : message.receivers) {
                                      if (receiver != sender) {
                                          trace(receiver, depth);
                                      }
                                  }
                              },
                              [&](const scene::AnimationCommand& command) { each(Step::Animation, verbOf(command)); },
                              [&](const scene::SoundCommand& command) {
                                  each(Step::Sound, command.has(format::SoundMessage::Stop) ? "Silences" : "Sounds");
                              },
                              [&](const scene::Enable& enable) {
                                  each(Step::Switch, enable.on ? "Switches on" : "Switches off");
                              },
                              [&](const scene::ExcludeCommand& command) {
                                  each(Step::Region, command.solid ? "Blocks" : "Unblocks");
                              },
                              [&](const scene::Link& link) {
                                  steps.push_back({Step::Link, depth, "Links to", link.age});
                              },
                              [&](const scene::CameraCommand&) {
                                  steps.push_back({Step::Other, depth, "Changes the camera"});
                              },
                              [&](const scene::Delays&) {
                                  steps.push_back({Step::Other, depth, "Waits"});
                              },
                              [](const auto&) {}},
                   message.body);
    }

    void traceScript(const scene::Script& script, int depth, bool follows, bool byVariable) {
        add(Step::Script, depth,
            toUtf8(script.stored->name) + (!follows       ? ", as above"
                                           : script.stock ? ""
                                                          : ", not imitated"),
            script.record);
        if (!follows) {
            return;
        }
        for (const scene::Link& link : linksOf(scene_, script.record)) {
            steps.push_back({Step::Link, depth + 1, "Links to", link.age});
        }
        for (const scene::ObjectId object : script.objects) {
            if (script.stock && script.stock->showsOwnObjects) {
                steps.push_back(
                    {Step::Switch, depth + 1, "Shows or hides", scene_.objects[object].origin.name, object});
            }
        }
        for (const auto& [parameter, record] : script.keys) {
            // Its activators lead to it, not from it.
            if (!wiring_.idAt<scene::Trigger>(record)) {
                trace(record, depth + 1);
            }
        }
        for (const auto& [parameter, variable] : script.variables) {
            if (!byVariable) {
                traceVariable(variable, depth + 1);
            }
        }
    }

    void traceVariable(scene::VariableId variable, int depth) {
        steps.push_back({Step::Variable, depth, "Variable", scene_.variables[variable].name});
        for (auto [listener, end] = wiring_.listeners.equal_range(variable); listener != end; ++listener) {
            if (const format::RecordId record = wiring_.scripts[listener->second].record; !seen_.contains(record)) {
                trace(record, depth + 1, true);
            }
        }
    }

    const scene::Scene& scene_;
    const scene::Wiring& wiring_;
    std::set<format::RecordId> seen_;
};

} // namespace

std::vector<LogicStep> logicOf(const scene::Scene& scene, const Subject& subject) {
    LogicTracer tracer(scene);
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        tracer.traceObject(*object);
        tracer.traceModifiers(*object);
    } else if (const auto* record = std::get_if<format::RecordId>(&subject); record && tracer.isMechanism(*record)) {
        tracer.trace(*record, 0);
    }
    return std::move(tracer.steps);
}

Causes causesIn(const scene::Scene& scene) {
    std::set<scene::ObjectId> starts;
    for (const auto& [object, clickable] : scene.wiring.clickables) {
        starts.insert(object);
    }
    for (const scene::Region& region : scene.wiring.regions) {
        starts.insert(region.object);
    }
    starts.erase(scene::ObjectId());
    Causes causes;
    for (const scene::ObjectId start : starts) {
        LogicTracer tracer(scene);
        tracer.traceObject(start);
        std::set<Subject> listed{Subject(), start};
        for (const LogicStep& step : tracer.steps) {
            if (listed.insert(step.subject).second) {
                causes[step.subject].push_back({start, step.kind == Step::Condition});
            }
        }
    }
    return causes;
}

} // namespace ageview::inspect
