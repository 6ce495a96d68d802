// Looks for what can be read, but is unlikely to be what the age's builder meant.
#pragma once

#include "scene/scene.h"

namespace ageview::scene {

// Each of these runs on every load, and adds warnings to the scene's problems.
void checkMaterials(Scene& scene);
/// For responders that wait for a callback which cannot come.
void checkResponders(Scene& scene);
/// For variables that a stock script names and no description declares.
void checkScriptVariables(Scene& scene, const StateDescriptions& states);

/// What takes too long for every load: reads each texture, on all cores, looks for each sound's file, and compares the
/// id in each key with its name.
Problems examineStoredData(const Scene& scene);

/// Calls `visit(id, record)` for each record of this kind that was read whole, in a page that is loaded whole.
template <class Record, class Visit>
void forEachRecord(const Scene& scene, format::Class type, Visit visit) {
    for (const RecordId id : scene.records->ids()) {
        const format::Entry& entry = (*scene.records)[id];
        const Record* record = entry.key.type == type && !entry.unread ? entry.as<Record>() : nullptr;
        if (record && scene.pages[{scene.records->pageNumberOf(id)}].use == Page::Use::Whole) {
            visit(id, *record);
        }
    }
}

/// The first few of some names, in quotes, and a count of the others.
std::string someOf(std::span<const std::string> names);

} // namespace ageview::scene
