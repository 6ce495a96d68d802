#include "format/store.h"

#include "base/text.h"

#include <algorithm>
#include <set>

namespace ageview::format {
namespace {

std::size_t hashOf(const Key& key) {
    auto hash = static_cast<std::size_t>(key.type);
    for (const char c : key.name) {
        hash = hash * 131 + static_cast<unsigned char>(lowercase(c));
    }
    return hash;
}

} // namespace

Store::Store(std::vector<Page> pages) : pages_(std::move(pages)) {
    for (std::uint32_t number = 0; number < pages_.size(); ++number) {
        const Page& page = pages_[number];
        if (!page.file) {
            continue;
        }
        PageIndex& index = bySequence_[page.header.location.sequence].emplace_back();
        index.page = number;
        index.first = {static_cast<std::uint32_t>(size())};
        Class lastType = Class::None;
        for (const Entry& entry : page.entries) {
            if (!entry.exists()) {
                continue;
            }
            const RecordId id = records_.add({&entry, number});
            if (std::exchange(lastType, entry.key.type) != entry.key.type) {
                index.firstOfClass.try_emplace(entry.key.type, id);
            }
        }
        index.end = {static_cast<std::uint32_t>(size())};
    }
}

void Store::makeTables(PageIndex& index) const {
    std::call_once(index.tablesMade, [&] {
        index.byName.reserve(index.end.index - index.first.index);
        for (RecordId id = index.first; id != index.end; ++id.index) {
            const Key& key = (*this)[id].key;
            index.byName.emplace(hashOf(key), id);
            if (key.objectId != 0) {
                index.byId.try_emplace({key.type, key.objectId}, id);
            }
        }
    });
}

/// Ids usually count the entries of a class in order, which makes this the quick way.
RecordId Store::findByPosition(PageIndex& index, const Key& key) const {
    const auto first = index.firstOfClass.find(key.type);
    if (key.objectId == 0 || first == index.firstOfClass.end() ||
        key.objectId > index.end.index - first->second.index) {
        return {};
    }
    const RecordId id{first->second.index + key.objectId - 1};
    const Key& own = (*this)[id].key;
    return own.objectId == key.objectId && own.type == key.type && own.name == key.name ? id : RecordId();
}

RecordId Store::findByName(PageIndex& index, const Key& key) const {
    makeTables(index);
    RecordId best;
    int bestScore = -1;
    for (auto [next, end] = index.byName.equal_range(hashOf(key)); next != end; ++next) {
        const Key& own = (*this)[next->second].key;
        const int score = (own.objectId == key.objectId ? 4 : 0) + (own.name == key.name ? 2 : 0) +
                          (own.loadMask == key.loadMask ? 1 : 0);
        const bool better = score > bestScore || (score == bestScore && next->second < best);
        if (better && own.type == key.type && equalsIgnoringCase(own.name, key.name)) {
            best = next->second;
            bestScore = score;
        }
    }
    return best;
}

RecordId Store::findByIdAlone(PageIndex& index, const Key& key) const {
    makeTables(index);
    const auto found = index.byId.find({key.type, key.objectId});
    return found == index.byId.end() ? RecordId() : found->second;
}

RecordId Store::find(const Key& key, std::uint32_t fromPage) const {
    const auto sameSequence = key ? bySequence_.find(key.location.sequence) : bySequence_.end();
    if (sameSequence == bySequence_.end()) {
        return {};
    }
    // Ids go stale when pages of different builds are mixed, so an id alone is the last resort.
    for (const auto method : {&Store::findByPosition, &Store::findByName, &Store::findByIdAlone}) {
        RecordId found;
        for (PageIndex& index : sameSequence->second) {
            if (const RecordId id = (this->*method)(index, key); id && (!found || index.page == fromPage)) {
                found = id;
            }
        }
        if (found) {
            return found;
        }
    }
    return {};
}

RecordId Store::findById(const Key& key, std::uint32_t page) const {
    std::deque<PageIndex>& indices = bySequence_.at(pages_[page].header.location.sequence);
    return findByIdAlone(*std::ranges::find(indices, page, &PageIndex::page), key);
}

std::vector<RecordId> Store::usedBy(RecordId user) const {
    std::vector<RecordId> used;
    std::set<RecordId> seen{RecordId(), user};
    for (const Key* key : keysIn(pageOf(user), (*this)[user])) {
        if (const RecordId id = find(*key, pageNumberOf(user)); seen.insert(id).second) {
            used.push_back(id);
        }
    }
    return used;
}

std::vector<RecordId> Store::usersOf(RecordId used) const {
    std::call_once(usesListed_, [&] {
        for (const RecordId user : ids()) {
            for (const RecordId id : usedBy(user)) {
                usedAndUser_.emplace_back(id, user);
            }
        }
        std::ranges::sort(usedAndUser_);
    });
    std::vector<RecordId> users;
    for (const auto& use : std::ranges::equal_range(usedAndUser_, used, {}, &std::pair<RecordId, RecordId>::first)) {
        users.push_back(use.second);
    }
    return users;
}

} // namespace ageview::format
