#include "inspect/subject.h"

#include "base/text.h"
#include "inspect/users.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ageview::inspect {
namespace {

using namespace scene;

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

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

template <class Wanted>
std::vector<SpanId> spansWithLayer(const Scene& scene, Wanted wanted) {
    return spansWhere(scene, [&](const Span& span) {
        return span.material && (std::ranges::any_of(scene.materials[span.material].layers, wanted) ||
                                 std::ranges::any_of(scene.materials[span.material].piggybacks, wanted));
    });
}

std::vector<SpanId> spansOfUsers(const Scene& scene, const Origin& record) {
    std::set<SpanId> spans;
    for (const Subject& user : usersOf(scene, record)) {
        // Namesakes can make records seem to use each other, so those are not followed.
        if (!std::holds_alternative<Origin>(user)) {
            std::ranges::copy(spansOf(scene, user), std::inserter(spans, spans.end()));
        }
    }
    return {spans.begin(), spans.end()};
}

} // namespace

Origin originOf(const Scene& scene, const Subject& subject) {
    return std::visit(Overloaded{
                          [](std::monostate) { return Origin(); },
                          [&](PageId id) {
                              return Origin{id, format::Class::plSceneNode, scene.pages[id].file.name};
                          },
                          [&](ObjectId id) { return scene.objects[id].origin; },
                          [&](SpanId id) { return spanOrigin(scene, id); },
                          [&](MaterialId id) { return scene.materials[id].origin; },
                          [&](LayerId id) { return scene.layers[id].origin; },
                          [&](TextureId id) { return scene.textures[id].origin; },
                          [&](LightId id) { return scene.lights[id].origin; },
                          [](const Origin& record) { return record; },
                      },
                      subject);
}

Subject subjectFor(const Scene& scene, const Origin& record) {
    Subject subject = record;
    const auto search = [&](const auto& table) {
        for (const auto id : table.ids()) {
            if (table[id].origin == record) {
                subject = id;
            }
        }
    };
    search(scene.layers);
    search(scene.lights);
    return subject;
}

std::vector<SpanId> spansOf(const Scene& scene, const Subject& subject) {
    return std::visit(
        Overloaded{
            [](auto) { return std::vector<SpanId>(); },
            [](SpanId id) { return std::vector{id}; },
            [&](const Origin& record) { return spansOfUsers(scene, record); },
            [&](ObjectId id) { return scene.spansOfFamily(id); },
            [&](PageId id) {
                return spansWhere(scene, [&](const Span& span) { return scene.drawables[span.drawable].page == id; });
            },
            [&](MaterialId id) { return spansWhere(scene, [&](const Span& span) { return span.material == id; }); },
            [&](LayerId id) { return spansWithLayer(scene, [&](LayerId layer) { return layer == id; }); },
            [&](TextureId id) {
                return spansWithLayer(scene, [&](LayerId layer) { return scene.layers[layer].texture == id; });
            },
        },
        subject);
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
    const auto searchRecords = [&](const std::vector<Origin>& records) {
        if (const auto record = std::ranges::find_if(records, matches); isNothing(found) && record != records.end()) {
            found = *record;
        }
    };
    for (const Object& object : scene.objects) {
        searchRecords(object.attachments);
    }
    for (const Layer& layer : scene.layers) {
        searchRecords(layer.underlays);
    }
    return found;
}

} // namespace

Subject findSubject(const Scene& scene, std::string_view name, std::string_view fileName) {
    const Subject exact = firstNamed(scene, name, fileName, true);
    return isNothing(exact) ? firstNamed(scene, name, fileName, false) : exact;
}

} // namespace ageview::inspect
