#include "viewer/library/game_names.h"

#include "base/text.h"
#include "format/game_index.h"

namespace ageview::viewer {
namespace {

/// An index does not say what an object carries, so each counts as a mesh.
std::optional<inspect::Kind> kindOfClass(format::Class type) {
    using enum format::Class;
    switch (type) {
    case plSceneObject: return inspect::Kind::Mesh;
    case hsGMaterial: return inspect::Kind::Material;
    case plMipmap:
    case plCubicEnvironmap:
    case plDynamicTextMap:
    case plDynamicEnvMap:
    case plDynamicCamMap: return inspect::Kind::Texture;
    case plSoundBuffer:
    case plWin32StaticSound:
    case plWin32StreamingSound:
    case plWin32GroupedSound:
    case plWin32LinkSound: return inspect::Kind::Sound;
    default: return std::nullopt;
    }
}

} // namespace

GameNames::GameNames(const fs::path& game) {
    format::GameIndex index;
    try {
        index = format::indexGame(game);
    } catch (const std::exception&) {
        return; // Its card says why.
    }
    for (const format::GameIndex::Place& place : index.places) {
        pages_.push_back({index.ages[place.age].path, place.page});
    }
    for (const format::RecordId id : index.store->ids()) {
        const format::Key& key = (*index.store)[id].key;
        const std::size_t page = index.store->pageNumberOf(id);
        if (const auto kind = kindOfClass(key.type); kind && index.places[page].wanted) {
            const std::string name = toUtf8(key.name);
            entries_.push_back({page, key.type, *kind, name, lowercase(name)});
        }
    }
}

std::vector<GameNames::Hit> GameNames::find(const inspect::Query& query, const std::set<inspect::Kind>& kinds) const {
    std::vector<Hit> hits;
    for (const Entry& entry : entries_) {
        if (kinds.empty() || kinds.contains(entry.kind)) {
            if (const inspect::Match match = query.match(entry.lowercaseName); match <= inspect::Match::Inside) {
                hits.push_back({&pages_[entry.page], &entry, match});
            }
        }
    }
    return hits;
}

inspect::Subject subjectNamed(const scene::Scene& scene, const std::string& page, const GameNames::Entry& entry) {
    const scene::PageId wanted = scene.findPage(page);
    for (const format::RecordId id : scene.records->ids()) {
        if ((*scene.records)[id].key.type == entry.type) {
            if (const scene::Origin origin = scene.originOf(id); origin.page == wanted && origin.name == entry.name) {
                return inspect::builtFrom(scene, id);
            }
        }
    }
    return {};
}

} // namespace ageview::viewer
