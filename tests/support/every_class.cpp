#include "support/every_class.h"

#include "format/page_writer.h"
#include "format/registry.h"
#include "support/random_record.h"

namespace ageview::test {

format::Page everyClassPage(format::Game game, std::uint32_t seed) {
    format::Page page{.fileName = "Every.prp", .header = {game, {0x522}, "Every", "Class"}, .version = {game}};
    for (const format::RecordClass& each : format::registry()) {
        if (each.keyed && format::findClass(game, each.type) == &each) {
            const format::Key key{
                .location = {0x522}, .type = each.type, .objectId = isClassic(game) ? 0U : 1U, .name = "Ka"};
            page.entries.push_back(
                {.key = key,
                 .record = randomRecord(page.version, each.type, seed * 1000 + static_cast<std::uint32_t>(each.type))});
        }
    }
    arrangePage(page);
    return page;
}

format::Page readAlone(const format::Page& page, const format::Entry& entry, Bytes object) {
    format::Page alone{.file = format::DataFile::inMemory(object), .header = page.header, .version = page.version};
    alone.entries.push_back({entry.key, 0, static_cast<std::uint32_t>(object.size())});
    readRecord(alone, alone.entries.front(), object, alone.problems);
    return alone;
}

} // namespace ageview::test
