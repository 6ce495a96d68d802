#include "base/parallel.h"
#include "base/text.h"
#include "scene/checks/checks.h"

#include <fmt/format.h>

#include <set>

namespace ageview::scene {
namespace {

void readTextures(const Scene& scene, Problems& problems) {
    std::vector<std::string> faults(scene.textures.size());
    parallelFor(faults.size(), [&](std::size_t i) {
        try {
            static_cast<void>(scene.textures[{static_cast<std::uint32_t>(i)}].readFaces());
        } catch (const Error& error) {
            faults[i] = error.what();
        }
    });
    for (const TextureId id : scene.textures.ids()) {
        if (!faults[id.index].empty()) {
            problems.push_back(scene.unreadableTexture(id, faults[id.index]));
        }
    }
}

void findSoundFiles(const Scene& scene, Problems& problems) {
    std::set<std::string> seen;
    std::vector<std::string> names;
    Problems missing;
    forEachRecord<format::SoundBuffer>(scene, format::Class::plSoundBuffer, [&](RecordId id, const auto& buffer) {
        if ((buffer.flags & format::SoundBuffer::External) == 0 || !seen.insert(lowercase(buffer.fileName)).second) {
            return;
        }
        try {
            format::findSoundFile(*scene.soundFolder, buffer.fileName);
        } catch (const Error& error) {
            names.push_back(toUtf8(buffer.fileName));
            missing.push_back(
                scene.problem(Severity::Warning, ProblemKind::MissingSound, scene.originOf(id),
                              fmt::format("{}, so the sound will be silent. Put the file there", error.what())));
        }
    });
    if (missing.size() > 1 && missing.size() == seen.size()) {
        missing = {{Severity::Warning, ProblemKind::MissingSound, utf8(scene.path.filename()), "",
                    "none of its sounds has a file, so the age will be silent. Put these in the game's sfx folder: " +
                        someOf(names)}};
    }
    problems.insert(problems.end(), missing.begin(), missing.end());
}

/// Where keys have ids the game goes by those alone, and we by the name first. Empty if both lead to one record.
std::string disagreement(const format::Store& store, const format::Key& key, RecordId found) {
    const format::Key& own = store[found].key;
    if (key.objectId == 0 || own.objectId == 0 ||
        (own.objectId == key.objectId && equalsIgnoringCase(own.name, key.name))) {
        return "";
    }
    const RecordId taken = store.findById(key, store.pageNumberOf(found));
    return fmt::format("it names {} \"{}\" but gives the id {}, for which the game will take {}", nameOf(key.type),
                       toUtf8(key.name), key.objectId,
                       taken ? fmt::format("\"{}\"", toUtf8(store[taken].key.name)) : "nothing");
}

/// Ids go stale when one page is written again without another, so each pair of pages is one problem.
void compareIds(const Scene& scene, Problems& problems) {
    struct Stale {
        RecordId firstUser;
        std::string message;
        std::size_t count = 0;
    };
    const format::Store& store = *scene.records;
    std::map<std::pair<PageId, PageId>, Stale> byPages;
    for (const RecordId user : store.ids()) {
        const PageId page{store.pageNumberOf(user)};
        for (const format::Key* key : keysIn(store.pageOf(user), store[user])) {
            const RecordId found = store.find(*key, page.index);
            if (const std::string message = found ? disagreement(store, *key, found) : ""; !message.empty()) {
                ++byPages.try_emplace({page, {store.pageNumberOf(found)}}, Stale{user, message}).first->second.count;
            }
        }
    }
    for (const auto& [pages, stale] : byPages) {
        problems.push_back(scene.problem(
            Severity::Warning, ProblemKind::StaleReference, scene.originOf(stale.firstUser),
            fmt::format("{}{}. Export this page {}again", stale.message,
                        stale.count > 1 ? fmt::format("; {} keys of this page are stale like that", stale.count) : "",
                        pages.first == pages.second
                            ? ""
                            : fmt::format("and {} together ", scene.pages[pages.second].file.name))));
    }
}

} // namespace

Problems examineStoredData(const Scene& scene) {
    Problems problems;
    readTextures(scene, problems);
    findSoundFiles(scene, problems);
    compareIds(scene, problems);
    return problems;
}

} // namespace ageview::scene
