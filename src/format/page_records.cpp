#include "base/parallel.h"
#include "base/text.h"
#include "format/page.h"
#include "format/records.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

/// Neighbouring objects are fetched with one read of about this size, which is also the unit of parallel work.
constexpr std::uint64_t kBatchBytes = 256 << 10;

/// Enough for the fields of a plMipmap that come before its texels.
constexpr std::size_t kMipmapFieldBytes = 128;

struct Batch {
    Page* page = nullptr;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::vector<Entry*> entries;
    Problems problems;
};

/// How much of an object its parser looks at. Texels stay in the file until they are drawn.
std::size_t bytesToLoad(const Entry& entry) {
    if (entry.key.type == Class::plMipmap) {
        return std::min<std::size_t>(entry.size, kMipmapFieldBytes + entry.key.name.size());
    }
    return entry.size;
}

Problem unreadable(const Page& page, const Entry& entry, std::string_view cause, std::uint64_t offset) {
    return {Severity::Error,
            ProblemKind::UnreadableObject,
            page.fileName,
            toUtf8(entry.key.name),
            fmt::format("this {} cannot be read: {}", nameOf(entry.key.type), cause),
            offset,
            nameOf(entry.key.type)};
}

void addBatches(Page& page, std::vector<Batch>& batches) {
    std::vector<Entry*> wanted;
    // Objects do not overlap. An index that says they do must not make us read the same bytes without end.
    std::uint64_t budget = 2 * page.file->size();
    for (Entry& entry : page.entries) {
        if (!hasRecord(entry.key.type)) {
            continue;
        }
        if (std::uint64_t{entry.offset} + entry.size > page.file->size() || entry.size > budget) {
            const std::string cause = fmt::format("its {} bytes do not fit in the file", entry.size);
            page.problems.push_back(unreadable(page, entry, cause, entry.offset));
        } else {
            budget -= entry.size;
            wanted.push_back(&entry);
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

void readEntry(const Page& page, Entry& entry, ByteView bytes, Problems& problems) {
    const auto warn = [&](ProblemKind kind, std::string message, std::uint64_t offset) {
        problems.push_back({Severity::Warning, kind, page.fileName, toUtf8(entry.key.name), std::move(message), offset,
                            nameOf(entry.key.type)});
    };
    try {
        Reader in(bytes, page.header.game, entry.offset, entry.size - bytes.size());
        entry.record = readRecord(in, entry.key.type, page);
        if (const FormatError* error = in.abandoned()) {
            problems.push_back(unreadable(page, entry, error->what(), error->offset()));
        }
        if (in.left() > 0) {
            warn(ProblemKind::UnreadBytes,
                 fmt::format("this {} has {} more than expected", nameOf(entry.key.type), counted(in.left(), "byte")),
                 in.offset());
        }
        if (in.sawNonFinite()) {
            warn(ProblemKind::BadValue, "a number is NaN or infinite, and was read as 0", entry.offset);
        }
    } catch (const FormatError& error) {
        problems.push_back(unreadable(page, entry, error.what(), error.offset()));
    }
}

void readBatch(Batch& batch) {
    try {
        const Bytes bytes = batch.page->file->read(batch.start, batch.end - batch.start);
        for (Entry* entry : batch.entries) {
            const ByteView own = ByteView(bytes).subspan(entry->offset - batch.start, bytesToLoad(*entry));
            readEntry(*batch.page, *entry, own, batch.problems);
        }
    } catch (const Error& error) {
        batch.problems.push_back(
            {Severity::Error, ProblemKind::UnreadableFile, batch.page->fileName, "", error.what(), batch.start});
    }
}

} // namespace

void readRecords(std::span<Page> pages, Progress& progress) {
    std::vector<Batch> batches;
    for (Page& page : pages) {
        addBatches(page, batches);
    }
    for (const Batch& batch : batches) {
        progress.expect(batch.end - batch.start);
    }
    parallelFor(batches.size(), [&](std::size_t i) {
        readBatch(batches[i]);
        progress.advance(batches[i].end - batches[i].start);
    });
    for (Batch& batch : batches) {
        std::ranges::move(batch.problems, std::back_inserter(batch.page->problems));
    }
}

} // namespace ageview::format
