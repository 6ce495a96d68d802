#include "scene/build/catalog.h"

#include "base/text.h"
#include "format/visitor.h"

namespace ageview::scene {
namespace {

/// Replaces NaNs and infinities by 0.
class NumberMender : public format::Visitor {
public:
    using Visitor::Visitor;

    std::string firstField; ///< Empty if they were only where they do not matter.

private:
    void mend(format::Name name, std::span<float> numbers, bool isColor) {
        for (float& number : numbers) {
            if (std::isfinite(number)) {
                continue;
            }
            number = 0;
            // Exporters leave anything in the alpha of a colour.
            if (firstField.empty() && (!isColor || &number != &numbers.back())) {
                firstField = name ? name : list_;
            }
        }
    }

    void visit(format::Name name, const Value& value, format::Meaning meaning) override {
        const auto* array = std::get_if<Array>(&value);
        const Numbers* numbers = array ? &array->numbers : std::get_if<Numbers>(&value);
        if (const auto* floats = std::get_if<std::span<float>>(numbers)) {
            mend(name, *floats, meaning.kind == format::Meaning::Kind::Color);
        } else if (format::Matrix* const* matrix = std::get_if<format::Matrix*>(&value)) {
            mend(name, {&(**matrix)[0][0], 16}, false);
        }
    }

    void enter(format::Name name, bool /*isList*/) override { list_ = name ? name : list_; }

    format::Name list_ = "fields";
};

std::string mendNumbers(const RecordEntry& entry, std::any& copy) {
    NumberMender mender(entry.source->version, entry.key().type);
    try {
        visitFields(mender, copy);
    } catch (const Error&) {
        // A record that was read in part ends at its fault.
    }
    return mender.firstField;
}

} // namespace

Origin RecordEntry::origin() const {
    return {page, key().type, record, toUtf8(key().name)};
}

Catalog::Catalog(Scene& scene) : store_(*scene.records), entries_(store_.size()) {
    const std::type_info* lastType = nullptr;
    std::vector<RecordEntry*>* list = nullptr;
    for (const RecordId id : store_.ids()) {
        const format::Entry& stored = store_[id];
        RecordEntry& entry =
            entries_[id] = {id, {store_.pageNumberOf(id)}, &store_.pageOf(id), &stored, &stored.record};
        if (stored.holdsNonFinite && stored.record.has_value()) {
            const auto copy = std::make_shared<std::any>(stored.record);
            mended_.emplace_back(&entry, mendNumbers(entry, *copy));
            entry.fields = scene.finiteCopies.emplace_back(copy).get();
        }
        if (scene.pages[entry.page].use == Page::Use::Whole) {
            if (lastType != &stored.record.type()) {
                lastType = &stored.record.type();
                list = &byType_[*lastType];
            }
            list->push_back(&entry);
        }
    }
}

std::vector<std::pair<const RecordEntry*, std::string>> Catalog::mended() const {
    auto used = mended_;
    std::erase_if(used, [](const auto& each) { return !each.first->used || each.second.empty(); });
    return used;
}

} // namespace ageview::scene
