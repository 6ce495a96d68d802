#include "inspect/fields.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "format/names.h"
#include "format/record_writer.h"
#include "format/vertices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

using format::Meaning;
using format::Visitor;

/// JSON has no word for a NaN or an infinity, so those are text.
template <class T>
Json numberJson(T number) {
    if constexpr (std::is_floating_point_v<T>) {
        if (!std::isfinite(number)) {
            return std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
        }
        return std::is_same_v<T, float> ? shortest(static_cast<float>(number)) : number;
    } else {
        return number;
    }
}

Json numbersJson(const Visitor::Numbers& numbers, std::size_t first, std::size_t count) {
    Json list = Json::array();
    std::visit(
        [&](auto span) {
            for (const auto number : span.subspan(first, count)) {
                list.push_back(numberJson(number));
            }
        },
        numbers);
    return count == 1 ? Json(list.front()) : list;
}

std::size_t countOf(const Visitor::Numbers& numbers) {
    return std::visit([](auto span) { return span.size(); }, numbers);
}

Field::Plain plainNumbers(const Visitor::Numbers& numbers, Meaning meaning) {
    const ByteView bytes = Visitor::bytesOf(numbers);
    Field::Plain plain{numbersJson(numbers, 0, countOf(numbers)), std::string(asText(bytes))};
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data(), std::min(bytes.size(), sizeof(word)));
    if (meaning.kind == Meaning::Kind::Flags) {
        return {format::namesOfBits({&word, 1}, meaning.names), plain.exact, Field::Plain::Kind::Flags};
    }
    if (meaning.kind == Meaning::Kind::Choice) {
        const std::map<std::uint32_t, std::string_view> names = format::parseNames(meaning.names);
        plain.shown = names.contains(word) ? Json(names.at(word)) : plain.shown;
    } else if (meaning.kind == Meaning::Kind::Hexadecimal) {
        plain.shown = fmt::format("0x{:0{}X}", word, 2 * bytes.size());
    }
    plain.kind = meaning.kind == Meaning::Kind::Color ? Field::Plain::Kind::Color : plain.kind;
    return plain;
}

Field::Plain plainText(std::string_view bytes) {
    return {toUtf8(bytes.substr(0, bytes.find_last_not_of('\0') + 1)), std::string(bytes)};
}

Field::Plain plainText(const std::u16string& units) {
    const std::string exact(reinterpret_cast<const char*>(units.data()), 2 * units.size());
    try {
        return {toUtf8(units), exact};
    } catch (const Error& error) {
        return {fmt::format("({})", error.what()), exact};
    }
}

Field::Plain plainMatrix(mat4 matrix) {
    matrix = glm::transpose(matrix);
    const Visitor::Numbers numbers = std::span(&matrix[0][0], 16);
    Json rows = Json::array();
    for (std::size_t row = 0; row < 4; ++row) {
        rows.push_back(numbersJson(numbers, 4 * row, 4));
    }
    return {rows, std::string(asText(Visitor::bytesOf(numbers)))};
}

Field::Plain plainBits(const format::Bits& bits, Meaning meaning) {
    const std::vector<std::string> names = format::namesOfBits(bits.words, meaning.names);
    return {names, fmt::format("{}", fmt::join(names, " ")), Field::Plain::Kind::Flags};
}

std::string spellingOf(const format::StringForm& form) {
    return form == format::StringForm() ? ""
                                        : fmt::format("{} text, marks 0x{:X}, padding 0x{:X}",
                                                      form.plain ? "plain" : "inverted", form.marks, form.padding);
}

std::string spellingOf(const format::Key& key) {
    std::string text = spellingOf(key.form.name);
    if (key.form.presence != 0 || key.form.contents != 0) {
        text += fmt::format("{}presence {}, contents 0x{:X}", text.empty() ? "" : ", ", key.form.presence,
                            key.form.contents);
    }
    return text;
}

Field leafOf(const Visitor::Value& value, Meaning meaning) {
    const auto named = [](format::Class type) { return Field{.value = plainText(format::nameOf(type))}; };
    const auto keyed = [](const format::Key* key) { return Field{.value = key, .spelling = spellingOf(*key)}; };
    return std::visit(
        Overloaded{
            [&](const Visitor::Numbers& numbers) { return Field{.value = plainNumbers(numbers, meaning)}; },
            [](const Visitor::Array& array) { return Field{.value = array}; },
            [](format::Bool* flag) {
                return Field{.value = Field::Plain{bool{*flag}, *flag ? "1" : "0"},
                             .spelling = flag->byte > 1 ? fmt::format("byte 0x{:02X}", flag->byte) : ""};
            },
            [&](format::Bits* bits) {
                const bool padded = !bits->words.empty() && bits->words.back() == 0;
                return Field{.value = plainBits(*bits, meaning),
                             .spelling = padded ? counted(bits->words.size(), "word") : ""};
            },
            [](format::String* text) { return Field{.value = plainText(*text), .spelling = spellingOf(text->form)}; },
            [](format::WideString* text) {
                return Field{.value = plainText(text->units),
                             .spelling = fmt::format("marks 0x{:X}, end 0x{:X}", text->marks, text->terminator)};
            },
            [](format::Matrix* matrix) {
                return Field{.value = plainMatrix(*matrix),
                             .spelling = matrix->unusualFlag != 0
                                             ? fmt::format("spelled out, flag {}", matrix->unusualFlag)
                                             : ""};
            },
            [&](format::Class* type) { return named(*type); },
            [&](const Visitor::Tag& tag) { return named(*tag.type); },
            [](format::Location* location) {
                return Field{.value =
                                 plainText(fmt::format("0x{:X}, flags 0x{:X}", location->sequence, location->flags))};
            },
            [&](format::Key* key) { return keyed(key); },
            [&](Visitor::Uoid uoid) { return keyed(uoid.key); },
            [](const Visitor::Chars& chars) { return Field{.value = plainText(*chars.text)}; },
            [](const Visitor::Stored& stored) {
                return Field{.value = Field::Data{*stored.bytes,
                                                  stored.content ? std::optional(*stored.content) : std::nullopt}};
            },
            [](Visitor::Way way) {
                return Field{.value = Field::Plain{*way.other, *way.other ? "1" : "0"}};
            },
        },
        value);
}

/// Builds the tree. It also writes the record, to know how many bytes it has passed, and so where reading stopped.
class FieldLister : public format::RecordWriter {
public:
    static constexpr std::uint64_t kWhole = ~std::uint64_t{0};

    FieldLister(format::Writer& out, const format::Version& version, format::Class type, std::uint64_t readBytes)
        : RecordWriter(out, version, type), out_(out), readBytes_(readBytes) {}

    void add(Field field) { open_.back().children.push_back(std::move(field)); }

    Field finish() {
        while (open_.size() > 1) {
            leave();
        }
        return std::move(open_.front());
    }

private:
    void visit(format::Name name, const Value& value, Meaning meaning) override {
        if (const auto* stored = std::get_if<Stored>(&value)) {
            storedBytes_ += stored->bytes->size;
        } else if (readBytes_ != kWhole) {
            RecordWriter::visit(name, value, meaning);
        }
        require(out_.offset() + storedBytes_ <= readBytes_, "reading stopped here");
        Field field = leafOf(value, meaning);
        field.name = name ? name : "";
        add(std::move(field));
    }

    std::size_t visitCount(std::size_t count, std::size_t bytes) override {
        return readBytes_ == kWhole ? count : RecordWriter::visitCount(count, bytes);
    }
    bool mismatch(format::Name /*name*/, std::size_t /*size*/, std::size_t /*expected*/) override { return false; }

    void enter(format::Name name, bool isList) override {
        Field& field = open_.emplace_back(Field{name ? name : ""});
        if (isList) {
            field.value = Field::List();
        }
    }

    void leave() override {
        Field field = std::move(open_.back());
        open_.pop_back();
        if (std::holds_alternative<Field::Group>(field.value) && field.children.size() == 1) {
            const Field& only = field.children.front();
            const auto* plain = std::get_if<Field::Plain>(&only.value);
            if (only.name == "class" && plain && plain->exact == format::nameOf(format::Class::None)) {
                field = {field.name, Field::Plain()};
            } else if (only.name.empty()) {
                field = {field.name, only.value, only.spelling, std::move(field.children.front().children)};
            }
        }
        add(std::move(field));
    }

    format::Writer& out_;
    std::uint64_t readBytes_;
    std::uint64_t storedBytes_ = 0;
    std::vector<Field> open_{1};
};

Json keyJson(const format::Key& key, const KeyScope& scope) {
    if (!key && key.name.empty()) {
        return nullptr;
    }
    const format::RecordId target = scope.find(key);
    Json json{{"class", nameOf(key.type)},
              {"name", toUtf8(key.name)},
              {"page", target ? Json(toUtf8(scope.store.pageOf(target).header.page)) : Json()}};
    if (!scope.agreesWithTarget(key)) {
        json.update(
            {{"sequence", key.location.sequence}, {"location_flags", key.location.flags}, {"id", key.objectId}});
    }
    if (key.loadMask != 0xFF) {
        json["load_mask"] = fmt::format("0x{:02X}", key.loadMask);
    }
    if (key.cloneId != 0 || key.clonePlayerId != 0) {
        json.update({{"clone_id", key.cloneId}, {"clone_player_id", key.clonePlayerId}});
    }
    return json;
}

Json arrayJson(const Field::Array& array) {
    constexpr std::size_t kMostSpelledOut = 256;
    Json json{{"count", itemCount(array)}};
    if (itemCount(array) <= kMostSpelledOut) {
        Json& values = json["values"] = Json::array();
        for (std::size_t i = 0; i < itemCount(array); ++i) {
            values.push_back(itemOf(array, i));
        }
    }
    return json;
}

Json dataJson(const Field::Data& data) {
    Json json{{"bytes", data.bytes.size}};
    if (const auto* vertices = data.content ? std::get_if<const format::Vertices*>(&data.content->source) : nullptr) {
        json.update({{"count", (*vertices)->size()},
                     {"uv_channels", (*vertices)->uvChannels},
                     {"weights", (*vertices)->weightCount}});
    }
    return json;
}

} // namespace

Field fieldsOf(const format::Page& page, const format::Entry& entry) {
    const format::Unread* unread = entry.unread.get();
    const bool whole = !unread || unread->followsWholeRecord();
    const format::Key& key = entry.ownKey ? *entry.ownKey : entry.key;
    format::Writer out(page.header.game);
    out.write(entry.key.type);
    out.writeOwnKey(key);
    FieldLister lister(out, page.version, entry.key.type, whole ? FieldLister::kWhole : unread->offset - entry.offset);
    lister.add({"key", &key, spellingOf(key)});
    try {
        if (entry.whatWasRead().has_value()) {
            visitFields(lister, entry.whatWasRead());
        }
    } catch (const Error&) {
        if (whole) {
            throw;
        }
    }
    Field fields = lister.finish();
    if (unread) {
        format::StoredBytes rest = unread->bytes;
        const std::size_t read = whole ? 0 : std::min<std::size_t>(unread->offset - entry.offset, rest.size);
        fields.children.push_back({"unread", Field::Data{{rest.file, rest.offset + read, rest.size - read}}});
    }
    return fields;
}

Field fieldsOf(const format::Page& page, const format::PageHeader& header) {
    format::Writer out(header.game);
    FieldLister lister(out, page.version, format::Class::None, FieldLister::kWhole);
    format::PageHeader copy = header;
    layout(static_cast<Visitor&>(lister), copy);
    return lister.finish();
}

bool KeyScope::agreesWithTarget(const format::Key& key) const {
    const format::RecordId target = find(key);
    return target && store[target].key.location == key.location && store[target].key.objectId == key.objectId;
}

std::size_t itemCount(const Field::Array& array) {
    return countOf(array.numbers) / array.width;
}

Json itemOf(const Field::Array& array, std::size_t index) {
    return numbersJson(array.numbers, index * array.width, array.width);
}

Json toJson(const Field& field, const KeyScope& scope) {
    Json json = std::visit(Overloaded{
                               [](Field::Group) { return Json::object(); },
                               [](Field::List) { return Json::array(); },
                               [](const Field::Plain& plain) { return plain.shown; },
                               [&](const format::Key* key) { return keyJson(*key, scope); },
                               [](const Field::Array& array) { return arrayJson(array); },
                               [](const Field::Data& data) { return dataJson(data); },
                           },
                           field.value);
    for (const Field& child : field.children) {
        (json.is_array() ? json.emplace_back() : json[child.name]) = toJson(child, scope);
    }
    return json;
}

std::string lineOf(const Json& value) {
    if (value.is_null() || (value.is_structured() && value.empty())) {
        return "none";
    }
    if (!value.is_structured()) {
        return value.is_string()         ? printable(value.get<std::string>())
               : value.is_boolean()      ? (value.get<bool>() ? "yes" : "no")
               : value.is_number_float() ? fmt::format("{}", value.get<double>())
                                         : value.dump();
    }
    std::vector<std::string> parts;
    for (const auto& [name, item] : value.items()) {
        const std::string text = item.is_structured() && !item.empty() ? "(" + lineOf(item) + ")" : lineOf(item);
        parts.push_back(value.is_array() ? text : fmt::format("{} {}", name, text));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace ageview::inspect
