#pragma once

#include "format/page.h"
#include "scene/scene.h"

#include <typeindex>
#include <unordered_map>

namespace ageview::scene {

/// A keyed object of a loaded page, and what has been built from it.
struct Item {
    PageId page;
    format::Entry* entry = nullptr;
    std::any built; ///< An Id, once there is one.
    std::shared_ptr<const void> shared;

    [[nodiscard]] const format::Key& key() const { return entry->key; }
    [[nodiscard]] Origin origin() const;

    /// The record if it is of this type, else null.
    template <class Record>
    [[nodiscard]] Record* as() const {
        return entry->as<Record>();
    }
    /// A copy of the record that outlives the page, made once.
    template <class Record>
    [[nodiscard]] std::shared_ptr<const Record> share() {
        shared = shared ? shared : std::make_shared<Record>(*as<Record>());
        return std::static_pointer_cast<const Record>(shared);
    }
    template <class T>
    [[nodiscard]] Id<T> id() const {
        const auto* id = std::any_cast<Id<T>>(&built);
        return id ? *id : Id<T>();
    }
};

/// Resolves keys across pages.
class Catalog {
public:
    Catalog(const Scene& scene, Table<format::Page, Page>& pages);

    /// The items with this kind of record, in load order. Pages loaded only for their resources are left out.
    template <class Record>
    [[nodiscard]] const std::vector<Item*>& all() {
        return byRecord_[typeid(Record)];
    }

    /// What a key names, whatever its load mask; null if nothing. Of pages that share a sequence number, `from` wins.
    [[nodiscard]] Item* find(const format::Key& key, PageId from);

    [[nodiscard]] bool hasPage(const format::Location& location) const { return pages_.contains(location.sequence); }

private:
    /// One page's items. The table of names is made only if ids turn out not to be enough.
    struct PageItems {
        PageId id;
        std::vector<Item> items;
        std::map<format::Class, std::size_t> firstOfClass;
        std::unordered_multimap<std::size_t, Item*> byName;
        std::map<std::pair<format::Class, std::uint32_t>, Item*> byId;

        Item* findByPosition(const format::Key& key);
        Item* findByName(const format::Key& key);
        Item* findById(const format::Key& key);
    };

    std::map<std::uint32_t, std::vector<PageItems>> pages_; ///< By sequence number.
    std::map<std::type_index, std::vector<Item*>> byRecord_;
};

} // namespace ageview::scene
