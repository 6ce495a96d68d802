#include "base/parallel.h"
#include "base/text.h"
#include "format/page.h"
#include "format/registry.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

/// Neighbouring objects are fetched with one read of about this size, which is also the unit of parallel work.
constexpr std::uint64_t kBatchBytes = 256 << 10;

/// Enough for the fields that come before a plMipmap's texels or a plSoundBuffer's samples.
constexpr std::size_t kLeadingFieldBytes = 256;

struct Batch {
    Page* page = nullptr;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::vector<Entry*> entries;
    Problems problems;
};

/// How much of an object is fetched ahead. Texels and samples stay in the file until they are needed.
std::size_t bytesToLoad(const Entry& entry) {
    if (entry.key.type == Class::plMipmap || entry.key.type == Class::plSoundBuffer) {
        return std::min<std::size_t>(entry.size, kLeadingFieldBytes + entry.key.name.size());
    }
    return entry.size;
}

Problem problemWith(const Page& page, const Entry& entry, Severity severity, ProblemKind kind, std::string message,
                    std::uint64_t offset) {
    return {severity, kind, page.fileName, toUtf8(entry.key.name), std::move(message), offset, nameOf(entry.key.type)};
}

void leaveUnread(const Page& page, Entry& entry, Unread unread, Problems& problems) {
    const std::string type = nameOf(entry.key.type);
    if (unread.reason == Unread::Reason::Damaged) {
        problems.push_back(problemWith(page, entry, Severity::Error, ProblemKind::UnreadableObject,
                                       fmt::format("this {} cannot be read: {}", type, unread.cause), unread.offset));
    } else if (unread.reason == Unread::Reason::UnknownPart || unread.reason == Unread::Reason::Surplus) {
        std::string message =
            unread.reason == Unread::Reason::Surplus
                ? fmt::format("this {} has {} more than expected", type, counted(unread.bytes.size, "byte"))
                : fmt::format("this {} is read only in part: {}", type, unread.cause);
        problems.push_back(
            problemWith(page, entry, Severity::Warning, ProblemKind::UnreadBytes, std::move(message), unread.offset));
    }
    entry.unread = std::make_shared<const Unread>(std::move(unread));
}

void addBatches(Page& page, std::vector<Batch>& batches) {
    std::vector<Entry*> wanted;
    // Objects do not overlap. An index that says they do must not make us read the same bytes without end.
    std::uint64_t budget = 2 * page.file->size();
    for (Entry& entry : page.entries) {
        if (!entry.exists()) {
            continue;
        }
        if (std::uint64_t{entry.offset} + entry.size > page.file->size() || entry.size > budget) {
            const std::string cause = fmt::format("its {} bytes do not fit in the file", entry.size);
            leaveUnread(page, entry, {Unread::Reason::Damaged, {}, entry.offset, cause}, page.problems);
            continue;
        }
        budget -= entry.size;
        if (findClass(page.header.game, entry.key.type)) {
            wanted.push_back(&entry);
        } else {
            readRecord(page, entry, {}, page.problems);
        }
    }
    std::ranges::stable_sort(wanted, {}, &Entry::offset);

    constexpr std::uint64_t kGapWorthSeeking = 16 << 10;
    for (Entry* entry : wanted) {
        const Batch* last = batches.empty() ? nullptr : &batches.back();
        if (!last || last->page != &page || entry->offset > last->start + kBatchBytes ||
            entry->offset > last->end + kGapWorthSeeking) {
            batches.push_back({.page = &page, .start = entry->offset, .end = entry->offset});
        }
        Batch& batch = batches.back();
        batch.end = std::max<std::uint64_t>(batch.end, entry->offset + bytesToLoad(*entry));
        batch.entries.push_back(entry);
    }
}

void readOwnKey(Reader& in, Entry& entry) {
    Class stored = Class::None;
    if (in.read(stored); stored != entry.key.type) {
        in.fail(fmt::format("the index points at a {}", nameOf(stored)));
    }
    Key own;
    in.game() == Game::Moul ? in.read(own) : in.readUoid(own);
    if (own != entry.key) {
        entry.ownKey = std::make_shared<const Key>(std::move(own));
    }
}

void readBatch(Batch& batch) {
    try {
        const Bytes bytes = batch.page->file->read(batch.start, batch.end - batch.start);
        for (Entry* entry : batch.entries) {
            const ByteView own = ByteView(bytes).subspan(entry->offset - batch.start, bytesToLoad(*entry));
            readRecord(*batch.page, *entry, own, batch.problems);
        }
    } catch (const Error& error) {
        batch.problems.push_back(
            {Severity::Error, ProblemKind::UnreadableFile, batch.page->fileName, "", error.what(), batch.start});
        for (Entry* entry : batch.entries) {
            entry->record.reset();
            entry->unread =
                std::make_shared<const Unread>(Unread{Unread::Reason::Damaged, {}, entry->offset, error.what()});
        }
    }
}

} // namespace

void readRecord(const Page& page, Entry& entry, ByteView start, Problems& problems) {
    using enum Unread::Reason;
    const StoredBytes whole{page.file, entry.offset, entry.size};
    const RecordClass* recordClass = findClass(page.header.game, entry.key.type);
    if (!recordClass || !recordClass->keyed) {
        return leaveUnread(page, entry, {UnknownClass, whole, entry.offset, "its class has no known layout"}, problems);
    }
    Reader in(whole, start, page.header.game);
    RecordReader ar(in, page.version, entry.key.type, &page.file);
    try {
        readOwnKey(in, entry);
        recordClass->read(ar, entry.record);
        if (in.left() > 0) {
            const bool expected = ar.expectsUnknownRest();
            leaveUnread(page, entry,
                        {expected ? UnknownRest : Surplus,
                         {page.file, in.offset(), in.left()},
                         in.offset(),
                         expected ? "the rest of its layout is unknown" : "it is longer than its layout"},
                        problems);
        }
    } catch (const FormatError& error) {
        const bool unknown = dynamic_cast<const UnknownLayoutError*>(&error) != nullptr;
        std::any unusable = ar.becameUsable() ? std::any() : std::exchange(entry.record, {});
        leaveUnread(page, entry,
                    {unknown ? UnknownPart : Damaged, whole, error.offset(), error.what(), std::move(unusable)},
                    problems);
    }
    entry.holdsNonFinite = in.sawNonFinite;
    if (in.replacedNonFinite && entry.record.has_value()) {
        problems.push_back(problemWith(page, entry, Severity::Warning, ProblemKind::BadValue,
                                       "a number is NaN or infinite, and was read as 0 (in its vertices)",
                                       entry.offset));
    }
}

void readRecords(std::span<Page> pages, Progress& progress) {
    std::vector<Batch> batches;
    for (Page& page : pages) {
        addBatches(page, batches);
    }
    for (const Batch& batch : batches) {
        progress.expect(batch.end - batch.start);
    }
    parallelFor(batches.size(), [&](std::size_t i) {
        progress.setItem(batches[i].page->fileName);
        readBatch(batches[i]);
        progress.advance(batches[i].end - batches[i].start);
    });
    for (Batch& batch : batches) {
        std::ranges::move(batch.problems, std::back_inserter(batch.page->problems));
    }
}

} // namespace ageview::format
