#include "world/logic/scripts.h"

#include "base/random.h"
#include "scene/scripts/stock_scripts.h"
#include "scene/text/text_scripts.h"
#include "world/logic/animations.h"
#include "world/targets.h"

namespace ageview::world {
namespace {

class EffectTaker {
public:
    EffectTaker(Dispatcher& dispatcher, ScriptId id)
        : dispatcher_(dispatcher), state_(dispatcher.state), id_(id), record_(dispatcher.wiring.scripts[id].record) {}

    void operator()(const effect::Send& send) const { dispatcher_.send(record_, send.receiver, send.body); }

    void operator()(const effect::SetVariable& set) const { setVariable(dispatcher_, set, record_); }

    void operator()(const effect::Show& show) const {
        std::set<RecordId>& hiders = state_.hiders[show.object];
        if (show.shown) {
            hiders.erase(record_);
        } else {
            hiders.insert(record_);
        }
        for (const Facet facet : {Facet::Drawing, Facet::Light, Facet::Collider}) {
            if (facet != Facet::Collider || show.withCollider) {
                state_.appearance.switches[{show.object, facet}] = {hiders.empty(),
                                                                    hiders.empty() ? record_ : *hiders.begin()};
            }
        }
        state_.visitor.restless = true;
    }

    void operator()(const effect::ShowClusters& show) const {
        if (show.shown) {
            state_.appearance.hiddenClusters.erase(show.group);
        } else {
            state_.appearance.hiddenClusters[show.group] = record_;
        }
    }

    void operator()(const effect::ShapeFog& fog) const {
        std::erase(state_.appearance.fogScripts, id_);
        if (fog.shapes) {
            state_.appearance.fogScripts.push_back(id_);
        }
    }

    void operator()(const effect::FollowVariable& follow) const {
        for (const ClockId clock : clocksAt(dispatcher_.scene, follow.receiver, follow.animation)) {
            followVariable(dispatcher_, clock, follow.variable, follow.seconds);
        }
    }

    void operator()(const effect::OpenText& /*open*/) const {
        state_.journal = dispatcher_.scene.journals.contains(id_) ? id_ : ScriptId();
        state_.appearance.dialog = dialogPageOf(dispatcher_.wiring.scripts[id_]);
    }

private:
    Dispatcher& dispatcher_;
    State& state_;
    ScriptId id_;
    RecordId record_;
};

/// `prepare` says what has happened.
void callScript(Dispatcher& dispatcher, ScriptId id, StockScript::Handler StockScript::*which,
                const std::function<void(ScriptCall&)>& prepare) {
    const Script& script = dispatcher.wiring.scripts[id];
    if (!script.stock || !(script.stock->*which)) {
        return;
    }
    State& state = dispatcher.state;
    ScriptCall call{dispatcher.scene, script, state.appearance.variables, state.memories[id],
                    Random(static_cast<std::uint64_t>(state.step) * 8191 + script.record.index).bits()};
    prepare(call);
    (script.stock->*which)(call);
    for (const Effect& effect : call.effects) {
        std::visit(EffectTaker(dispatcher, id), effect);
    }
    if (call.memory.empty()) {
        state.memories.erase(id);
    }
}

/// The one thing that a script can do, if it has one activator and one responder with one state.
RecordId onlyResponderOf(const Wiring& wiring, const Script& script) {
    std::set<ParameterId> activators;
    std::vector<ResponderId> responders;
    for (const auto& [parameter, record] : script.keys) {
        if (wiring.idAt<Trigger>(record)) {
            activators.insert(parameter);
        } else if (const ResponderId responder = wiring.idAt<Responder>(record)) {
            responders.push_back(responder);
        }
    }
    const bool plain =
        activators.size() == 1 && responders.size() == 1 && wiring.responders[responders.front()].states.size() == 1;
    return plain ? wiring.responders[responders.front()].record : RecordId();
}

/// Nothing is guessed for a region, since the responder may link away or drop the visitor.
void standInForScript(Dispatcher& dispatcher, ScriptId id, const Notify& notify, RecordId sender) {
    const Script& script = dispatcher.wiring.scripts[id];
    if (!notify.on || notify.cause == Notify::Cause::Other) {
        return;
    }
    dispatcher.log({LogEntry::Kind::NotImitated, script.record, sender});
    if (notify.cause != Notify::Cause::Click) {
        return;
    }
    if (const RecordId responder = onlyResponderOf(dispatcher.wiring, script)) {
        dispatcher.send(script.record, responder, Notify());
    } else {
        dispatcher.state.puzzle = {id, sender, dispatcher.state.step};
    }
}

} // namespace

void loadScript(Dispatcher& dispatcher, ScriptId id) {
    callScript(dispatcher, id, &StockScript::load, [](ScriptCall& call) { call.loading = true; });
}

void setVariable(Dispatcher& dispatcher, const effect::SetVariable& set, RecordId setter) {
    const Scene& scene = dispatcher.scene;
    const bool followsTime = scene.variables[set.variable].kind == Variable::Kind::TimeOfDay;
    const double kept = followsTime ? glm::fract(set.value - dispatcher.now() / scene.daySeconds()) : set.value;
    if (std::exchange(dispatcher.state.appearance.variables[set.variable], kept) == kept) {
        return;
    }
    dispatcher.log({LogEntry::Kind::Set, {}, setter, set.value, set.variable});
    for (auto [next, end] = scene.wiring.listeners.equal_range(set.variable); next != end; ++next) {
        dispatcher.send(setter, scene.wiring.scripts[next->second].record, VariableChanged{set.variable, set.hint});
    }
}

void answerBook(Dispatcher& dispatcher, bool agrees) {
    const std::optional<Book> book = std::exchange(dispatcher.state.book, std::nullopt);
    if (book && agrees && book->responders.empty()) {
        dispatcher.send(book->script, Message{book->destination});
    } else if (book && agrees) {
        dispatcher.send(book->script, book->responders, Notify());
    }
}

void receive(Dispatcher& dispatcher, ScriptId id, const Envelope& envelope) {
    if (const auto* change = std::get_if<VariableChanged>(&envelope.body)) {
        callScript(dispatcher, id, &StockScript::change, [&](ScriptCall& call) { call.change = *change; });
    } else if (const auto* notify = std::get_if<Notify>(&envelope.body)) {
        const Script& script = dispatcher.wiring.scripts[id];
        const StockScript* stock = script.stock;
        if (stock && stock->notify) {
            callScript(dispatcher, id, &StockScript::notify, [&](ScriptCall& call) {
                call.sender = envelope.sender;
                call.notify = *notify;
            });
        } else if (const std::optional<Book> book =
                       stock && stock->book ? stock->book(dispatcher.scene, script) : std::nullopt) {
            if (notify->on && std::ranges::count(script.records(1), envelope.sender) > 0) {
                dispatcher.state.book = book;
                dispatcher.log({LogEntry::Kind::BookOpened, script.record});
            }
        } else if (!stock || stock->ladders.empty()) {
            standInForScript(dispatcher, id, *notify, envelope.sender);
        }
    }
}

} // namespace ageview::world
