#include "inspect/outline.h"

#include "inspect/search.h"

namespace ageview::inspect {
namespace {

/// Nothing for what is not in the tree, or is at its top.
Subject parentOf(const scene::Scene& scene, const Subject& subject) {
    if (const auto* id = std::get_if<scene::ObjectId>(&subject)) {
        const scene::Object& object = scene.objects[*id];
        return object.parent ? Subject(object.parent) : object.origin.page;
    }
    const auto* span = std::get_if<scene::SpanId>(&subject);
    return span ? Subject(scene.drawables[scene.spans[*span].drawable].page) : Subject();
}

} // namespace

Outline::Outline(const scene::Scene& scene) : scene_(scene), objectCounts_(scene.pages.size()) {
    for (const scene::ObjectId id : scene.objects.ids()) {
        children_[parentOf(scene, id)].emplace_back(id);
        ++objectCounts_[scene.objects[id].origin.page];
    }
    for (const scene::SpanId id : scene.spans.ids()) {
        if (!scene.spans[id].object) {
            children_[parentOf(scene, id)].emplace_back(id);
        }
    }
    for (auto& [parent, children] : children_) {
        std::ranges::stable_sort(children, inNaturalOrder, [&](const Subject& child) -> std::string_view {
            const auto* object = std::get_if<scene::ObjectId>(&child);
            return object ? scene.objects[*object].origin.name : scene.nameOf(std::get<scene::SpanId>(child));
        });
    }
    for (const scene::PageId id : scene.pages.ids()) {
        pages_.emplace_back(id);
    }
    std::ranges::stable_partition(pages_, [&](const Subject& page) { return children_.contains(page); });
}

std::vector<OutlineRow> Outline::rows(const std::function<bool(const Subject&)>& isOpen) const {
    std::vector<OutlineRow> listed;
    std::vector<std::span<const Subject>> waiting{pages_};
    while (!waiting.empty()) {
        if (waiting.back().empty()) {
            waiting.pop_back();
            continue;
        }
        const Subject subject = waiting.back().front();
        waiting.back() = waiting.back().subspan(1);
        const auto children = children_.find(subject);
        const bool expandable = children != children_.end();
        listed.push_back({subject, static_cast<int>(waiting.size()) - 1, expandable, expandable && isOpen(subject)});
        if (listed.back().open) {
            waiting.emplace_back(children->second);
        }
    }
    return listed;
}

std::vector<Subject> Outline::ancestorsOf(const Subject& subject) const {
    std::vector<Subject> ancestors;
    for (Subject parent = parentOf(scene_, subject); !isNothing(parent); parent = parentOf(scene_, parent)) {
        ancestors.push_back(parent);
    }
    return ancestors;
}

} // namespace ageview::inspect
