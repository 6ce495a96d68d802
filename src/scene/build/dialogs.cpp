#include "scene/build/builder.h"
#include "scene/first_visit.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::scene {
namespace {

mat4 worldToEyeOf(const Builder& builder, const RecordEntry& effect) {
    for (const auto& [object, modifier] : builder.modifiers) {
        if (modifier == &effect) {
            return inverseOrIdentity(builder.places[object]);
        }
    }
    return glm::scale(mat4(1), {1, 1, -1}) * mat4(effect.as<format::PostEffect>()->worldToCamera);
}

/// Unless the age loads them by itself, or there would be no world without them.
void takeOutOfWorld(Scene& scene) {
    std::set<PageId> pages;
    for (const Dialog& dialog : scene.dialogs) {
        if (!loadedOnFirstVisit(scene.name, scene.pages[dialog.origin.page].file)) {
            pages.insert(dialog.origin.page);
        }
    }
    const auto inDialog = [&](const Span& span) { return pages.contains(scene.drawables[span.drawable].page); };
    if (std::ranges::all_of(scene.spans, inDialog)) {
        return;
    }
    for (Span& span : scene.spans) {
        span.stored = span.stored == Absence::None && inDialog(span) ? Absence::InDialog : span.stored;
    }
    for (const PageId page : pages) {
        scene.pages[page].inWorld = false;
    }
}

} // namespace

void buildDialogs(Builder& builder) {
    for (RecordEntry* item : builder.catalog.all<format::GuiDialog>()) {
        const RecordEntry* effect = builder.resolve(item->as<format::GuiDialog>()->postEffect, *item);
        if (effect && effect->as<format::PostEffect>()) {
            item->built = builder.scene.dialogs.add(
                {item->origin(), effect->as<format::PostEffect>(), worldToEyeOf(builder, *effect)});
        }
    }
    takeOutOfWorld(builder.scene);
}

} // namespace ageview::scene
