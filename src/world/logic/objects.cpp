// Messages that switch objects, doorways and ladders on and off.

#include "world/logic/dispatcher.h"
#include "world/logic/sounds.h"
#include "world/logic/visitor.h"

namespace ageview::world {
namespace {

void receiveInFacets(Dispatcher& dispatcher, ObjectId id, const std::vector<Facet>& facets, const Envelope& envelope) {
    if (const auto* enable = std::get_if<Enable>(&envelope.body); enable && !facets.empty()) {
        for (const Facet facet : facets) {
            dispatcher.state.appearance.switches[{id, facet}] = {enable->on, envelope.sender};
        }
        dispatcher.log({enable->on ? LogEntry::Kind::SwitchedOn : LogEntry::Kind::SwitchedOff,
                        dispatcher.scene.objects[id].origin.record, envelope.sender});
    } else if (const auto* sound = std::get_if<SoundCommand>(&envelope.body)) {
        commandSounds(dispatcher, id, *sound, envelope.sender);
    }
}

} // namespace

void receive(Dispatcher& dispatcher, ObjectId id, const Envelope& envelope) {
    const auto* enable = std::get_if<Enable>(&envelope.body);
    receiveInFacets(dispatcher, id, enable ? enable->facets : std::vector<Facet>(), envelope);
    // With no collider to switch, the engine passes the message to the object's modifiers.
    const auto modifiers = dispatcher.wiring.modifiers.find(id);
    if (enable && std::ranges::count(enable->facets, Facet::Collider) > 0 && !dispatcher.scene.objects[id].collider &&
        modifiers != dispatcher.wiring.modifiers.end()) {
        for (const RecordId modifier : modifiers->second) {
            if (!dispatcher.wiring.idAt<Responder>(modifier)) { // It heeds only a message of its own class.
                dispatcher.send(envelope.sender, modifier, envelope.body);
            }
        }
    }
}

void receive(Dispatcher& dispatcher, const ObjectFacet& facet, const Envelope& envelope) {
    receiveInFacets(dispatcher, facet.object, {facet.facet}, envelope);
}

void receive(Dispatcher& dispatcher, ExcludeRegionId id, const Envelope& envelope) {
    if (const auto* command = std::get_if<ExcludeCommand>(&envelope.body)) {
        dispatcher.state.solid[id] = command->solid;
        dispatcher.log(
            {command->solid ? LogEntry::Kind::Cleared : LogEntry::Kind::Released, envelope.receiver, envelope.sender});
        if (command->solid) {
            moveOutOf(dispatcher, dispatcher.wiring.excludeRegions[id]);
        }
    }
}

void receive(Dispatcher& dispatcher, LadderId id, const Envelope& envelope) {
    if (const auto* enable = std::get_if<Enable>(&envelope.body)) {
        dispatcher.state.ladders[id] = enable->on;
    }
}

} // namespace ageview::world
