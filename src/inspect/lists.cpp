#include "inspect/lists.h"

#include "base/text.h"
#include "inspect/fields.h"
#include "inspect/wording.h"
#include "scene/first_visit.h"
#include "world/pose.h"

#include <set>

namespace ageview::inspect {
namespace {

using Row = std::vector<Json>;

Listing listingOf(std::initializer_list<const char*> ownColumns) {
    Listing listing{{"name", "age", "page"}};
    listing.columns.insert(listing.columns.end(), ownColumns.begin(), ownColumns.end());
    return listing;
}

Row& addRow(Listing& listing, const scene::Scene& scene, const scene::Origin& origin, const Row& own) {
    Row& row = listing.rows.emplace_back(Row{origin.name, scene.name, scene.pages[origin.page].file.name});
    row.insert(row.end(), own.begin(), own.end());
    return row;
}

void addPosition(Row& row, const vec3& position) {
    for (const float feet : {position.x, position.y, position.z}) {
        row.emplace_back(std::round(static_cast<double>(feet) * 1000) / 1000 + 0.0);
    }
}

Json nameOrNull(const scene::Scene& scene, scene::ObjectId id) {
    return id ? Json(scene.objects[id].origin.name) : Json();
}

Json textOrNull(std::string_view bytes) {
    return bytes.empty() ? Json() : Json(toUtf8(bytes));
}

/// What a page lends to another age is not part of this one.
bool isOwn(const scene::Scene& scene, const scene::Origin& origin) {
    return scene.pages[origin.page].use == scene::Page::Use::Whole;
}

Listing listObjects(const scene::Scene& scene) {
    Listing listing = listingOf({"parent", "triangles", "x", "y", "z"});
    const world::Pose pose(scene);
    for (const scene::ObjectId id : scene.objects.ids()) {
        const scene::Object& object = scene.objects[id];
        std::size_t triangles = 0;
        for (const scene::SpanId span : object.spans) {
            triangles += scene.spans[span].mesh.triangleCount();
        }
        addPosition(addRow(listing, scene, object.origin, {nameOrNull(scene, object.parent), triangles}),
                    translationOf(pose.objects[id]));
    }
    return listing;
}

Listing listMaterials(const scene::Scene& scene) {
    Listing listing = listingOf({"layers", "piggybacks", "passes", "texture"});
    std::set<format::RecordId> seen; // Water gets copies of its materials.
    for (const scene::Material& material : scene.materials) {
        if (isOwn(scene, material.origin) && seen.insert(material.origin.record).second) {
            const scene::TextureId texture =
                material.layers.empty() ? scene::TextureId() : scene.layers[material.layers.front()].texture;
            addRow(listing, scene, material.origin,
                   {material.layers.size(), material.piggybacks.size(), material.passes.size(),
                    texture ? Json(scene.textures[texture].origin.name) : Json()});
        }
    }
    return listing;
}

Listing listTextures(const scene::Scene& scene) {
    Listing listing = listingOf({"format", "width", "height", "levels", "cube", "bytes"});
    for (const scene::Texture& texture : scene.textures) {
        if (isOwn(scene, texture.origin) && texture.origin.type != format::Class::plWaveSet7) {
            addRow(listing, scene, texture.origin,
                   {texture.formatName(), texture.size().x, texture.size().y,
                    texture.bitmap() ? texture.bitmap()->faces.front().levelCount : 1, texture.isCube(),
                    (*scene.records)[texture.origin.record].size});
        }
    }
    return listing;
}

/// Through the audible and the audio interface.
Json objectOfSound(const format::Store& store, format::RecordId sound) {
    for (const format::RecordId audible : store.usersOf(sound)) {
        for (const format::RecordId user : store.usersOf(audible)) {
            if (const auto* audio = store[user].as<format::AudioInterface>()) {
                return textOrNull(audio->base.owner.name);
            }
        }
    }
    return nullptr;
}

Listing listSounds(const scene::Scene& scene) {
    using enum format::Sound::Property;
    Listing listing = listingOf({"object", "file", "auto_start", "loops", "positional", "volume"});
    const format::Store& store = *scene.records;
    for (const format::RecordId id : store.ids()) {
        if (const auto* sound = store[id].as<format::Sound>()) {
            const format::RecordId stored = store.find(sound->buffer, store.pageNumberOf(id));
            const auto* buffer = stored ? store[stored].as<format::SoundBuffer>() : nullptr;
            const auto has = [&](std::uint32_t property) { return (sound->properties & property) != 0; };
            addRow(listing, scene, scene.originOf(id),
                   {objectOfSound(store, id), textOrNull(buffer ? buffer->fileName : sound->musicFile),
                    has(AutoStart) || sound->playing, has(Loops), has(Positional), shortest(sound->volume)});
        }
    }
    return listing;
}

Listing listLights(const scene::Scene& scene) {
    Listing listing = listingOf({"kind", "enabled", "red", "green", "blue", "x", "y", "z"});
    const world::Pose pose(scene);
    for (const scene::LightId id : scene.lights.ids()) {
        const scene::Light& light = scene.lights[id];
        const vec3& color = light.values.diffuse;
        addPosition(addRow(listing, scene, light.origin,
                           {nameOf(light.kind), !light.has(format::light_prop::kDisabled), shortest(color.r),
                            shortest(color.g), shortest(color.b)}),
                    pose.lights[id].position());
    }
    return listing;
}

/// Also those that no object has, such as a character's moves.
Listing listAnimations(const scene::Scene& scene) {
    Listing listing = listingOf({"class", "object", "title", "seconds", "auto_start", "loops", "variable"});
    std::map<format::RecordId, scene::ObjectId> masters;
    for (const scene::Animation& animation : scene.animations) {
        masters.try_emplace(animation.origin.record, animation.master);
    }
    for (const format::RecordId id : scene.records->ids()) {
        const format::Entry& entry = (*scene.records)[id];
        if (const auto* animation = entry.as<format::Animation>()) {
            addRow(listing, scene, scene.originOf(id),
                   {nameOf(entry.key.type), nameOrNull(scene, masters[id]), textOrNull(animation->name),
                    shortest(animation->end - animation->begin), bool{animation->playback.autoStart},
                    bool{animation->playback.loops}, textOrNull(animation->variable)});
        } else if (const auto* layer = entry.as<format::LayerAnimation>(); layer && isOwn(scene, scene.originOf(id))) {
            const format::TimeConvert& clock = layer->clock;
            addRow(listing, scene, scene.originOf(id),
                   {nameOf(entry.key.type), nullptr, nullptr, shortest(clock.end - clock.begin),
                    (clock.flags & format::TimeConvert::Stopped) == 0, (clock.flags & format::TimeConvert::Loops) != 0,
                    textOrNull(layer->variable)});
        }
    }
    return listing;
}

Listing listVariables(const scene::Scene& scene) {
    constexpr std::array kKinds{"boolean", "integer", "real", "time of day"};
    Listing listing{{"name", "age", "kind", "default", "used"}};
    for (const scene::Variable& variable : scene.variables) {
        listing.rows.push_back({variable.name, scene.name, kKinds.at(static_cast<std::size_t>(variable.kind)),
                                variable.initial ? Json(*variable.initial) : Json(), variable.used});
    }
    return listing;
}

Listing listSpawns(const scene::Scene& scene) {
    Listing listing = listingOf({"x", "y", "z"});
    const world::Pose pose(scene);
    for (const scene::ObjectId id : scene.spawnPoints) {
        addPosition(addRow(listing, scene, scene.objects[id].origin, {}), translationOf(pose.objects[id]));
    }
    return listing;
}

std::size_t recordCount(const format::Page& page) {
    return std::ranges::count_if(page.entries, &format::Entry::exists);
}

} // namespace

std::span<const ListKind> sceneLists() {
    static constexpr std::array<ListKind, 8> kLists{{{"objects", listObjects},
                                                     {"materials", listMaterials},
                                                     {"textures", listTextures},
                                                     {"sounds", listSounds},
                                                     {"lights", listLights},
                                                     {"animations", listAnimations},
                                                     {"variables", listVariables},
                                                     {"spawns", listSpawns}}};
    return kLists;
}

Listing listPages(const format::GameIndex& game) {
    Listing listing{{"name", "age", "file", "version", "records", "bytes", "first_visit"}};
    std::size_t number = 0;
    for (const format::AgeFolder& age : game.ages) {
        for (const format::PageFile& file : age.pages) {
            const bool wanted = file.path.empty() || game.places[number].wanted;
            const format::Page* page = file.path.empty() ? nullptr : &game.store->pages()[number++];
            const bool opened = page && page->file;
            if (wanted) {
                listing.rows.push_back(
                    {file.name, age.name, textOrNull(utf8(file.path.filename())),
                     opened ? Json(nameOf(page->header.game)) : Json(), opened ? Json(recordCount(*page)) : Json(),
                     opened ? Json(page->file->size()) : Json(), scene::loadedOnFirstVisit(age.name, file)});
            }
        }
    }
    return listing;
}

Listing listAges(const format::GameIndex& game) {
    struct Totals { // NOLINT(bugprone-exception-escape): making a null Json cannot throw.
        std::size_t pages = 0;
        std::size_t records = 0;
        std::uint64_t bytes = 0;
        Json version;
    };
    std::vector<Totals> totals(game.ages.size());
    for (std::size_t i = 0; i < game.places.size(); ++i) {
        if (const format::Page& page = game.store->pages()[i]; page.file) {
            Totals& own = totals[game.places[i].age];
            own = {own.pages + 1, own.records + recordCount(page), own.bytes + page.file->size(),
                   nameOf(page.header.game)};
        }
    }
    Listing listing{{"name", "file", "version", "sequence_prefix", "pages", "records", "bytes"}};
    for (std::size_t i = 0; i < game.ages.size(); ++i) {
        if (const format::AgeFolder& age = game.ages[i]; !age.lonePage) {
            listing.rows.push_back({age.name, toUtf8(utf8(age.path.filename())), totals[i].version,
                                    age.description.sequencePrefix, totals[i].pages, totals[i].records,
                                    totals[i].bytes});
        }
    }
    return listing;
}

Listing findRecords(const format::GameIndex& game, std::string_view text) {
    Listing listing{{"age", "page", "class", "name"}};
    for (const format::RecordId id : game.store->ids()) {
        const format::GameIndex::Place& place = game.places[game.store->pageNumberOf(id)];
        const format::Key& key = (*game.store)[id].key;
        if (std::string name = toUtf8(key.name); place.wanted && containsIgnoringCase(name, text)) {
            listing.rows.push_back({game.ages[place.age].name, place.page, nameOf(key.type), std::move(name)});
        }
    }
    return listing;
}

} // namespace ageview::inspect
