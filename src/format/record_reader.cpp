#include "format/record_reader.h"

#include <fmt/format.h>

namespace ageview::format {

void RecordReader::tag(Name /*name*/, Class& type, std::span<const Class> classes) {
    constexpr std::uint16_t kFirstEmbeddedIndex = 0x200;
    const std::uint64_t offset = in_->offset();
    in_->read(type);
    if (type == Class::None || std::ranges::find(classes, type) != classes.end()) {
        return;
    }
    if (indexOf(game(), type) < kFirstEmbeddedIndex) {
        throw FormatError(offset, fmt::format("it has a {} where only an embedded class can be", nameOf(type)));
    }
    throw UnknownLayoutError(offset, fmt::format("it holds a {}, whose layout there is unknown", nameOf(type)));
}

} // namespace ageview::format
