#pragma once

#include "base/table.h"
#include "format/page.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace ageview::format {

using RecordId = Id<Entry>;

/// The records of some pages, which never change, and the ways from one to another. Safe to use from several threads.
class Store {
public:
    /// A page that has no file holds a place, and nothing else.
    explicit Store(std::vector<Page> pages);

    [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
    /// Every object that exists, page by page and in the order of the index.
    [[nodiscard]] auto ids() const { return records_.ids(); }
    [[nodiscard]] std::size_t size() const { return records_.size(); }

    const Entry& operator[](RecordId id) const { return *records_[id].entry; }
    [[nodiscard]] std::uint32_t pageNumberOf(RecordId id) const { return records_[id].page; }
    [[nodiscard]] const Page& pageOf(RecordId id) const { return pages_[records_[id].page]; }

    /// What a key names, whatever its load mask, or none. Of pages that share a sequence number, `fromPage` wins.
    [[nodiscard]] RecordId find(const Key& key, std::uint32_t fromPage) const;
    /// The record of a page that has the class and the id of a key, whatever its name, or none.
    [[nodiscard]] RecordId findById(const Key& key, std::uint32_t page) const;

    /// The records that this one has keys of, each once and in the order of its fields.
    [[nodiscard]] std::vector<RecordId> usedBy(RecordId user) const;
    /// The records that have a key of this one. The first call goes through every record.
    [[nodiscard]] std::vector<RecordId> usersOf(RecordId used) const;

private:
    struct Place {
        const Entry* entry;
        std::uint32_t page;
    };

    /// The tables of names and of ids are made only if positions turn out not to be enough.
    struct PageIndex {
        std::uint32_t page = 0;
        RecordId first;
        RecordId end;
        std::map<Class, RecordId> firstOfClass;
        std::once_flag tablesMade;
        std::unordered_multimap<std::size_t, RecordId> byName;
        std::map<std::pair<Class, std::uint32_t>, RecordId> byId;
    };

    void makeTables(PageIndex& index) const;
    RecordId findByPosition(PageIndex& index, const Key& key) const;
    RecordId findByName(PageIndex& index, const Key& key) const;
    RecordId findByIdAlone(PageIndex& index, const Key& key) const;

    std::vector<Page> pages_;
    Table<Place, Entry> records_;
    mutable std::map<std::uint32_t, std::deque<PageIndex>> bySequence_;
    mutable std::once_flag usesListed_;
    mutable std::vector<std::pair<RecordId, RecordId>> usedAndUser_;
};

} // namespace ageview::format
