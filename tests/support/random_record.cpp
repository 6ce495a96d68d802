#include "support/random_record.h"

#include "base/overloaded.h"
#include "format/names.h"
#include "format/registry.h"

#include <random>

namespace ageview::test {
namespace {

using format::Class;
using format::Meaning;

class RecordFiller : public format::Visitor {
public:
    RecordFiller(const format::Version& version, Class type, std::mt19937& random, bool quirks)
        : Visitor(version, type), random_(random), quirks_(quirks) {}

private:
    std::uint32_t below(std::size_t limit) { return random_() % limit; }
    bool quirk() { return quirks_ && below(6) == 0; }

    float real() { return quirk() && below(8) == 0 ? std::nanf("7") : static_cast<float>(below(4000)) / 16 - 50; }

    /// Small, since it may count what follows.
    std::uint32_t whole(Meaning meaning) {
        const std::map<std::uint32_t, std::string_view> names = format::parseNames(meaning.names);
        if (meaning.kind == Meaning::Kind::Choice && !names.empty()) {
            return std::next(names.begin(), below(names.size()))->first;
        }
        std::uint32_t value =
            meaning.kind == Meaning::Kind::Flags ? 0 : below(meaning.kind == Meaning::Kind::Hexadecimal ? 256 : 4);
        for (const auto& [bit, name] : names) {
            value |= bit < 32 ? below(2) << bit : 0;
        }
        return value;
    }

    std::string word() {
        std::string text(below(6), ' ');
        std::ranges::generate(text, [&] { return static_cast<char>('a' + below(26)); });
        return text;
    }

    format::StringForm stringForm(const std::string& text) {
        return quirk() && !newEngine() && !text.empty() ? format::StringForm{0, true, 3} : format::StringForm();
    }

    void fill(const Numbers& numbers, Meaning meaning) {
        std::visit(
            [&]<class T>(std::span<T> values) {
                for (T& value : values) {
                    value = std::is_floating_point_v<T> ? static_cast<T>(real()) : static_cast<T>(whole(meaning));
                }
            },
            numbers);
    }

    void fill(format::Key& key) {
        key = {.location = {0x522}, .type = Class::plSceneObject, .objectId = classic() ? 0 : 1 + below(9)};
        key.name = "K" + word();
        key.form.name = stringForm(key.name);
        key.loadMask = quirk() ? 0x3C : 0xFF;
        if (quirk() && !newEngine()) {
            key.form.contents = format::KeyForm::kHasCloneIds | format::KeyForm::kHasLoadMask;
            key.cloneId = below(9);
        }
    }

    void fill(const Tag& tag) {
        std::vector<Class> choices;
        std::ranges::copy_if(tag.classes, std::back_inserter(choices),
                             [&](Class type) { return format::indexOf(game(), type).has_value(); });
        const bool absent = choices.empty() || groups_.size() > 8 || (quirks_ && below(5) == 0);
        *tag.type = absent ? Class::None : choices[below(choices.size())];
    }

    /// As many zeros as the layout passes over.
    void fill(const Stored& stored) {
        const Bytes zeros(4096);
        format::Reader in(zeros, game());
        stored.pass(in);
        *stored.bytes = format::StoredBytes::inMemory(Bytes(in.offset()));
    }

    void visit(format::Name /*name*/, const Value& value, Meaning meaning) override {
        std::visit(Overloaded{
                       [&](const Numbers& numbers) { fill(numbers, meaning); },
                       [&](const Array& array) { fill(array.numbers, {}); },
                       [&](format::Bool* flag) { flag->byte = quirk() ? 0x80 : below(2); },
                       [&](format::Bits* bits) {
                           *bits = whole(meaning.kind == Meaning::Kind::Flags ? meaning : Meaning());
                           bits->words.resize(bits->words.size() + (quirk() ? 2 : 0));
                       },
                       [&](format::String* text) {
                           *text = word();
                           text->form = stringForm(*text);
                       },
                       [&](format::WideString* text) { text->units.assign(below(4), u'\u00E9'); },
                       [&](format::Matrix* matrix) {
                           *matrix = mat4(below(2) == 0 ? 1 : real());
                           matrix->unusualFlag = quirk() && hasMatrixFlag(game()) ? 2 : 0;
                       },
                       [&](Class* type) { *type = Class::plSceneObject; },
                       [&](format::Location* location) { *location = {0x522 + below(4)}; },
                       [&](format::Key* key) {
                           if (below(4) != 0) {
                               fill(*key);
                           }
                       },
                       [&](Uoid uoid) { fill(*uoid.key); },
                       [&](const Tag& tag) { fill(tag); },
                       [&](const Chars& chars) {
                           chars.text->resize(chars.size);
                           std::ranges::generate(*chars.text, [&] { return static_cast<char>('A' + below(26)); });
                       },
                       [&](const Stored& stored) { fill(stored); },
                       [&](Way way) { *way.other = quirk(); },
                   },
                   value);
    }

    std::size_t visitCount(std::size_t /*count*/, std::size_t /*bytes*/) override {
        // Buffers of vertices are left empty, so they can have no cells.
        return groups_.size() > 8 || std::ranges::count(groups_, "cells") > 0 ? 0 : below(3);
    }
    bool mismatch(format::Name /*name*/, std::size_t /*size*/, std::size_t expected) override {
        require(expected < 1000, "it would be too long");
        return true;
    }
    void enter(format::Name name, bool /*isList*/) override { groups_.emplace_back(name ? name : ""); }
    void leave() override { groups_.pop_back(); }

    std::mt19937& random_;
    bool quirks_;
    std::vector<std::string_view> groups_; ///< Those that are open.
};

} // namespace

std::any randomRecord(const format::Version& version, Class type, std::uint32_t seed, bool quirks) {
    std::mt19937 random(seed);
    for (int attempt = 1;; ++attempt) {
        try {
            std::any record;
            RecordFiller filler(version, type, random, quirks);
            format::findClass(version.game, type)->visit(filler, record);
            return record;
        } catch (const Error&) {
            // The layout has refused a value.
            if (attempt == 1000) {
                throw;
            }
        }
    }
}

} // namespace ageview::test
