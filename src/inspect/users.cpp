#include "inspect/users.h"

#include <algorithm>

namespace ageview::inspect {

std::vector<scene::SpanId> spansMadeWith(const scene::Scene& scene, format::RecordId record) {
    const auto isRegion = [&](scene::VisRegionId id) { return scene.visRegions[id].origin.record == record; };
    std::vector<scene::SpanId> spans;
    for (const scene::SpanId id : scene.spans.ids()) {
        const scene::Span& span = scene.spans[id];
        if (scene.drawables[span.drawable].record == record ||
            (span.material && scene.materials[span.material].origin.record == record) ||
            (span.fog && scene.fogs[span.fog].origin.record == record) ||
            std::ranges::any_of(span.visRegions, isRegion)) {
            spans.push_back(id);
        }
    }
    return spans;
}

std::vector<Subject> usersOf(const scene::Scene& scene, const Subject& subject) {
    if (const auto* span = std::get_if<scene::SpanId>(&subject)) {
        return scene.spans[*span].object ? std::vector<Subject>{scene.spans[*span].object} : std::vector<Subject>();
    }
    std::vector<Subject> users;
    if (const format::RecordId record = originOf(scene, subject).record) {
        std::ranges::copy(spansMadeWith(scene, record), std::back_inserter(users));
        std::ranges::copy(scene.records->usersOf(record), std::back_inserter(users));
    }
    return users;
}

} // namespace ageview::inspect
