#include "format/page.h"

#include "format/limits.h"
#include "format/reader.h"
#include "format/text_file.h"

#include <fmt/format.h>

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

void readClassVersions(Reader& in, PageHeader& header) {
    for (std::size_t count = in.u16(); count > 0; --count) {
        const Class type = in.type();
        header.classVersions[type] = in.u16();
    }
}

void readIndex(Reader& in, std::vector<Entry>& entries) {
    constexpr std::uint32_t kNoObject = 0xFFFFFFFF;
    constexpr std::size_t kLeastEntryBytes = 19;
    entries.reserve(std::min(in.left() / (2 * kLeastEntryBytes), limits::kKeysInPage));
    // Counts are not checked against the bytes left, so that an index that is cut short keeps its first entries.
    for (std::uint32_t lists = in.u32(); lists > 0; --lists) {
        in.skip(in.classic() ? 2 : 2 + 4 + 1); // class; length and flags
        for (std::uint32_t count = in.u32(); count > 0; --count) {
            Entry entry{.key = in.uoid(), .offset = in.u32(), .size = in.u32()};
            if (entries.size() == limits::kKeysInPage) {
                in.fail(fmt::format("it has more than the limit of {} keys", limits::kKeysInPage));
            }
            if (entry.offset != kNoObject) {
                entries.push_back(std::move(entry));
            }
        }
    }
}

} // namespace

PageHeader readPageHeader(ByteView start) {
    PageHeader header{.game = detectGame(start)};
    Reader in(start, header.game);
    if (in.newEngine()) {
        in.skip(2);
        readClassVersions(in, header);
    } else {
        in.skip(4);
    }
    header.location = in.location();
    header.age = in.string();
    if (in.classic()) {
        in.string(); // always "District"
    }
    header.page = in.string();
    if (!in.newEngine()) {
        in.skip(2); // major version
    }
    if (in.classic()) {
        header.game = in.u16() <= 11 ? Game::Prime : Game::Pots;
        in.skip(8); // release version, flags
    }
    in.skip(8); // checksum, start of the data
    header.indexStart = in.u32();
    if (header.game == Game::Moul) {
        readClassVersions(in, header);
    }
    return header;
}

Page openPage(std::shared_ptr<const DataFile> file, std::string fileName) {
    Page page{.fileName = std::move(fileName), .file = std::move(file)};
    const std::uint64_t size = page.file->size();
    page.header = readPageHeader(page.file->read(0, std::min<std::uint64_t>(size, kPageHeaderBytes)));
    const std::uint32_t indexStart = page.header.indexStart;
    if (indexStart >= size) {
        throw Error(fmt::format("the file is cut short: it has {} bytes, and its index should start at byte {}", size,
                                indexStart));
    }

    const Bytes index = page.file->read(indexStart, size - indexStart);
    try {
        Reader in(index, page.header.game, indexStart);
        readIndex(in, page.entries);
    } catch (const FormatError& error) {
        page.problems.push_back(
            {Severity::Error, ProblemKind::UnreadableFile, page.fileName, "",
             fmt::format("the index is damaged after {} keys: {}", page.entries.size(), error.what()), error.offset()});
    }
    return page;
}

} // namespace ageview::format
