#include "inspect/diff/diff.h"

#include "base/text.h"
#include "inspect/report.h"

#include <fmt/format.h>

namespace ageview::inspect {
namespace {

using format::Entry;
using format::GameIndex;

/// What either side has under each label, with namesakes paired off in order.
template <class Label, class Item>
class Pairing {
public:
    using Pair = std::array<std::optional<Item>, 2>;

    void add(int side, const Label& label, Item item) {
        Slot& slot = slots_[label];
        if (slot.counts[side] == slot.positions.size()) {
            slot.positions.push_back(pairs.size());
            pairs.emplace_back();
        }
        pairs[slot.positions[slot.counts[side]++]][side] = item;
    }

    std::vector<Pair> pairs; ///< In the order in which they were first added.

private:
    struct Slot {
        std::array<std::size_t, 2> counts{};
        std::vector<std::size_t> positions;
    };
    std::map<Label, Slot> slots_;
};

/// Sizes and offsets follow from the records, and so do the classes that the header lists.
Json headerJson(const format::Page& page) {
    return {{"version", nameOf(page.header.game)},
            {"age", toUtf8(page.header.age)},
            {"page", toUtf8(page.header.page)},
            {"sequence", page.header.location.sequence},
            {"location_flags", page.header.location.flags},
            {"class_versions", classVersionsJson(page.version)}};
}

std::string problemOf(const Entry& entry, std::string_view side) {
    if (!entry.unread || entry.unread->reason == format::Unread::Reason::UnknownRest) {
        return "";
    }
    const bool unknown = entry.unread->reason == format::Unread::Reason::UnknownClass;
    return unknown ? entry.unread->cause
                   : fmt::format("the {} record is damaged at byte {}: {}", side, entry.unread->offset,
                                 entry.unread->cause);
}

Bytes bytesOf(const format::Page& page, const Entry& entry) {
    const bool inFile = std::uint64_t{entry.offset} + entry.size <= page.file->size();
    return inFile ? page.file->read(entry.offset, entry.size) : Bytes();
}

/// From memory, since each record is looked at and its texels too.
format::Page withRecords(const format::Page& indexed, Bytes bytes) {
    format::Page page = indexed;
    page.file = format::DataFile::inMemory(std::move(bytes));
    Progress unwatched;
    format::readRecords({&page, 1}, unwatched);
    return page;
}

class GameComparer {
public:
    GameComparer(const GameIndex& before, const GameIndex& after) : sides_{&before, &after} {}

    std::vector<RecordChange> compare() {
        Pairing<std::string, const format::AgeFolder*> ages;
        Pairing<std::pair<std::string, std::string>, std::uint32_t> pages;
        const bool twoPages = std::ranges::all_of(
            sides_, [](const GameIndex* side) { return side->ages.size() == 1 && side->ages.front().lonePage; });
        for (int side = 0; side < 2; ++side) {
            for (const format::AgeFolder& age : sides_[side]->ages) {
                if (!age.lonePage) {
                    ages.add(side, labelOf(age), &age);
                }
            }
            for (std::uint32_t page = 0; const GameIndex::Place& place : sides_[side]->places) {
                if (place.wanted) {
                    pages.add(side, {labelOf(sides_[side]->ages[place.age]), twoPages ? "" : lowercase(place.page)},
                              page);
                }
                ++page;
            }
        }
        for (const auto& [before, after] : ages.pairs) {
            compareAges(before.value_or(nullptr), after.value_or(nullptr));
        }
        std::ranges::for_each(pages.pairs, [&](const auto& pair) { comparePages(pair); });
        std::ranges::stable_sort(changes_, {}, [](const RecordChange& change) { return lowercase(change.age); });
        return std::move(changes_);
    }

private:
    using PagePair = std::array<std::optional<std::uint32_t>, 2>;

    [[nodiscard]] std::string labelOf(const format::AgeFolder& age) const {
        const auto holdsOneAge = [](const GameIndex* side) {
            return std::ranges::all_of(side->ages, [&](const format::AgeFolder& each) {
                return equalsIgnoringCase(each.name, side->ages.front().name);
            });
        };
        return std::ranges::all_of(sides_, holdsOneAge) ? "" : lowercase(age.name);
    }

    void addSettings(RecordChange change, const Json& before, const Json& after) {
        if (before.is_null() || after.is_null()) {
            change.kind = before.is_null() ? RecordChange::Kind::Added : RecordChange::Kind::Removed;
        } else if (change.fields = changesBetween(before, after); change.fields.empty()) {
            return;
        }
        changes_.push_back(std::move(change));
    }

    void compareAges(const format::AgeFolder* before, const format::AgeFolder* after) {
        const auto settings = [](const format::AgeFolder* age) {
            return age ? settingsJson(age->description, age->environment) : Json();
        };
        const std::string& name = (after ? after : before)->name;
        addSettings({.age = name, .type = "age", .name = name}, settings(before), settings(after));
    }

    void comparePages(const PagePair& numbers) {
        std::array<const format::Page*, 2> indexed{};
        RecordChange place;
        for (int side = 0; side < 2; ++side) {
            if (numbers[side]) {
                const GameIndex::Place& own = sides_[side]->places[*numbers[side]];
                indexed[side] = &sides_[side]->store->pages()[*numbers[side]];
                place = {.age = sides_[side]->ages[own.age].name, .page = own.page, .type = "page", .name = own.page};
                if (!indexed[side]->file) {
                    return;
                }
            }
        }
        addSettings(place, indexed[0] ? headerJson(*indexed[0]) : Json(),
                    indexed[1] ? headerJson(*indexed[1]) : Json());
        if (!indexed[0] || !indexed[1]) {
            const format::Page none;
            return compareEntries(place, indexed[0] ? *indexed[0] : none, indexed[1] ? *indexed[1] : none, numbers);
        }
        Bytes before = indexed[0]->file->read(0, indexed[0]->file->size());
        Bytes after = indexed[1]->file->read(0, indexed[1]->file->size());
        if (before != after) {
            compareEntries(place, withRecords(*indexed[0], std::move(before)),
                           withRecords(*indexed[1], std::move(after)), numbers);
        }
    }

    void compareEntries(const RecordChange& place, const format::Page& before, const format::Page& after,
                        const PagePair& numbers) {
        Pairing<std::pair<format::Class, std::string>, const Entry*> entries;
        for (int side = 0; side < 2; ++side) {
            for (const Entry& entry : (side == 0 ? before : after).entries) {
                if (entry.exists()) {
                    entries.add(side, {entry.key.type, entry.key.name}, &entry);
                }
            }
        }
        for (const auto& [a, b] : entries.pairs) {
            std::optional<RecordChange> change =
                a && b ? compareRecords(before, **a, {*sides_[0]->store, *numbers[0]}, after, **b,
                                        {*sides_[1]->store, *numbers[1]})
                       : RecordChange{a ? RecordChange::Kind::Removed : RecordChange::Kind::Added};
            if (change) {
                const format::Key& key = (b ? *b : *a)->key;
                change->age = place.age;
                change->page = place.page;
                change->type = nameOf(key.type);
                change->name = toUtf8(key.name);
                changes_.push_back(std::move(*change));
            }
        }
    }

    std::array<const GameIndex*, 2> sides_;
    std::vector<RecordChange> changes_;
};

} // namespace

std::optional<RecordChange> compareRecords(const format::Page& before, const Entry& entryBefore,
                                           const KeyScope& scopeBefore, const format::Page& after,
                                           const Entry& entryAfter, const KeyScope& scopeAfter) {
    const Bytes a = bytesOf(before, entryBefore);
    const Bytes b = bytesOf(after, entryAfter);
    RecordChange change{.problem = problemOf(entryAfter, "second")};
    change.problem = change.problem.empty() ? problemOf(entryBefore, "first") : change.problem;
    if (a == b && entryBefore.key.loadMask == entryAfter.key.loadMask) {
        return std::nullopt;
    }
    if (entryBefore.key.loadMask != entryAfter.key.loadMask) {
        const std::string was = fmt::format("0x{:02X}", entryBefore.key.loadMask);
        const std::string is = fmt::format("0x{:02X}", entryAfter.key.loadMask);
        change.fields.push_back({"load_mask", was, is, was + " -> " + is});
    }
    if (!change.problem.empty()) {
        change.fields.push_back(
            {"bytes", Json{{"bytes", a.size()}}, Json{{"bytes", b.size()}}, differenceBetween(a, b)});
        return change;
    }
    std::ranges::move(
        changesBetween(fieldsOf(before, entryBefore), scopeBefore, fieldsOf(after, entryAfter), scopeAfter),
        std::back_inserter(change.fields));
    if (change.fields.empty()) {
        return std::nullopt;
    }
    change.meshes = meshChanges(before, entryBefore, after, entryAfter);
    return change;
}

std::vector<RecordChange> compareGames(const GameIndex& before, const GameIndex& after) {
    return GameComparer(before, after).compare();
}

} // namespace ageview::inspect
