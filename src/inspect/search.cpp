#include "inspect/search.h"

#include "base/text.h"

namespace ageview::inspect {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Takes the digits at the start of a text off it, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::string_view digits = text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

bool holdsScattered(std::string_view name, std::string_view letters) {
    constexpr std::size_t kWidestGap = 8;
    for (std::size_t first = name.find(letters[0]); first != std::string_view::npos;
         first = name.find(letters[0], first + 1)) {
        std::size_t found = 1;
        for (std::size_t at = first; found < letters.size(); ++found) {
            const std::size_t next = name.substr(0, at + 1 + kWidestGap).find(letters[found], at + 1);
            if (next == std::string_view::npos) {
                break;
            }
            at = next;
        }
        if (found == letters.size()) {
            return true;
        }
    }
    return false;
}

} // namespace

bool inNaturalOrder(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (isDigit(a[0]) && isDigit(b[0])) {
            const std::string_view first = takeNumber(a);
            if (const std::string_view second = takeNumber(b); first != second) {
                return std::pair(first.size(), first) < std::pair(second.size(), second);
            }
        } else if (lowercase(a[0]) != lowercase(b[0])) {
            return static_cast<unsigned char>(lowercase(a[0])) < static_cast<unsigned char>(lowercase(b[0]));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.size() < b.size();
}

Query::Query(std::string_view text) : text_(lowercase(trim(text))) {
    for (const std::string_view word : split(text_, " ")) {
        words_.emplace_back(word);
        letters_ += word;
    }
}

Match Query::match(std::string_view name) const {
    if (name.starts_with(text_)) {
        return name.size() == text_.size() ? Match::Exact : Match::Start;
    }
    if (std::ranges::all_of(words_, [&](const std::string& word) { return name.find(word) != std::string::npos; })) {
        return Match::Inside;
    }
    return holdsScattered(name, letters_) ? Match::Scattered : Match::None;
}

bool Query::finds(std::string_view name) const {
    return std::ranges::all_of(words_, [&](const std::string& word) { return containsIgnoringCase(name, word); });
}

NameIndex::NameIndex(const scene::Scene& scene) {
    Table<bool, format::Entry> listed(scene.records->size());
    const auto add = [&](const Subject& subject) {
        const scene::Origin origin = originOf(scene, subject);
        const bool hasOwnRecord = origin.record && !std::holds_alternative<scene::SpanId>(subject);
        if (!hasOwnRecord || !listed[origin.record]) {
            entries_.push_back({subject, kindOf(scene, subject), origin.type, lowercase(origin.name)});
            types_.insert(origin.type);
        }
        if (hasOwnRecord) {
            listed[origin.record] = true;
        }
    };
    const auto addAll = [&](const auto& table) {
        for (const auto id : table.ids()) {
            add(id);
        }
    };
    addAll(scene.pages);
    addAll(scene.objects);
    for (const scene::SpanId id : scene.spans.ids()) {
        if (!scene.spans[id].object) {
            add(id);
        }
    }
    for (const scene::LightId id : scene.lights.ids()) {
        // Otherwise its object stands for it.
        if (const scene::ObjectId object = scene.lights[id].object; !object || kindOf(scene, object) != Kind::Light) {
            add(id);
        }
    }
    addAll(scene.materials);
    addAll(scene.textures);
    addAll(scene.layers);
    addAll(*scene.records);
    std::ranges::stable_sort(entries_, inNaturalOrder, &Entry::name);
}

std::vector<NameIndex::Hit> NameIndex::find(const Query& query, Match worst, const std::set<Kind>& kinds) const {
    std::set<format::Class> matchingTypes;
    std::ranges::copy_if(types_, std::inserter(matchingTypes, matchingTypes.end()),
                         [&](format::Class type) { return query.match(lowercase(nameOf(type))) <= Match::Inside; });

    constexpr auto kGrades = static_cast<std::size_t>(Match::None);
    std::array<std::vector<Hit>, 2 * kGrades> ranks;
    for (const Entry& entry : entries_) {
        const bool plain = entry.kind == Kind::Record;
        Match match = kinds.empty() || kinds.contains(entry.kind) ? query.match(entry.name) : Match::None;
        if (plain && match > Match::Inside && matchingTypes.contains(entry.type) &&
            (kinds.empty() || kinds.contains(entry.kind))) {
            match = Match::Inside;
        }
        if (match <= worst && match != Match::None) {
            ranks[(plain ? kGrades : 0) + static_cast<std::size_t>(match)].push_back(
                {entry.subject, entry.kind, match});
        }
    }
    std::vector<Hit> hits;
    for (const std::vector<Hit>& rank : ranks) {
        hits.insert(hits.end(), rank.begin(), rank.end());
    }
    return hits;
}

} // namespace ageview::inspect
