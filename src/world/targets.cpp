#include "world/targets.h"

#include "base/overloaded.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "scene/exits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace ageview::world {
namespace {

bool isMeantBy(const Scene& scene, RecordId record, const Target& target) {
    const Origin origin = scene.originOf(record);
    return equalsIgnoringCase(origin.name, target.name) &&
           (target.page.empty() || target.page == scene.pages[origin.page].file.name);
}

template <class T>
Id<T> findIn(const Scene& scene, const Table<T>& table, const Target& target) {
    for (const Id<T> id : table.ids()) {
        if (isMeantBy(scene, table[id].record, target)) {
            return id;
        }
    }
    return {};
}

template <class Things, class NameOf>
[[noreturn]] void failToFind(const Scene& scene, const char* kind, const std::string& name, const Things& things,
                             NameOf nameOf) {
    constexpr std::size_t kMostListed = 40;
    std::vector<std::string> names;
    std::ranges::transform(things, std::back_inserter(names), nameOf);
    std::string help = didYouMean(name, names);
    if (help.empty() && names.size() <= kMostListed) {
        help = fmt::format("; it has {}{}", names.empty() ? "none" : "", fmt::join(names, ", "));
    }
    throw Error(fmt::format("{} has no {} named \"{}\"{}", scene.name, kind, name, help));
}

template <class T>
void requireIn(const Scene& scene, const char* kind, const Table<T>& table, const Target& target) {
    if (!findIn(scene, table, target)) {
        failToFind(scene, kind, target.name, table, [&](const T& each) { return scene.originOf(each.record).name; });
    }
}

} // namespace

Target targetOf(const Scene& scene, RecordId record) {
    const Origin origin = scene.originOf(record);
    return {origin.name, scene.pages[origin.page].file.name};
}

ObjectId findObject(const Scene& scene, const Target& target) {
    for (const auto& [id, clickable] : scene.wiring.clickables) {
        if (isMeantBy(scene, scene.objects[id].origin.record, target)) {
            return id;
        }
    }
    return scene.findObject(target.name);
}

VariableId findVariable(const Scene& scene, std::string_view name) {
    for (const VariableId id : scene.variables.ids()) {
        if (equalsIgnoringCase(scene.variables[id].name, name)) {
            return id;
        }
    }
    return {};
}

ResponderId findResponder(const Scene& scene, const Target& target) {
    return findIn(scene, scene.wiring.responders, target);
}

ExcludeRegionId findExcludeRegion(const Scene& scene, const Target& target) {
    return findIn(scene, scene.wiring.excludeRegions, target);
}

std::vector<ClockId> findClocks(const Scene& scene, const action::Play& play) {
    const std::string& name = play.animation.name;
    std::vector<ClockId> byRecord;
    std::vector<ClockId> byTitle;
    std::vector<ClockId> byObject;
    for (const Animation& animation : scene.animations) {
        const std::string& master = scene.objects[animation.master].origin.name;
        if (isMeantBy(scene, animation.origin.record, play.animation) &&
            (play.master.empty() || play.master == master)) {
            byRecord.push_back(animation.clock);
        } else if (equalsIgnoringCase(toUtf8(animation.record->name), name)) {
            byTitle.push_back(animation.clock);
        } else if (animation.dominant && equalsIgnoringCase(master, name)) {
            byObject.push_back(animation.clock);
        }
    }
    for (const auto& [record, receiver] : scene.wiring.receivers) {
        if (const auto* layer = std::get_if<ClockId>(&receiver); layer && isMeantBy(scene, record, play.animation)) {
            byRecord.push_back(*layer);
        }
    }
    return !byRecord.empty() ? byRecord : !byTitle.empty() ? byTitle : byObject;
}

std::vector<ClockId> clocksAt(const Scene& scene, RecordId receiver, std::string_view animation) {
    const std::string_view title = animation.empty() ? "(Entire Animation)" : animation;
    std::vector<ClockId> clocks;
    std::set<RecordId> seen;
    for (Receivers pending{receiver}; !pending.empty();) {
        const RecordId record = pending.back();
        pending.pop_back();
        const Receiver next = seen.insert(record).second ? scene.wiring.receiverAt(record) : Receiver();
        if (const auto* layer = std::get_if<ClockId>(&next)) {
            clocks.push_back(*layer);
        } else if (const auto* forwarder = std::get_if<Id<Forwarder>>(&next)) {
            std::ranges::copy(scene.wiring.forwarders[*forwarder].receivers, std::back_inserter(pending));
        } else if (const auto* master = std::get_if<Master>(&next)) {
            const std::vector<AnimationId>& own = scene.objects[master->object].animations;
            const auto named = std::ranges::find_if(own, [&](AnimationId id) {
                return equalsIgnoringCase(toUtf8(scene.animations[id].record->name), toUtf8(title));
            });
            if (named != own.end()) {
                clocks.push_back(scene.animations[*named].clock);
            }
        }
    }
    return clocks;
}

ObjectId objectNamed(const Scene& scene, const std::string& name) {
    if (const ObjectId id = scene.findObject(name)) {
        return id;
    }
    std::vector<std::string_view> names;
    for (const Object& object : scene.objects) {
        names.push_back(object.origin.name);
    }
    throw Error(
        fmt::format("the loaded pages of {} have no object named \"{}\"{}", scene.name, name, didYouMean(name, names)));
}

ObjectId spawnPointNamed(const Scene& scene, const std::string& name) {
    const auto nameOf = [&](ObjectId id) { return scene.objects[id].origin.name; };
    const ObjectId id = findSpawnPoint(scene, name);
    if (!id) {
        failToFind(scene, "link-in point", name, scene.spawnPoints, nameOf);
    }
    return id;
}

VariableId variableNamed(const Scene& scene, const std::string& name) {
    const VariableId id = findVariable(scene, name);
    if (!id) {
        failToFind(scene, "variable", name, scene.variables, &Variable::name);
    }
    return id;
}

void requireTarget(const Scene& scene, const Action& action) {
    const Wiring& wiring = scene.wiring;
    std::visit(
        Overloaded{
            [&](const action::Click& click) { objectNamed(scene, click.object.name); },
            [&](const action::Set& set) { variableNamed(scene, set.variable); },
            [&](const action::Run& run) { requireIn(scene, "responder", wiring.responders, run.responder); },
            [&](const action::Reset& reset) { requireIn(scene, "responder", wiring.responders, reset.responder); },
            [&](const action::Exclude& exclude) {
                requireIn(scene, "exclude region", wiring.excludeRegions, exclude.region);
            },
            [&](const action::Show& show) {
                const PageId page = scene.findPage(show.page);
                if (!page || (scene.pages[page].use == Page::Use::Whole && !scene.findDialog(show.page))) {
                    throw Error(fmt::format("{} has no page named \"{}\" that holds a dialog", scene.name, show.page));
                }
            },
            [&](const action::Play& play) {
                if (findClocks(scene, play).empty() && !scene.offersMove(play.animation.name)) {
                    failToFind(scene, "animation", play.animation.name, scene.animations,
                               [](const Animation& each) { return each.origin.name; });
                }
            },
            [](const auto&) {}},
        action);
}

} // namespace ageview::world
