#include "scene/scene.h"

#include "base/text.h"

#include <fmt/format.h>

namespace ageview::scene {

Origin Scene::originOf(RecordId record) const {
    const format::Key& key = (*records)[record].key;
    return {{records->pageNumberOf(record)}, key.type, record, toUtf8(key.name)};
}

bool Scene::flows() const {
    return !waters.empty() || !grasses.empty() || !rings.empty() || hasWindBones;
}

bool Scene::animated() const {
    return !animations.empty() || !emitters.empty() || flows() || !wiring.triggers.empty() ||
           !wiring.responders.empty() || !sounds.empty() ||
           std::ranges::any_of(layers, [](const Layer& layer) { return !layer.animations.empty(); });
}

ObjectId Scene::findObject(std::string_view objectName) const {
    ObjectId best;
    int bestScore = -1;
    for (const ObjectId id : objects.ids()) {
        const Object& object = objects[id];
        if (!equalsIgnoringCase(object.origin.name, objectName)) {
            continue;
        }
        const bool shows = !object.spans.empty() && spans[object.spans.front()].stored == Absence::None;
        if (const int score = (object.origin.name == objectName ? 2 : 0) + (shows ? 1 : 0); score > bestScore) {
            best = id;
            bestScore = score;
        }
    }
    return best;
}

Id<Dialog> Scene::findDialog(std::string_view pageName) const {
    for (const Id<Dialog> id : dialogs.ids()) {
        if (equalsIgnoringCase(pages[dialogs[id].origin.page].file.name, pageName)) {
            return id;
        }
    }
    return {};
}

PageId Scene::findPage(std::string_view pageName) const {
    for (const PageId id : pages.ids()) {
        if (!pages[id].file.path.empty() && equalsIgnoringCase(pages[id].file.name, pageName)) {
            return id;
        }
    }
    return {};
}

bool Scene::offersMove(std::string_view moveName) const {
    return std::ranges::any_of(characters, [&](const Character& character) {
        return std::ranges::any_of(character.moves,
                                   [&](const std::string& move) { return equalsIgnoringCase(move, moveName); });
    });
}

std::vector<ObjectId> Scene::family(ObjectId root) const {
    std::vector<ObjectId> members{root};
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::vector<ObjectId>& children = objects[members[i]].children;
        members.insert(members.end(), children.begin(), children.end());
    }
    return members;
}

std::vector<SpanId> Scene::spansOfFamily(ObjectId root) const {
    std::vector<SpanId> found;
    for (const ObjectId member : family(root)) {
        found.insert(found.end(), objects[member].spans.begin(), objects[member].spans.end());
    }
    return found;
}

const std::string& Scene::nameOf(SpanId span) const {
    return spans[span].object ? objects[spans[span].object].origin.name : drawables[spans[span].drawable].name;
}

Problem Scene::problem(Severity severity, ProblemKind kind, const Origin& about, std::string message) const {
    return {severity,           kind, pages[about.page].fileName(), about.name,
            std::move(message), {},   format::nameOf(about.type)};
}

Problem Scene::unreadableTexture(TextureId id, std::string_view cause) const {
    if (textures[id].movie()) {
        return problem(Severity::Warning, ProblemKind::BadMovie, textures[id].origin,
                       fmt::format("its movie cannot be played: {}", cause));
    }
    Problem result = problem(Severity::Error, ProblemKind::BadTexture, textures[id].origin,
                             fmt::format("this texture cannot be read: {}", cause));
    if (const format::Bitmap* bitmap = textures[id].bitmap()) {
        result.offset = bitmap->faces.front().texels.offset;
    }
    return result;
}

} // namespace ageview::scene
