#include "viewer/counterparts.h"

#include "base/overloaded.h"

namespace ageview::viewer {
namespace {

std::string nameOfSubject(const scene::Scene& scene, const Subject& subject) {
    const scene::Origin origin = inspect::originOf(scene, subject);
    return scene.pages[origin.page].file.name + '\0' + origin.name;
}

template <class T>
Table<Id<T>, T> counterparts(const scene::Scene& from, const scene::Scene& to, Table<T> scene::Scene::*table) {
    std::multimap<std::string, Id<T>> unclaimed;
    for (const Id<T> id : (to.*table).ids()) {
        unclaimed.emplace(nameOfSubject(to, id), id);
    }
    Table<Id<T>, T> found((from.*table).size());
    for (const Id<T> id : (from.*table).ids()) {
        const std::string name = nameOfSubject(from, id);
        if (const auto first = unclaimed.lower_bound(name); first != unclaimed.end() && first->first == name) {
            found[id] = unclaimed.extract(first).mapped();
        }
    }
    return found;
}

} // namespace

template <class T>
Id<T> Counterparts::idOf(Id<T> id) const {
    using scene::Scene;
    constexpr std::tuple kTables{&Scene::pages,  &Scene::objects,  &Scene::spans, &Scene::materials,
                                 &Scene::layers, &Scene::textures, &Scene::lights};
    auto& table = std::get<std::optional<Table<Id<T>, T>>>(tables_);
    if (id && !table) {
        table = counterparts(from_, to_, std::get<Table<T> Scene::*>(kTables));
    }
    return id ? (*table)[id] : id;
}

Subject Counterparts::of(const Subject& subject) const {
    const auto ofRecord = [&](format::RecordId record) {
        const scene::PageId page = idOf(from_.originOf(record).page);
        if (!page) {
            return Subject();
        }
        format::Key key = (*from_.records)[record].key;
        key.location = to_.stored(page).header.location;
        const format::RecordId found = to_.records->find(key, page.index);
        return found && (*to_.records)[found].key.name == key.name ? Subject(found) : Subject();
    };
    return std::visit(Overloaded{[](std::monostate) { return Subject(); }, ofRecord,
                                 [&](auto id) { return idOf(id) ? Subject(idOf(id)) : Subject(); }},
                      subject);
}

Selected Counterparts::of(const Selected& selected) const {
    Selected result{{}, idOf(selected.part), idOf(selected.layer)};
    for (const Subject& subject : selected.subjects) {
        result.subjects.push_back(of(subject));
    }
    std::erase_if(result.subjects, inspect::isNothing);
    return result;
}

Visibility Counterparts::of(const Visibility& visibility) const {
    const auto all = [&]<class T>(const std::set<Id<T>>& old) {
        std::set<Id<T>> found;
        for (const Id<T> id : old) {
            found.insert(idOf(id));
        }
        found.erase(Id<T>());
        return found;
    };
    const world::Overrides& overrides = visibility.overrides;
    Visibility result{{.hidden = all(overrides.hidden),
                       .lightsOff = all(overrides.lightsOff),
                       .onlyLight = idOf(overrides.onlyLight)}};
    for (const auto& [object, sky] : overrides.sky) {
        result.overrides.sky.emplace(idOf(object), sky);
    }
    result.overrides.sky.erase(scene::ObjectId());

    if (const std::optional<Isolation>& old = visibility.isolation) {
        const auto [subjects, part, layer] = of(Selected{old->subjects, old->part, old->layer});
        // An export may have given them parts that they did not have.
        const bool wasWhole = old->parts == inspect::spansOfAll(from_, old->subjects);
        if (std::set parts = wasWhole ? inspect::spansOfAll(to_, subjects) : all(old->parts);
            !subjects.empty() && !parts.empty()) {
            const scene::SpanId keptPart = parts.contains(part) ? part : scene::SpanId();
            result.isolation = {subjects, std::move(parts), keptPart, layer, old->before, old->studio};
        }
    }
    return result;
}

} // namespace ageview::viewer
