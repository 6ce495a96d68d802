#pragma once

#include "scene/scene.h"

#include <typeindex>

namespace ageview::scene {

/// A record of the store, and what has been built from it.
struct RecordEntry {
    RecordId record;
    PageId page;
    const format::Page* source = nullptr;
    const format::Entry* entry = nullptr;
    const std::any* fields = nullptr; ///< The entry's record, or a copy in which every number is finite.
    std::any built;                   ///< An Id, once there is one.
    std::shared_ptr<const void> shared;
    mutable bool used = false;

    [[nodiscard]] const format::Key& key() const { return entry->key; }
    [[nodiscard]] format::Game game() const { return source->header.game; }
    [[nodiscard]] Origin origin() const;

    /// The record if it is of this type, else null. It lasts as long as the scene.
    template <class Record>
    [[nodiscard]] const Record* as() const {
        const auto* found = std::any_cast<Record>(fields);
        used = used || found != nullptr;
        return found;
    }
    /// What `make()` returned when it was first asked for.
    template <class Make>
    [[nodiscard]] auto share(Make make) {
        using Made = const decltype(make());
        shared = shared ? shared : std::make_shared<Made>(make());
        return std::static_pointer_cast<Made>(shared);
    }
    template <class T>
    [[nodiscard]] Id<T> id() const {
        const auto* id = std::any_cast<Id<T>>(&built);
        return id ? *id : Id<T>();
    }
};

/// The entries of all of a scene's records while it is built.
class Catalog {
public:
    /// Gives the scene its finite copies of records.
    explicit Catalog(Scene& scene);

    /// The entries with this kind of record, in load order. Pages loaded only for their resources are left out.
    template <class Record>
    [[nodiscard]] const std::vector<RecordEntry*>& all() {
        return byType_[typeid(Record)];
    }

    /// Makes an entry of such a page one of them after all.
    void list(RecordEntry& entry) { byType_[entry.entry->record.type()].push_back(&entry); }

    [[nodiscard]] RecordEntry& operator[](RecordId id) { return entries_[id]; }

    /// What a key names, whatever its load mask; null if nothing.
    [[nodiscard]] RecordEntry* find(const format::Key& key, const RecordEntry& from) {
        const RecordId id = store_.find(key, from.page.index);
        return id ? &entries_[id] : nullptr;
    }

    /// Each record that was built from and had a number replaced, with the name of the first such field.
    [[nodiscard]] std::vector<std::pair<const RecordEntry*, std::string>> mended() const;

private:
    const format::Store& store_;
    Table<RecordEntry, format::Entry> entries_;
    std::map<std::type_index, std::vector<RecordEntry*>> byType_;
    std::vector<std::pair<const RecordEntry*, std::string>> mended_;
};

} // namespace ageview::scene
