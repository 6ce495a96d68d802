#include "inspect/diff/field_changes.h"

#include "base/text.h"
#include "inspect/diff/bulk.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

using format::Key;

/// Equal for items that are likely to be the same one.
std::size_t fingerprintOf(const Field& field) {
    const auto* plain = std::get_if<Field::Plain>(&field.value);
    const auto* key = std::get_if<const Key*>(&field.value);
    std::size_t hash = std::hash<std::string_view>()(plain ? plain->exact : key ? (*key)->name : field.name);
    for (const Field& child : field.children) {
        hash = hash * 1'000'003 + fingerprintOf(child);
    }
    return hash;
}

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// Positions of items that two lists have in common, in order. As in a patience diff, they are those that are alike
/// at the two ends, and the longest rising sequence of matches among the rest.
Pairs commonItems(const std::vector<Field>& before, const std::vector<Field>& after) {
    std::vector<std::size_t> a(before.size());
    std::vector<std::size_t> b(after.size());
    std::ranges::transform(before, a.begin(), fingerprintOf);
    std::ranges::transform(after, b.begin(), fingerprintOf);
    const std::size_t head = std::ranges::mismatch(a, b).in1 - a.begin();
    const std::size_t tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();

    std::multimap<std::size_t, std::size_t> unclaimed;
    for (std::size_t j = head; j < b.size() - tail; ++j) {
        unclaimed.emplace(b[j], j);
    }
    struct Link {
        std::size_t i, j, previous;
    };
    std::vector<Link> links;
    std::vector<std::size_t> lastOfLength;
    for (std::size_t i = head; i < a.size() - tail; ++i) {
        if (const auto found = unclaimed.lower_bound(a[i]); found != unclaimed.end() && found->first == a[i]) {
            const std::size_t j = unclaimed.extract(found).mapped();
            const std::size_t length =
                std::ranges::lower_bound(lastOfLength, j, {}, [&](std::size_t link) { return links[link].j; }) -
                lastOfLength.begin();
            links.push_back({i, j, length > 0 ? lastOfLength[length - 1] : 0});
            lastOfLength.resize(std::max(lastOfLength.size(), length + 1));
            lastOfLength[length] = links.size() - 1;
        }
    }
    Pairs pairs(head + lastOfLength.size());
    for (std::size_t k = pairs.size(), link = lastOfLength.empty() ? 0 : lastOfLength.back(); k > head;
         link = links[link].previous) {
        pairs[--k] = {links[link].i, links[link].j};
    }
    for (std::size_t k = 0; k < head; ++k) {
        pairs[k] = {k, k};
    }
    for (std::size_t k = tail; k > 0; --k) {
        pairs.emplace_back(a.size() - k, b.size() - k);
    }
    return pairs;
}

std::string flagsSummary(const Json& before, const Json& after) {
    std::vector<std::string> parts;
    for (const auto& [sign, has, lacks] : {std::tuple('+', &after, &before), {'-', &before, &after}}) {
        for (const Json& flag : *has) {
            if (std::find(lacks->begin(), lacks->end(), flag) == lacks->end()) {
                parts.push_back(sign + flag.get<std::string>());
            }
        }
    }
    return fmt::format("{}", fmt::join(parts, " "));
}

/// Most changes to a matrix only move something.
bool onlyTranslationDiffers(const Json& before, const Json& after) {
    const auto isMatrix = [](const Json& value) {
        return value.is_array() && value.size() == 4 && value[0].is_array();
    };
    bool same = isMatrix(before) && isMatrix(after) && before[3] == after[3] && before != after;
    for (int i = 0; same && i < 9; ++i) {
        same = before[i / 3][i % 3] == after[i / 3][i % 3];
    }
    return same;
}

std::string briefly(const Field& field, const Json& value) {
    constexpr std::size_t kLongest = 160;
    if (std::holds_alternative<const Key*>(field.value) && value.is_object()) {
        Json rest = value;
        for (const char* name : {"class", "name"}) {
            rest.erase(name);
        }
        return fmt::format("{} ({}, {})", lineOf(value["name"]), lineOf(value["class"]), lineOf(rest));
    }
    const std::string line = value.is_string() && lineOf(value).empty() ? "\"\"" : lineOf(value);
    return line.size() <= kLongest ? line : line.substr(0, line.find(", ", kLongest)) + ", ...";
}

/// Lists and objects of JSON as fields, so that they are compared in the same way.
Field fieldFrom(const Json& json, const std::string& name = "") {
    const bool nested = json.is_object() || (json.is_array() && (json.empty() || json.front().is_object()));
    Field field{name, Field::Plain{json, json.dump(-1, ' ', true, Json::error_handler_t::replace)}};
    if (nested) {
        field.value = json.is_object() ? decltype(field.value)(Field::Group()) : Field::List();
        for (const auto& [key, item] : json.items()) {
            field.children.push_back(fieldFrom(item, json.is_object() ? key : ""));
        }
    }
    return field;
}

class FieldComparer {
public:
    FieldComparer(const KeyScope& before, const KeyScope& after)
        : before_(before), after_(after),
          sameVersion_(before.store.pages()[before.page].header.game == after.store.pages()[after.page].header.game) {}

    void compare(const Field& a, const Field& b, const std::string& path) {
        if (a.value.index() != b.value.index()) {
            return addChange(a, b, path);
        }
        if (std::holds_alternative<Field::Group>(a.value)) {
            compareGroups(a, b, path);
        } else if (std::holds_alternative<Field::List>(a.value)) {
            compareLists(a.children, b.children, path);
        } else if (const auto* array = std::get_if<Field::Array>(&a.value)) {
            addBulkChange(a, b, path, differenceBetween(*array, std::get<Field::Array>(b.value)));
        } else if (const auto* data = std::get_if<Field::Data>(&a.value)) {
            addBulkChange(a, b, path, differenceBetween(*data, std::get<Field::Data>(b.value)));
        } else if (!alike(a, b) || (sameVersion_ && a.spelling != b.spelling)) {
            addChange(a, b, path);
        }
    }

    std::vector<FieldChange> changes;

private:
    [[nodiscard]] bool sameTarget(const Key& a, Key b) const {
        const bool renumbered = before_.agreesWithTarget(a) && after_.agreesWithTarget(b) &&
                                (before_.store.pageNumberOf(before_.find(a)) == before_.page
                                     ? after_.store.pageNumberOf(after_.find(b)) == after_.page
                                     : equalsIgnoringCase(before_.store.pageOf(before_.find(a)).header.page,
                                                          after_.store.pageOf(after_.find(b)).header.page));
        if (renumbered || !sameVersion_) {
            b.location = a.location;
            b.objectId = a.objectId;
        }
        b.form = a.form;
        return a == b;
    }

    [[nodiscard]] bool alike(const Field& a, const Field& b) const {
        if (const auto* key = std::get_if<const Key*>(&a.value)) {
            const Key& other = *std::get<const Key*>(b.value);
            return **key == other || (!sameVersion_ && !**key && !other) || sameTarget(**key, other);
        }
        const auto& x = std::get<Field::Plain>(a.value);
        const auto& y = std::get<Field::Plain>(b.value);
        return sameVersion_ ? x.exact == y.exact : x.shown == y.shown;
    }

    /// Adds what tells apart two values that are shown alike.
    static std::string hiddenPart(const Field& field, const Field& other) {
        if (field.spelling != other.spelling) {
            return field.spelling.empty() ? "stored as usual" : field.spelling;
        }
        if (const auto* key = std::get_if<const Key*>(&field.value)) {
            return fmt::format("{}, id {}, sequence 0x{:X}, flags 0x{:X}, name {:02X}", nameOf((*key)->type),
                               (*key)->objectId, (*key)->location.sequence, (*key)->location.flags,
                               fmt::join(asBytes((*key)->name), ""));
        }
        const auto* plain = std::get_if<Field::Plain>(&field.value);
        return plain ? fmt::format("bytes {:02X}", fmt::join(asBytes(plain->exact), "")) : "empty";
    }

    void addChange(const Field& a, const Field& b, const std::string& path) {
        FieldChange change{path, toJson(a, before_), toJson(b, after_)};
        const auto* plain = std::get_if<Field::Plain>(&a.value);
        if (change.before == change.after) {
            change.before = fmt::format("{} [{}]", briefly(a, change.before), hiddenPart(a, b));
            change.after = fmt::format("{} [{}]", briefly(b, change.after), hiddenPart(b, a));
            change.summary = lineOf(change.before) + " -> " + lineOf(change.after);
        } else if (plain && plain->kind == Field::Plain::Kind::Flags && change.after.is_array() && b.children.empty() &&
                   std::ranges::all_of(change.after, &Json::is_string)) {
            change.summary = flagsSummary(change.before, change.after);
        } else if (plain && b.children.empty() && onlyTranslationDiffers(change.before, change.after)) {
            const auto place = [](const Json& rows) {
                return lineOf(Json::array({rows[0][3], rows[1][3], rows[2][3]}));
            };
            change.summary = fmt::format("translation {} -> {}", place(change.before), place(change.after));
        } else {
            change.summary = briefly(a, change.before) + " -> " + briefly(b, change.after);
        }
        changes.push_back(std::move(change));
    }

    void addBulkChange(const Field& a, const Field& b, const std::string& path, std::string summary) {
        if (!summary.empty()) {
            changes.push_back({path, toJson(a, before_), toJson(b, after_), std::move(summary)});
        }
    }

    void addRemoved(const Field& field, const std::string& path) {
        const Json value = toJson(field, before_);
        changes.push_back({path, value, nullptr, "removed " + briefly(field, value)});
    }

    void addAdded(const Field& field, const std::string& path) {
        const Json value = toJson(field, after_);
        changes.push_back({path, nullptr, value, "added " + briefly(field, value)});
    }

    void compareGroups(const Field& a, const Field& b, const std::string& path) {
        const auto pathTo = [&](const Field& child) { return path.empty() ? child.name : path + "." + child.name; };
        for (const Field& child : a.children) {
            const auto other = std::ranges::find(b.children, child.name, &Field::name);
            other == b.children.end() ? addRemoved(child, pathTo(child)) : compare(child, *other, pathTo(child));
        }
        for (const Field& child : b.children) {
            if (std::ranges::find(a.children, child.name, &Field::name) == a.children.end()) {
                addAdded(child, pathTo(child));
            }
        }
    }

    /// Between the items in common, others are taken to have been changed in place as far as their numbers agree.
    void compareLists(const std::vector<Field>& a, const std::vector<Field>& b, const std::string& path) {
        const auto pathTo = [&](std::size_t index) { return fmt::format("{}[{}]", path, index); };
        Pairs common = commonItems(a, b);
        common.emplace_back(a.size(), b.size());
        std::size_t i = 0;
        std::size_t j = 0;
        for (const auto& [nextA, nextB] : common) {
            for (; i < nextA && j < nextB; ++i, ++j) {
                compare(a[i], b[j], pathTo(j));
            }
            for (; i < nextA; ++i) {
                addRemoved(a[i], pathTo(i));
            }
            for (; j < nextB; ++j) {
                addAdded(b[j], pathTo(j));
            }
            if (i < a.size()) {
                compare(a[i], b[j], pathTo(j));
                ++i;
                ++j;
            }
        }
    }

    const KeyScope& before_;
    const KeyScope& after_;
    bool sameVersion_;
};

} // namespace

std::vector<FieldChange> changesBetween(const Field& before, const KeyScope& scopeBefore, const Field& after,
                                        const KeyScope& scopeAfter) {
    FieldComparer comparer(scopeBefore, scopeAfter);
    comparer.compare(before, after, "");
    return std::move(comparer.changes);
}

std::vector<FieldChange> changesBetween(const Json& before, const Json& after) {
    const format::Store noRecords(std::vector<format::Page>(1));
    return changesBetween(fieldFrom(before), {noRecords, 0}, fieldFrom(after), {noRecords, 0});
}

} // namespace ageview::inspect
