#include "viewer/counterparts.h"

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

Counterparts::Counterparts(const scene::Scene& from, const scene::Scene& to)
    : from_(from), to_(to), objects_(counterparts(from, to, &scene::Scene::objects)),
      spans_(counterparts(from, to, &scene::Scene::spans)) {}

Subject Counterparts::of(const Subject& subject) const {
    Subject result;
    const auto search = [&]<class T>(Table<T> scene::Scene::*table) {
        if (const auto* id = std::get_if<Id<T>>(&subject)) {
            const Id<T> found = counterparts(from_, to_, table)[*id];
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
        const scene::Origin origin = from_.originOf(*record);
        if (const scene::PageId page = counterparts(from_, to_, &scene::Scene::pages)[origin.page]) {
            format::Key key = (*from_.records)[*record].key;
            key.location = to_.stored(page).header.location;
            const format::RecordId found = to_.records->find(key, page.index);
            result = found && (*to_.records)[found].key.name == key.name ? Subject(found) : Subject();
        }
    }
    return result;
}

Visibility Counterparts::of(const Visibility& visibility) const {
    const auto spansOf = [&](const std::set<scene::SpanId>& old) {
        std::set<scene::SpanId> found;
        for (const scene::SpanId span : old) {
            found.insert(spans_[span]);
        }
        found.erase(scene::SpanId());
        return found;
    };
    Visibility result{{.hidden = spansOf(visibility.overrides.hidden)}};
    for (const auto& [object, sky] : visibility.overrides.sky) {
        result.overrides.sky.emplace(objects_[object], sky);
    }
    result.overrides.sky.erase(scene::ObjectId());
    if (const std::optional<Isolation>& old = visibility.isolation) {
        const Subject subject = of(old->subject);
        // An export may have given it parts that it did not have.
        const std::vector<scene::SpanId> all = inspect::spansOf(to_, subject);
        const bool wasWhole = old->parts.size() == inspect::spansOf(from_, old->subject).size();
        if (std::set parts = wasWhole ? std::set(all.begin(), all.end()) : spansOf(old->parts);
            !all.empty() && !parts.empty()) {
            result.isolation = {subject, std::move(parts), {}, {}, old->cameraBefore, old->movementBefore};
        }
    }
    return result;
}

} // namespace ageview::viewer
