#include "scene/build/catalog.h"

#include "base/text.h"

namespace ageview::scene {
namespace {

std::size_t hashOf(const format::Key& key) {
    auto hash = static_cast<std::size_t>(key.type);
    for (const char c : key.name) {
        hash = hash * 131 + static_cast<unsigned char>(lowercase(c));
    }
    return hash;
}

} // namespace

Origin Item::origin() const {
    return {page, key().type, toUtf8(key().name)};
}

Catalog::Catalog(const Scene& scene, Table<format::Page, Page>& pages) {
    for (const PageId id : pages.ids()) {
        format::Page& page = pages[id];
        if (page.entries.empty() && !page.file) {
            continue;
        }
        PageItems& own = pages_[page.header.location.sequence].emplace_back(PageItems{.id = id});
        own.items.reserve(page.entries.size());
        const std::type_info* lastType = nullptr;
        std::vector<Item*>* list = nullptr;
        for (format::Entry& entry : page.entries) {
            if (own.items.empty() || own.items.back().key().type != entry.key.type) {
                own.firstOfClass.try_emplace(entry.key.type, own.items.size());
            }
            Item& item = own.items.emplace_back(Item{id, &entry});
            if (scene.pages[id].use == Page::Use::Whole) {
                if (lastType != &entry.record.type()) {
                    lastType = &entry.record.type();
                    list = &byRecord_[*lastType];
                }
                list->push_back(&item);
            }
        }
    }
}

/// Ids usually count the entries of a class in order, which makes this the quick way.
Item* Catalog::PageItems::findByPosition(const format::Key& key) {
    const auto first = firstOfClass.find(key.type);
    if (key.objectId == 0 || first == firstOfClass.end() || first->second + key.objectId > items.size()) {
        return nullptr;
    }
    Item& item = items[first->second + key.objectId - 1];
    const format::Key& own = item.key();
    return own.objectId == key.objectId && own.type == key.type && own.name == key.name ? &item : nullptr;
}

Item* Catalog::PageItems::findByName(const format::Key& key) {
    if (byName.empty()) {
        byName.reserve(items.size());
        for (Item& item : items) {
            byName.emplace(hashOf(item.key()), &item);
        }
    }
    Item* best = nullptr;
    int bestScore = -1;
    for (auto [next, end] = byName.equal_range(hashOf(key)); next != end; ++next) {
        const format::Key& own = next->second->key();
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

Item* Catalog::PageItems::findById(const format::Key& key) {
    if (key.objectId == 0) {
        return nullptr;
    }
    if (byId.empty()) {
        for (Item& item : items) {
            byId.try_emplace({item.key().type, item.key().objectId}, &item);
        }
    }
    const auto found = byId.find({key.type, key.objectId});
    return found == byId.end() ? nullptr : found->second;
}

Item* Catalog::find(const format::Key& key, PageId from) {
    const auto sameSequence = pages_.find(key.location.sequence);
    if (!key || sameSequence == pages_.end()) {
        return nullptr;
    }
    // Ids go stale when pages of different builds are mixed, so an id alone is the last resort.
    for (const auto method : {&PageItems::findByPosition, &PageItems::findByName, &PageItems::findById}) {
        Item* found = nullptr;
        for (PageItems& page : sameSequence->second) {
            if (Item* item = (page.*method)(key); item && (!found || page.id == from)) {
                found = item;
            }
        }
        if (found) {
            return found;
        }
    }
    return nullptr;
}

} // namespace ageview::scene
