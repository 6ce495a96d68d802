// Every field of a record, as its layout names it.
#pragma once

#include "format/store.h"
#include "format/visitor.h"

#include <nlohmann/json.hpp>

namespace ageview::inspect {

using Json = nlohmann::ordered_json;

/// It points into its record, and must not outlive that.
struct Field {
    struct Group {};
    struct List {};
    /// A number, a vector, a text or the name of a choice. It is compared by `exact`, and shown as `shown`.
    struct Plain { // NOLINT(bugprone-exception-escape): making a null Json cannot throw.
        enum class Kind { Other, Flags, Color };

        Json shown;
        std::string exact;
        Kind kind = Kind::Other;
    };
    /// Bytes that stay in the file.
    struct Data {
        format::StoredBytes bytes;
        std::optional<format::Content> content;
    };
    using Array = format::Visitor::Array;

    std::string name; ///< Empty for an item of a list.
    std::variant<Group, List, Plain, const format::Key*, Array, Data> value;
    std::string spelling; ///< What is unusual in the way that the value is stored.
    std::vector<Field> children;
};

/// A group that starts with the record's own key. If reading stopped early the fields end there, and what is left is a
/// last field, `unread`.
Field fieldsOf(const format::Page& page, const format::Entry& entry);
Field fieldsOf(const format::Page& page, const format::PageHeader& header);

/// Where keys are looked up from.
struct KeyScope {
    const format::Store& store;
    std::uint32_t page;

    [[nodiscard]] format::RecordId find(const format::Key& key) const { return store.find(key, page); }
    /// Whether the key has the location and the id that the index gives its target.
    [[nodiscard]] bool agreesWithTarget(const format::Key& key) const;
};

/// Groups are objects and lists arrays. A key has its class, name and page, and all its numbers if they lead nowhere
/// or disagree with its target. Long arrays and stored data give their size only.
Json toJson(const Field& field, const KeyScope& scope);

/// Such a value on one line, safe for a terminal.
std::string lineOf(const Json& value);

std::size_t itemCount(const Field::Array& array);
Json itemOf(const Field::Array& array, std::size_t index);

} // namespace ageview::inspect
