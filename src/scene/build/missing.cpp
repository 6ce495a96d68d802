#include "scene/build/missing.h"

#include "base/text.h"
#include "format/location.h"
#include "scene/build/resources.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

/// The name that the .age file gives to the page at a location; empty if it has no such page.
std::string listedNameOf(const Scene& scene, format::Game game, std::uint32_t sequence) {
    std::vector<format::ListedPage> pages{{"Textures", -1}, {"BuiltIn", -2}};
    pages.insert(pages.end(), scene.description.pages.begin(), scene.description.pages.end());
    const auto found = std::ranges::find(pages, sequence, [&](const format::ListedPage& page) {
        return locationOf(game, scene.description.sequencePrefix, page.number).sequence;
    });
    return found == pages.end() ? "" : found->name;
}

/// The first object that shows each plLayer.
std::map<RecordId, ObjectId> objectsByLayer(const Scene& scene) {
    std::map<RecordId, ObjectId> objects;
    std::set<MaterialId> seen{MaterialId()};
    for (const Span& span : scene.spans) {
        if (!span.object || !seen.insert(span.material).second) {
            continue;
        }
        const Material& material = scene.materials[span.material];
        for (const auto* layers : {&material.layers, &material.piggybacks}) {
            for (const LayerId id : *layers) {
                const Layer& layer = scene.layers[id];
                objects.try_emplace(layer.underlays.empty() ? layer.origin.record : layer.underlays.back(),
                                    span.object);
            }
        }
    }
    return objects;
}

std::string titleOf(const format::Key& key) {
    return fmt::format("{} \"{}\"", nameOf(key.type), toUtf8(key.name));
}

} // namespace

class MissingRecords::Reporter {
public:
    explicit Reporter(Scene& scene) : scene_(scene), objects_(objectsByLayer(scene)) {}

    /// The targets that should lie at one location.
    void report(std::uint32_t sequence, const std::vector<const Target*>& targets) {
        const format::Game game = targets.front()->firstUser->game();
        const std::string name = listedNameOf(scene_, game, sequence);
        const Page* page = pageAt(sequence, name);
        std::vector<const Target*> unloaded;
        for (const Target* target : targets) {
            const Page::Use needed = isResource(target->key.type) ? Page::Use::Resources : Page::Use::Whole;
            if (page && page->use >= needed) {
                reportAbsentRecord(*target, *page);
            } else {
                unloaded.push_back(target);
            }
        }
        if (unloaded.empty()) {
            return;
        }
        if (Problem* cause = page && !page->header ? problemOf(*page) : nullptr) {
            cause->message += "; " + lossOf(unloaded);
        } else if (const Page* other = page ? nullptr : pageOfOtherGame(name, game)) {
            scene_.problems.push_back(
                {Severity::Warning, ProblemKind::StaleReference,
                 scene_.pages[unloaded.front()->firstUser->origin().page].fileName(), "",
                 fmt::format("this page is for {} and the page {} is for {}, so it cannot find {} there. Export all "
                             "pages for one game",
                             nameOf(game), name, nameOf(other->header->game), counted(unloaded.size(), "record"))});
        } else if (!page && !name.empty()) {
            scene_.problems.push_back({Severity::Warning, ProblemKind::MissingPage, utf8(scene_.path.filename()), name,
                                       "this page has no file; " + lossOf(unloaded)});
        } else {
            const std::string others =
                unloaded.size() > 1 ? fmt::format(", with {} more in use", unloaded.size() - 1) : "";
            warn(*unloaded.front(),
                 page ? fmt::format("is in the page {}, which is not loaded{}", page->file.name, others)
                      : fmt::format("is in a page that is absent or not loaded{}", others));
        }
    }

private:
    [[nodiscard]] const Page* pageAt(std::uint32_t sequence, const std::string& listedName) const {
        const Page* unopened = nullptr;
        for (const Page& page : scene_.pages) {
            if (page.header && page.header->location.sequence == sequence) {
                return &page;
            }
            if (!page.header && equalsIgnoringCase(page.file.name, listedName)) {
                unopened = &page;
            }
        }
        return unopened;
    }

    /// The games number an age's pages differently.
    [[nodiscard]] const Page* pageOfOtherGame(const std::string& name, format::Game game) const {
        const auto found = std::ranges::find_if(scene_.pages, [&](const Page& page) {
            return page.header && page.header->game != game && equalsIgnoringCase(page.file.name, name);
        });
        return found == scene_.pages.end() ? nullptr : &*found;
    }

    /// The problem that says that it has no file, or none that can be read.
    Problem* problemOf(const Page& page) {
        const auto found = std::ranges::find_if(scene_.problems, [&](const Problem& problem) {
            return page.file.path.empty()
                       ? problem.kind == ProblemKind::MissingPage && problem.object == page.file.name
                       : problem.kind == ProblemKind::UnreadableFile && problem.file == page.fileName();
        });
        return found == scene_.problems.end() ? nullptr : &*found;
    }

    static std::string lossOf(const std::vector<const Target*>& targets) {
        return fmt::format(
            "the other pages use {} of it, such as {}, and the game will not find them either. Restore the file, "
            "or export the age again",
            counted(targets.size(), "record"), titleOf(targets.front()->key));
    }

    void reportAbsentRecord(const Target& target, const Page& page) {
        const std::size_t users = target.users.size();
        warn(target, fmt::format("is not in the page {}{}. The game does without it too; export the pages together",
                                 page.file.name, users > 1 ? fmt::format(", though {} records use it", users) : ""));
    }

    /// A builder knows objects by name, and seldom layers, so a texture is missed by the first object that shows it.
    void warn(const Target& target, const std::string& predicate) {
        const RecordEntry& user = *target.firstUser;
        if (const auto object = objects_.find(user.record); object != objects_.end()) {
            scene_.problems.push_back(scene_.problem(Severity::Warning, target.kind,
                                                     scene_.objects[object->second].origin,
                                                     fmt::format("its layer \"{}\" is drawn without {}, which {}",
                                                                 user.origin().name, titleOf(target.key), predicate)));
        } else {
            scene_.problems.push_back(
                scene_.problem(Severity::Warning, target.kind, user.origin(), titleOf(target.key) + " " + predicate));
            scene_.problems.back().offset = user.entry->offset;
        }
    }

    Scene& scene_;
    std::map<RecordId, ObjectId> objects_;
};

void MissingRecords::note(const format::Key& key, const RecordEntry& user, ProblemKind kind) {
    const auto [position, isNew] =
        positions_.try_emplace({key.location.sequence, key.type, lowercase(key.name)}, targets_.size());
    if (isNew) {
        targets_.push_back({key, kind, &user});
    }
    targets_[position->second].users.insert(user.record);
}

void MissingRecords::report(Scene& scene) const {
    if (targets_.empty()) {
        return;
    }
    std::map<std::uint32_t, std::vector<const Target*>> bySequence;
    for (const Target& target : targets_) {
        bySequence[target.key.location.sequence].push_back(&target);
    }
    Reporter reporter(scene);
    for (const auto& [sequence, targets] : bySequence) {
        reporter.report(sequence, targets);
    }
}

} // namespace ageview::scene
