#include "world/abridgement.h"

#include "scene/exits.h"

namespace ageview::world {
namespace {

bool movesVisitor(const Event& event) {
    return isAnyOf<action::Steer, action::Stand, action::Walk, action::Arrive, action::Leave>(event);
}

/// All that is seen, and all that decides what a click will do. The rings round a wader fade in moments.
bool sameMechanisms(const State& a, const State& b) {
    Appearance look = b.appearance;
    look.wake = a.appearance.wake;
    const auto standing = [](const ResponderState& each) {
        return std::tuple(each.state, each.enabled, each.nextCommand);
    };
    const auto loops = [](const SoundState& each) { return each.started && each.loops; };
    return a.appearance == look &&
           std::tie(a.liberties, a.solid, a.ladders, a.memories, a.book, a.journal) ==
               std::tie(b.liberties, b.solid, b.ladders, b.memories, b.book, b.journal) &&
           std::ranges::equal(a.triggers, b.triggers, {}, &TriggerState::disabled, &TriggerState::disabled) &&
           std::ranges::equal(a.responders, b.responders, {}, standing, standing) &&
           std::ranges::equal(a.sounds, b.sounds, {}, loops, loops);
}

/// What was done on purpose. A click that depends on where the visitor stands has usually failed.
std::vector<Event> plainDeeds(std::vector<Event> events) {
    std::erase_if(events, [](const Event& event) {
        const auto* click = std::get_if<action::Click>(&event.action);
        return isAnyOf<action::Answer>(event) || (click && click->facing && !click->anywhere);
    });
    for (Event& event : events) {
        event.action = plainForm(std::move(event.action));
    }
    return events;
}

std::vector<Event> merged(const std::vector<Event>& first, const std::vector<Event>& second) {
    std::vector<Event> events;
    std::ranges::merge(first, second, std::back_inserter(events), {}, &Event::step, &Event::step);
    return events;
}

} // namespace

Action plainForm(Action action) {
    if (const auto* click = std::get_if<action::Click>(&action)) {
        return action::Click{{click->object.name}, click->anywhere};
    }
    if (auto* run = std::get_if<action::Run>(&action)) {
        run->responder.page.clear();
    } else if (auto* play = std::get_if<action::Play>(&action)) {
        play->animation.page.clear();
    }
    return action;
}

Abridgement abridge(const Scene& scene, const Timeline& timeline, const Arrival& arrival, const History& history) {
    constexpr std::size_t kMostMoves = 200;
    const State& wanted = timeline.state();
    std::vector<Event> whole = history.eventsUpTo(wanted.step);
    if (arrivalSpawnPoint(scene, arrival.spawn) != arrivalSpawnPoint(scene)) {
        whole.insert(whole.begin(), {0, action::Arrive{arrival.spawn}});
    }
    const auto isPlain = [](const Event& event) {
        return !isAnyOf<action::Steer, action::Answer>(event) && plainForm(event.action) == event.action;
    };
    if (std::ranges::all_of(whole, isPlain)) {
        return {whole};
    }

    std::vector<Event> deeds = whole;
    const std::size_t moves = std::erase_if(deeds, movesVisitor);
    std::vector<Event> crossings = timeline.crossings();
    crossings.erase(crossings.begin(), crossings.end() - std::min<std::ptrdiff_t>(std::ssize(crossings), kMostMoves));
    const std::vector<Event> plain = plainDeeds(deeds);
    const std::array candidates{plain, merged(plain, crossings), merged(deeds, crossings)};
    Timeline trial(scene, {.variables = arrival.variables});
    for (const std::vector<Event>& events : candidates) {
        if (sameMechanisms(wanted, trial.stateAt(History(events), secondsAt(wanted.step)))) {
            return {events};
        }
    }
    return moves <= kMostMoves ? Abridgement{whole} : Abridgement{candidates.back(), false};
}

} // namespace ageview::world
