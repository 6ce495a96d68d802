#include "format/page_writer.h"

#include "format/record_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

Bytes encodeHeader(const Page& page) {
    Writer out(page.header.game);
    RecordWriter ar(out, page.version, Class::None);
    PageHeader header = page.header;
    layout(ar, header);
    return out.written();
}

Bytes encodeList(const Page& page, IndexList list, std::span<const Entry> entries) {
    Writer out(page.header.game);
    RecordWriter ar(out, page.version, Class::None);
    ar.require(list.count <= entries.size(), "the index lists more keys than it has");
    layoutIndexList(ar, list, [next = entries.begin()](auto write) mutable {
        Entry entry{next->key, next->offset, next->size};
        write(entry);
        ++next;
    });
    return out.written();
}

Bytes encodeIndex(const Page& page) {
    Writer out(page.header.game);
    out.u32(page.lists.size());
    std::span<const Entry> entries = page.entries;
    for (const IndexList& list : page.lists) {
        out.bytes(encodeList(page, list, entries));
        entries = entries.subspan(list.count);
    }
    return out.written();
}

void listByClass(Page& page) {
    std::ranges::stable_sort(page.entries, {},
                             [&](const Entry& entry) { return indexOf(page.header.game, entry.key.type); });
    page.lists.clear();
    for (const Entry& entry : page.entries) {
        if (page.lists.empty() || page.lists.back().type != entry.key.type) {
            page.lists.push_back({entry.key.type});
        }
        ++page.lists.back().count;
    }
    page.header.classVersions.clear();
    std::span<const Entry> entries = page.entries;
    for (IndexList& list : page.lists) {
        constexpr std::size_t kClassAndLengthBytes = 6;
        list.byteLength = static_cast<std::uint32_t>(encodeList(page, list, entries).size() - kClassAndLengthBytes);
        entries = entries.subspan(list.count);
        const auto known = page.version.classVersions.find(list.type);
        page.header.classVersions.push_back(
            {list.type, known == page.version.classVersions.end() ? std::uint16_t{0} : known->second});
    }
}

} // namespace

Bytes encodeObject(const Page& page, const Entry& entry) {
    if (entry.unread && !entry.unread->followsWholeRecord()) {
        return entry.unread->bytes.read();
    }
    Writer out(page.header.game);
    out.write(entry.key.type);
    out.writeOwnKey(entry.ownKey ? *entry.ownKey : entry.key);
    RecordWriter ar(out, page.version, entry.key.type);
    visitFields(ar, entry.record);
    if (entry.unread) {
        out.bytes(entry.unread->bytes.read());
    }
    return out.written();
}

Bytes encodePage(const Page& page) {
    std::vector<std::pair<std::uint64_t, const Entry*>> parts{{0, nullptr}, {page.header.indexStart, nullptr}};
    for (const Entry& entry : page.entries) {
        if (entry.exists() && (!entry.damaged() || entry.unread->bytes.size > 0)) {
            parts.emplace_back(entry.offset, &entry);
        }
    }
    std::ranges::stable_sort(parts, {}, [](const auto& part) { return part.first; });

    Bytes file;
    const auto copyGapUpTo = [&](std::uint64_t end) {
        if (end > file.size()) {
            const Bytes gap = page.file ? page.file->read(file.size(), end - file.size()) : Bytes(end - file.size());
            file.insert(file.end(), gap.begin(), gap.end());
        }
    };
    for (const auto& [offset, entry] : parts) {
        const Bytes bytes = entry ? encodeObject(page, *entry) : offset == 0 ? encodeHeader(page) : encodeIndex(page);
        if (entry && bytes.size() != entry->size) {
            throw Error(fmt::format("{} \"{}\" takes {} bytes, and the index gives it {}", nameOf(entry->key.type),
                                    entry->key.name, bytes.size(), entry->size));
        }
        copyGapUpTo(offset);
        file.resize(std::max<std::size_t>(file.size(), offset + bytes.size()));
        std::ranges::copy(bytes, file.data() + offset);
    }
    copyGapUpTo(page.file ? page.file->size() : 0);
    return file;
}

void arrangePage(Page& page) {
    page.file = nullptr;
    page.version.game = page.header.game;
    listByClass(page);
    PageHeader& header = page.header;
    header.dataStart = header.indexStart = static_cast<std::uint32_t>(encodeHeader(page).size());
    for (Entry& entry : page.entries) {
        if (entry.exists()) {
            entry.offset = header.indexStart;
            entry.size = static_cast<std::uint32_t>(encodeObject(page, entry).size());
            header.indexStart += entry.size;
        }
    }
    const auto size = static_cast<std::uint32_t>(header.indexStart + encodeIndex(page).size());
    header.checksum = size - (isNew(header.game) ? 0 : header.dataStart);
}

} // namespace ageview::format
