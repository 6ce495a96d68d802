#include "ui/carry_over.h"

namespace ageview::ui {
namespace {

/// Ids mean nothing in another load of the same age, so things are found again by name. Namesakes pair off in order.
template <class T, class Key>
Table<Id<T>, T> counterparts(const scene::Scene& from, const scene::Scene& to, Table<T> scene::Scene::*table,
                             Key nameOf) {
    std::multimap<std::string, Id<T>> unclaimed;
    for (const Id<T> id : (to.*table).ids()) {
        unclaimed.emplace(nameOf(to, id), id);
    }
    Table<Id<T>, T> found((from.*table).size());
    for (const Id<T> id : (from.*table).ids()) {
        const std::string name = nameOf(from, id);
        if (const auto first = unclaimed.lower_bound(name); first != unclaimed.end() && first->first == name) {
            found[id] = unclaimed.extract(first).mapped();
        }
    }
    return found;
}

std::string nameOfSubject(const scene::Scene& scene, const Subject& subject) {
    const scene::Origin origin = inspect::originOf(scene, subject);
    return scene.pages[origin.page].file.name + '\0' + origin.name;
}

Subject counterpart(const scene::Scene& from, const scene::Scene& to, const Subject& subject) {
    Subject result;
    const auto search = [&]<class T>(Table<T> scene::Scene::*table) {
        if (const auto* id = std::get_if<Id<T>>(&subject)) {
            const Id<T> found = counterparts(from, to, table, nameOfSubject)[*id];
            result = found ? Subject(found) : Subject();
        }
    };
    search(&scene::Scene::pages);
    search(&scene::Scene::objects);
    search(&scene::Scene::spans);
    search(&scene::Scene::materials);
    search(&scene::Scene::layers);
    search(&scene::Scene::textures);
    search(&scene::Scene::lights);
    if (const auto* record = std::get_if<format::RecordId>(&subject)) {
        const scene::Origin origin = from.originOf(*record);
        if (const scene::PageId page = counterparts(from, to, &scene::Scene::pages, nameOfSubject)[origin.page]) {
            format::Key key = (*from.records)[*record].key;
            key.location = to.stored(page).header.location;
            const format::RecordId found = to.records->find(key, page.index);
            result = found && (*to.records)[found].key.name == key.name ? Subject(found) : Subject();
        }
    }
    return result;
}

template <class T, class Value>
std::map<Id<T>, Value> rekeyed(const std::map<Id<T>, Value>& values, const Table<Id<T>, T>& ids) {
    std::map<Id<T>, Value> result;
    for (const auto& [id, value] : values) {
        result.emplace(ids[id], value);
    }
    result.erase(Id<T>());
    return result;
}

scene::Staging stagingFor(const scene::Scene& from, const scene::Scene& to, const scene::Staging& old) {
    const auto nameOfVariable = [](const scene::Scene& scene, scene::VariableId id) {
        return scene.variables[id].name;
    };
    const auto nameOfAnimation = [](const scene::Scene& scene, scene::AnimationId id) {
        return scene.animations[id].origin.name;
    };
    scene::Staging staging{
        .sky = rekeyed(old.sky, counterparts(from, to, &scene::Scene::objects, nameOfSubject)),
        .variables = rekeyed(old.variables, counterparts(from, to, &scene::Scene::variables, nameOfVariable)),
        .played = rekeyed(old.played, counterparts(from, to, &scene::Scene::animations, nameOfAnimation))};
    const auto spans = counterparts(from, to, &scene::Scene::spans, nameOfSubject);
    for (const scene::SpanId span : old.hidden) {
        staging.hidden.insert(spans[span]);
    }
    staging.hidden.erase(scene::SpanId());
    return staging;
}

} // namespace

void carryOver(const Document& from, Document& to) {
    to.shot = from.shot;
    to.shot.staging = stagingFor(from.scene, to.scene, from.shot.staging);
    to.shot.settings.onlyLayer = {};
    to.timeline = from.timeline;
    to.movement = from.movement;
    to.selection.select(counterpart(from.scene, to.scene, from.selection.current()));
    if (from.isolation) {
        to.shot.camera = from.isolation->cameraBefore;
        to.movement = from.isolation->movementBefore;
        to.isolate(counterpart(from.scene, to.scene, from.isolation->subject));
        to.shot.camera = to.isolation ? from.shot.camera : to.shot.camera;
    }
}

} // namespace ageview::ui
