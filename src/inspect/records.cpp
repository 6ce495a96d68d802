#include "inspect/records.h"

#include "base/text.h"

#include <fmt/format.h>

#include <set>

namespace ageview::inspect {
namespace {

using format::Class;
using format::RecordId;

/// "scene_node" becomes "Scene node".
std::string labelOf(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name.front() >= 'a' && name.front() <= 'z') {
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    }
    return name;
}

Reference linkFor(const format::Key& key, const KeyScope& scope) {
    if (const RecordId target = scope.find(key)) {
        return {nameOf(key.type), toUtf8(key.name), target};
    }
    const char* remark = key.location.sequence == 0 ? "built in" : "not found";
    return key ? Reference{nameOf(key.type), fmt::format("{} ({})", toUtf8(key.name), remark)} : Reference{"", "none"};
}

std::string arrayText(const Field::Array& array) {
    constexpr std::size_t kShown = 8;
    Json first = Json::array();
    for (std::size_t i = 0; i < std::min(itemCount(array), kShown); ++i) {
        first.push_back(itemOf(array, i));
    }
    return lineOf(first) + (itemCount(array) > kShown ? fmt::format(" … {} in all", itemCount(array)) : "");
}

/// A matrix gets a line for each row.
void setPlain(Property& to, const Field::Plain& plain) {
    const Json& shown = plain.shown;
    if (plain.kind == Field::Plain::Kind::Color && std::ranges::all_of(shown, &Json::is_number)) {
        to.value = Color{{shown[0], shown[1], shown[2]}, shown[3].get<float>()};
    } else if (shown.is_array() && !shown.empty() && shown.front().is_array()) {
        to.folded = true;
        for (const Json& row : shown) {
            to.add(fmt::format("Row {}", to.children.size()), lineOf(row));
        }
    } else {
        to.value = lineOf(shown);
    }
}

Property propertyOf(const Field& field, const KeyScope& scope) {
    constexpr std::size_t kMostUnfolded = 8;
    const auto isKey = [](const Field& item) { return std::holds_alternative<const format::Key*>(item.value); };
    Property property{labelOf(field.name)};
    if (const auto* plain = std::get_if<Field::Plain>(&field.value)) {
        setPlain(property, *plain);
    } else if (isKey(field)) {
        property.value = linkFor(*std::get<const format::Key*>(field.value), scope);
    } else if (const auto* array = std::get_if<Field::Array>(&field.value)) {
        property.value = arrayText(*array);
    } else if (std::holds_alternative<Field::Data>(field.value)) {
        property.value = lineOf(toJson(field, scope));
    } else {
        const bool list = std::holds_alternative<Field::List>(field.value);
        const bool links = list && std::ranges::all_of(field.children, isKey);
        if (links || field.children.empty()) {
            property.value = List();
        }
        property.folded = list && field.children.size() > kMostUnfolded;
        for (const Field& child : field.children) {
            Property& added = property.children.emplace_back(propertyOf(child, scope));
            if (list && !links) {
                added.label = std::to_string(property.children.size() - 1);
                added.folded = added.folded || property.folded;
            }
        }
    }
    return property;
}

Json placeOf(const format::Store& store, RecordId id) {
    const format::Key& key = store[id].key;
    return {{"class", nameOf(key.type)}, {"name", toUtf8(key.name)}, {"page", toUtf8(store.pageOf(id).header.page)}};
}

Json recordJson(const format::Store& store, RecordId id) {
    const format::Entry& entry = store[id];
    Json json = placeOf(store, id);
    json.update({{"id", entry.key.objectId}, {"offset", entry.offset}, {"size", entry.size}});
    if (entry.unread) {
        json["problem"] = entry.unread->cause;
    }
    json["fields"] = toJson(fieldsOf(store.pageOf(id), entry), {store, store.pageNumberOf(id)});
    Json& users = json["used_by"] = Json::array();
    for (const RecordId user : store.usersOf(id)) {
        users.push_back(placeOf(store, user));
    }
    return json;
}

std::vector<RecordId> startingRecords(const scene::Scene& scene, const Subject& subject, std::string_view name) {
    std::vector<RecordId> records{originOf(scene, subject).record};
    for (const RecordId id : scene.records->ids()) {
        if (equalsIgnoringCase(toUtf8((*scene.records)[id].key.name), name)) {
            records.push_back(id);
        }
    }
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        for (const scene::SpanId span : scene.objects[*object].spans) {
            if (const scene::MaterialId material = scene.spans[span].material) {
                records.push_back(scene.materials[material].origin.record);
            }
        }
    }
    return records;
}

} // namespace

Property describeFields(const scene::Scene& scene, const Subject& subject) {
    const format::Store& store = *scene.records;
    Property fields;
    if (const auto* id = std::get_if<scene::PageId>(&subject); id && scene.stored(*id).file) {
        fields = propertyOf(fieldsOf(scene.stored(*id), scene.stored(*id).header), {store, id->index});
    } else if (const RecordId record = originOf(scene, subject).record;
               record && !std::holds_alternative<scene::SpanId>(subject)) {
        const format::Entry& entry = store[record];
        fields = propertyOf(fieldsOf(store.pageOf(record), entry), {store, store.pageNumberOf(record)});
        // A link to itself would be of no use.
        const format::Key& key = entry.ownKey ? *entry.ownKey : entry.key;
        fields.children.front().value =
            fmt::format("id {}, {} at {}{}", key.objectId, counted(entry.size, "byte"), entry.offset,
                        key.loadMask == 0xFF ? "" : fmt::format(", load mask 0x{:02X}", key.loadMask));
        if (entry.unread) {
            fields.add("Problem", fmt::format("Reading stopped: {}.", entry.unread->cause)).prominent = true;
        }
    }
    fields.label = "Stored fields";
    return fields;
}

Json recordsAround(const scene::Scene& scene, const Subject& subject, std::string_view name) {
    const format::Store& store = *scene.records;
    std::vector<RecordId> records;
    std::set<RecordId> seen{RecordId()};
    const auto add = [&](RecordId id) {
        if (seen.insert(id).second) {
            records.push_back(id);
        }
    };
    std::ranges::for_each(startingRecords(scene, subject, name), add);
    Json list = Json::array();
    for (std::size_t i = 0; i < records.size(); ++i) { // NOLINT(modernize-loop-convert): the list grows
        list.push_back(recordJson(store, records[i]));
        for (const RecordId used : store.usedBy(records[i])) {
            const Class type = store[used].key.type;
            if (type != Class::plSceneObject && type != Class::plSceneNode && type != Class::plDrawableSpans) {
                add(used);
            }
        }
    }
    return list;
}

} // namespace ageview::inspect
