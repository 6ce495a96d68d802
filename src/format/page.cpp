#include "format/page.h"

#include "format/record_reader.h"
#include "format/text_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::format {
namespace {

/// Prime and PotS differ only later in the header, so both come back as PotS.
Game detectGame(ByteView start) {
    refusePlaceholder(start);
    if (start.size() < 12) {
        throw Error("the file is too short to be a page");
    }
    Reader in(start, Game::Moul);
    const std::uint16_t first = in.u16();
    const std::uint16_t second = in.u16();
    if (first == 5 && second == 0) {
        return Game::Pots;
    }
    if (first == 6) {
        // A Myst V page with no objects starts like Myst Online, whose age name has 0xF000 in its length.
        return second == 0 && start[11] >= 0xF0 ? Game::Moul : Game::Eoa;
    }
    if (first == 9) {
        return Game::Hex;
    }
    if (first == 0x5400) {
        throw Error("this Myst V page is under TryMedia copy protection; the disc, GOG and Steam editions are not");
    }
    if (first == 0xFFFF) {
        throw Error("this page is in libhsplasma's \"universal\" format; convert it to the format of a game");
    }
    throw Error(fmt::format("this is not a Plasma page of a known version: it starts with {:02X}",
                            fmt::join(start.first(4), " ")));
}

void readIndex(Reader& in, Page& page) {
    constexpr std::size_t kLeastEntryBytes = 19;
    page.entries.reserve(std::min(in.left() / (2 * kLeastEntryBytes), limits::kKeysInPage));
    RecordReader ar(in, page.version, Class::None);
    for (std::uint32_t lists = in.u32(); lists > 0; --lists) {
        layoutIndexList(ar, page.lists.emplace_back(), [&](auto read) {
            Entry entry;
            read(entry);
            if (page.entries.size() == limits::kKeysInPage) {
                in.fail(fmt::format("it has more than the limit of {} keys", limits::kKeysInPage));
            }
            page.entries.push_back(std::move(entry));
        });
    }
}

} // namespace

PageHeader readPageHeader(ByteView start) {
    const Version version{detectGame(start)};
    Reader in(start, version.game);
    RecordReader ar(in, version, Class::None);
    PageHeader header{.game = version.game};
    layout(ar, header);
    if (isClassic(header.game) && header.minor <= 11) {
        header.game = Game::Prime;
    }
    return header;
}

Page openPage(std::shared_ptr<const DataFile> file, std::string fileName) {
    Page page{.fileName = std::move(fileName), .file = std::move(file)};
    const std::uint64_t size = page.file->size();
    page.header = readPageHeader(page.file->read(0, std::min<std::uint64_t>(size, kPageHeaderBytes)));
    page.version = page.header.version();
    const std::uint32_t indexStart = page.header.indexStart;
    if (indexStart >= size) {
        throw Error(fmt::format("the file is cut short: it has {} bytes, and its index should start at byte {}", size,
                                indexStart));
    }

    const Bytes index = page.file->read(indexStart, size - indexStart);
    try {
        Reader in(index, page.header.game, indexStart);
        readIndex(in, page);
    } catch (const FormatError& error) {
        page.problems.push_back(
            {Severity::Error, ProblemKind::UnreadableFile, page.fileName, "",
             fmt::format("the index is damaged after {} keys: {}", page.entries.size(), error.what()), error.offset()});
    }
    return page;
}

} // namespace ageview::format
