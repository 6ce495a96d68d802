#include "format/record_writer.h"

#include "base/overloaded.h"

#include <fmt/format.h>

namespace ageview::format {

void RecordWriter::visit(Name name, const Value& value, Meaning /*meaning*/) {
    const auto writeNumbers = [&](const Numbers& numbers) { out_.bytes(bytesOf(numbers)); };
    std::visit(Overloaded{
                   [&](const Numbers& numbers) { writeNumbers(numbers); },
                   [&](const Array& array) { writeNumbers(array.numbers); },
                   [&](Bool* flag) { out_.u8(flag->byte); },
                   [&](Uoid uoid) { out_.writeUoid(*uoid.key); },
                   [&](const Tag& tag) { out_.write(*tag.type); },
                   [&](const Chars& chars) {
                       if (chars.text->size() > chars.size) {
                           mismatch(name, chars.text->size(), chars.size);
                       }
                       out_.bytes(asBytes(*chars.text));
                       out_.zeros(chars.size - chars.text->size());
                   },
                   [&](const Stored& stored) { out_.bytes(stored.bytes->read()); },
                   [](Way /*unstored*/) {},
                   [&](auto* primitive) { out_.write(*primitive); },
               },
               value);
}

std::size_t RecordWriter::visitCount(std::size_t count, std::size_t bytes) {
    const std::uint64_t wide = count;
    if (wide >> (8 * bytes) != 0) {
        fail(fmt::format("a count of {} does not fit in {} bits", count, 8 * bytes));
    }
    out_.bytes({reinterpret_cast<const std::uint8_t*>(&wide), bytes});
    return count;
}

bool RecordWriter::mismatch(Name name, std::size_t size, std::size_t expected) {
    fail(fmt::format("there are {} of its {}, where {} are due", size, name ? name : "items", expected));
}

} // namespace ageview::format
