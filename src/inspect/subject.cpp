#include "inspect/subject.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "inspect/users.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ageview::inspect {
namespace {

using namespace scene;

Origin spanOrigin(const Scene& scene, SpanId id) {
    const Span& span = scene.spans[id];
    Origin origin = scene.drawables[span.drawable];
    if (span.object) {
        const Object& object = scene.objects[span.object];
        origin.name = fmt::format("{}, part {}", object.origin.name,
                                  std::ranges::find(object.spans, id) - object.spans.begin() + 1);
    }
    return origin;
}

template <class Wanted>
std::vector<SpanId> spansWhere(const Scene& scene, Wanted wanted) {
    std::vector<SpanId> spans;
    for (const SpanId id : scene.spans.ids()) {
        if (wanted(scene.spans[id])) {
            spans.push_back(id);
        }
    }
    return spans;
}

/// Those whose material is among the subjects, or has a layer or a texture that is.
std::vector<SpanId> spansWearing(const Scene& scene, const std::set<Subject>& subjects) {
    const auto isWanted = [&](LayerId layer) {
        return subjects.contains(layer) || subjects.contains(scene.layers[layer].texture);
    };
    std::set<MaterialId> materials;
    for (const MaterialId id : scene.materials.ids()) {
        if (subjects.contains(id) || std::ranges::any_of(scene.materials[id].layers, isWanted) ||
            std::ranges::any_of(scene.materials[id].piggybacks, isWanted)) {
            materials.insert(id);
        }
    }
    return spansWhere(scene, [&](const Span& span) { return materials.contains(span.material); });
}

std::vector<SpanId> spansOfUsers(const Scene& scene, RecordId record) {
    const std::vector<SpanId> own = spansMadeWith(scene, record);
    std::set<SpanId> spans(own.begin(), own.end());
    for (const RecordId user : scene.records->usersOf(record)) {
        // Records use each other in circles, so only those that are part of the scene are followed.
        if (const Subject built = builtFrom(scene, user); !std::holds_alternative<RecordId>(built)) {
            std::ranges::copy(spansOf(scene, built), std::inserter(spans, spans.end()));
        }
    }
    return {spans.begin(), spans.end()};
}

} // namespace

Origin originOf(const Scene& scene, const Subject& subject) {
    return std::visit(Overloaded{
                          [](std::monostate) { return Origin(); },
                          [&](PageId id) {
                              return Origin{id, format::Class::plSceneNode, {}, scene.pages[id].file.name};
                          },
                          [&](ObjectId id) { return scene.objects[id].origin; },
                          [&](SpanId id) { return spanOrigin(scene, id); },
                          [&](MaterialId id) { return scene.materials[id].origin; },
                          [&](LayerId id) { return scene.layers[id].origin; },
                          [&](TextureId id) { return scene.textures[id].origin; },
                          [&](LightId id) { return scene.lights[id].origin; },
                          [&](RecordId id) { return scene.originOf(id); },
                      },
                      subject);
}

Subject builtFrom(const Scene& scene, const Subject& subject) {
    const auto* record = std::get_if<RecordId>(&subject);
    // The map that a wave set makes for itself has no record of its own.
    if (!record || (*scene.records)[*record].key.type == format::Class::plWaveSet7) {
        return subject;
    }
    const auto recordOf = [](const auto& built) { return built.origin.record; };
    const auto object = std::ranges::lower_bound(scene.objects, *record, {}, recordOf); // They are in this order.
    if (object != scene.objects.end() && recordOf(*object) == *record) {
        return ObjectId{static_cast<std::uint32_t>(object - scene.objects.begin())};
    }
    Subject found = subject;
    const auto search = [&]<class T>(const Table<T>& table) {
        if (const auto built = std::ranges::find(table, *record, recordOf); built != table.end()) {
            found = Id<T>{static_cast<std::uint32_t>(built - table.begin())};
        }
    };
    search(scene.materials);
    search(scene.layers);
    search(scene.textures);
    search(scene.lights);
    return found;
}

std::vector<SpanId> spansOf(const Scene& scene, const Subject& subject) {
    return std::visit(
        Overloaded{
            []<format::OneOf<std::monostate, LightId> Bodiless>(Bodiless) { return std::vector<SpanId>(); },
            [](SpanId id) { return std::vector{id}; },
            [&](RecordId record) { return spansOfUsers(scene, record); },
            [&](ObjectId id) { return scene.spansOfFamily(id); },
            [&](PageId id) {
                return spansWhere(scene, [&](const Span& span) { return scene.drawables[span.drawable].page == id; });
            },
            [&]<format::OneOf<MaterialId, LayerId, TextureId> Worn>(Worn id) { return spansWearing(scene, {id}); },
        },
        subject);
}

std::set<SpanId> spansOfAll(const Scene& scene, const std::vector<Subject>& subjects) {
    std::set<SpanId> all;
    std::set<Subject> worn; // One pass over the spans does for all of these.
    for (const Subject& subject : subjects) {
        if (std::holds_alternative<MaterialId>(subject) || std::holds_alternative<LayerId>(subject) ||
            std::holds_alternative<TextureId>(subject)) {
            worn.insert(subject);
        } else {
            std::ranges::copy(spansOf(scene, subject), std::inserter(all, all.end()));
        }
    }
    if (!worn.empty()) {
        std::ranges::copy(spansWearing(scene, worn), std::inserter(all, all.end()));
    }
    return all;
}

std::vector<LightId> lightsOf(const Scene& scene, const Subject& subject) {
    if (const auto* light = std::get_if<LightId>(&subject)) {
        return {*light};
    }
    std::vector<LightId> lights;
    const auto* root = std::get_if<ObjectId>(&subject);
    for (const ObjectId id : root ? scene.family(*root) : std::vector<ObjectId>()) {
        if (!scene.objects[id].spans.empty()) {
            return {};
        }
        std::ranges::copy(scene.objects[id].lights, std::back_inserter(lights));
    }
    return lights;
}

std::vector<LayerId> layersOf(const Material& material) {
    std::vector<LayerId> layers = material.layers;
    layers.insert(layers.end(), material.piggybacks.begin(), material.piggybacks.end());
    return layers;
}

Subject ownerOf(const Scene& scene, SpanId span) {
    return scene.spans[span].object ? Subject(scene.spans[span].object) : span;
}

namespace {

Subject firstNamed(const Scene& scene, std::string_view name, std::string_view fileName, bool exactly) {
    const auto matches = [&](const Origin& origin) {
        return (exactly ? origin.name == name : equalsIgnoringCase(origin.name, name)) &&
               (fileName.empty() || scene.pages[origin.page].fileName() == fileName);
    };
    Subject found;
    const auto search = [&](const auto& table) {
        for (const auto id : table.ids()) {
            if (isNothing(found) && matches(table[id].origin)) {
                found = id;
            }
        }
    };
    search(scene.objects);
    search(scene.materials);
    search(scene.layers);
    search(scene.textures);
    search(scene.lights);
    for (const SpanId id : scene.spans.ids()) {
        if (isNothing(found) && matches(scene.drawables[scene.spans[id].drawable])) {
            found = id;
        }
    }
    for (const RecordId id : scene.records->ids()) {
        if (isNothing(found) && matches(scene.originOf(id))) {
            found = id;
        }
    }
    return found;
}

} // namespace

Subject findSubject(const Scene& scene, std::string_view name, std::string_view fileName) {
    const Subject exact = firstNamed(scene, name, fileName, true);
    return isNothing(exact) ? firstNamed(scene, name, fileName, false) : exact;
}

} // namespace ageview::inspect
