#include "inspect/log.h"

#include "base/text.h"

#include <fmt/format.h>

namespace ageview::inspect {
namespace {

using Logged = world::LogEntry::Kind;

/// Between bars, S is the subject, O the other record, V the variable and N the number.
std::string_view patternOf(const world::LogEntry& entry) {
    const auto either = [&](std::string_view withOther, std::string_view without) {
        return entry.other ? withOther : without;
    };
    switch (entry.kind) {
    case Logged::Clicked: return "Clicked |S";
    case Logged::NotClickable: return "S| is not clickable";
    case Logged::Entered: return "Entered |S";
    case Logged::Left: return "Left |S";
    case Logged::SwitchedOn: return either("O| switched on |S", "Switched on |S");
    case Logged::SwitchedOff: return either("O| switched off |S", "Switched off |S");
    case Logged::Fired: return "S| fired";
    case Logged::OutsideRegion:
        return either("S| did not fire: outside its region |O",
                      "S| did not fire: outside its region, which is not loaded");
    case Logged::NotFacing: return "S| did not fire: not facing it";
    case Logged::StillTriggered: return "S| did not fire: still triggered";
    case Logged::Disabled:
        return entry.other == entry.subject ? "S| is disabled: it fires only once"
                                            : either("S| is disabled by |O", "S| is disabled, as exported");
    case Logged::Started: return either("O| ran |S|, state |N", "Ran |S|, state |N");
    case Logged::FastForwarded: return either("O| fast-forwarded |S|, state |N", "Fast-forwarded |S|, state |N");
    case Logged::Finished: return "S| finished state |N";
    case Logged::Busy: return either("S| ignored |O|: responder busy", "S| ignored it: responder busy");
    case Logged::Stuck: return "S| waits for callback |N|, which nothing will send";
    case Logged::Animated: return either("O| animated |S", "Animated |S");
    case Logged::NoSuchAnimation: return either("S| lacks the animation that |O| asks for", "S| lacks that animation");
    case Logged::Sounded: return either("O| played |S", "Played |S");
    case Logged::Cleared: return either("O| closed the way through |S", "Closed the way through |S");
    case Logged::Released: return either("O| opened the way through |S", "Opened the way through |S");
    case Logged::NotImitated:
        return either("O| reached |S|, a script that only the game runs",
                      "Reached |S|, a script that only the game runs");
    case Logged::BookOpened: return "S| opened a linking book";
    case Logged::Set: return either("O| set |V| to |N", "Set |V| to |N");
    case Logged::Linked: return "S| linked to another age";
    case Logged::Looped: return "S| is in a loop of messages, and was switched off";
    case Logged::SentBack:
        return entry.subject ? "S| sent the visitor back to the link-in point" : "Fell out of the world";
    }
    return {};
}

} // namespace

std::vector<Phrase> phrasesOf(const scene::Scene& scene, const world::LogEntry& entry) {
    std::vector<Phrase> phrases;
    for (const std::string_view part : split(patternOf(entry), "|")) {
        if (part == "S" || part == "O") {
            const format::RecordId record = part == "S" ? entry.subject : entry.other;
            phrases.push_back({scene.originOf(record).name, record});
        } else {
            phrases.push_back({part == "V"   ? scene.variables[entry.variable].name
                               : part == "N" ? fmt::format("{:g}", entry.number)
                                             : std::string(part)});
        }
    }
    return phrases;
}

std::string sentenceOf(const scene::Scene& scene, const world::LogEntry& entry) {
    std::string sentence;
    for (const Phrase& phrase : phrasesOf(scene, entry)) {
        sentence += phrase.text;
    }
    return sentence;
}

bool isRefusal(const world::LogEntry& entry) {
    constexpr std::array kRefusals{
        Logged::NotClickable, Logged::OutsideRegion, Logged::NotFacing,       Logged::StillTriggered, Logged::Disabled,
        Logged::Busy,         Logged::Stuck,         Logged::NoSuchAnimation, Logged::NotImitated,    Logged::Looped};
    return std::ranges::count(kRefusals, entry.kind) > 0;
}

} // namespace ageview::inspect
