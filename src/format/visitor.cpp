#include "format/visitor.h"

#include "format/page.h"
#include "format/registry.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

class KeyLister : public Visitor {
public:
    using Visitor::Visitor;

    std::vector<const Key*> keys;

private:
    void visit(Name /*name*/, const Value& value, Meaning /*meaning*/) override {
        if (Key* const* key = std::get_if<Key*>(&value); key && **key) {
            keys.push_back(*key);
        }
    }
};

} // namespace

void Visitor::fail(const std::string& message) const {
    throw Error(fmt::format("a {} is not valid: {}", nameOf(type()), message));
}

void visitFields(Visitor& visitor, const std::any& record) {
    const RecordClass* recordClass = findClass(visitor.game(), visitor.type());
    visitor.require(recordClass != nullptr && record.has_value(), "it has no record in this version");
    // One layout serves reading too, so it takes the record as changeable.
    recordClass->visit(visitor, const_cast<std::any&>(record));
}

std::vector<const Key*> keysIn(const Page& page, const Entry& entry) {
    KeyLister lister(page.version, entry.key.type);
    try {
        if (entry.whatWasRead().has_value()) {
            visitFields(lister, entry.whatWasRead());
        }
    } catch (const Error&) {
        // A record that was read in part ends at its fault, and has the keys up to there.
    }
    return std::move(lister.keys);
}

} // namespace ageview::format
