#pragma once

#include "base/problem.h"
#include "base/progress.h"
#include "format/page_layout.h"

namespace ageview::format {

class Visitor;

/// The bytes of an object that no layout accounts for, and why.
struct Unread {
    enum class Reason {
        UnknownClass, ///< Nothing was read.
        UnknownRest,  ///< Its layout is known only so far.
        Surplus,      ///< Its layout ended before it did.
        UnknownPart,  ///< Reading stopped at something embedded whose layout is unknown.
        Damaged,      ///< Reading stopped at a fault.
    };

    Reason reason = Reason::UnknownClass;
    /// What follows the record, if that was read to the end of its layout. Otherwise the whole object.
    StoredBytes bytes;
    std::uint64_t offset = 0; ///< Where reading stopped.
    std::string cause;
    std::any unusable; ///< What was read before that, unless it is of use by itself and so is the entry's record.

    [[nodiscard]] bool followsWholeRecord() const { return reason == Reason::UnknownRest || reason == Reason::Surplus; }
};

/// One keyed object of a page.
struct Entry {
    static constexpr std::uint32_t kNoObject = 0xFFFFFFFF;

    Key key;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::any record;                      ///< Empty if nothing of use could be read.
    std::shared_ptr<const Unread> unread; ///< Null if all was read.
    std::shared_ptr<const Key> ownKey;    ///< The object repeats its key. This is null if it does so exactly.
    bool holdsNonFinite = false;          ///< A number in the record is a NaN or an infinity.

    /// The engine's writer also lists keys that have no object.
    [[nodiscard]] bool exists() const { return offset != kNoObject; }
    [[nodiscard]] bool damaged() const { return unread && unread->reason == Unread::Reason::Damaged; }
    /// The record, or else the part of it that was read before a fault.
    [[nodiscard]] const std::any& whatWasRead() const {
        return unread && !record.has_value() ? unread->unusable : record;
    }

    template <class Record>
    [[nodiscard]] const Record* as() const {
        return std::any_cast<Record>(&record);
    }
};

struct Page {
    std::string fileName;
    std::shared_ptr<const DataFile> file;
    PageHeader header;
    Version version; ///< As the header gives it.
    std::vector<IndexList> lists;
    std::vector<Entry> entries; ///< Of all the lists, in order.
    Problems problems;
};

/// The most bytes that a header can be expected to take.
constexpr std::size_t kPageHeaderBytes = 16384;

/// Detects the version and reads the header. Throws Error, naming the cause, if this is not a page we can read.
PageHeader readPageHeader(ByteView start);

/// Reads the header and the index, but no objects. Throws Error if there is no header; a damaged index is a problem.
Page openPage(std::shared_ptr<const DataFile> file, std::string fileName);

/// Fills in the records of opened pages, on all cores. A damaged object costs only itself.
void readRecords(std::span<Page> pages, Progress& progress);

/// Reads one object, from its class index on, whose key, offset and size are set. `start` are its first bytes.
void readRecord(const Page& page, Entry& entry, ByteView start, Problems& problems);

/// Shows a visitor, which must not change them, the fields of a record of this class.
void visitFields(Visitor& visitor, const std::any& record);

/// The keys in an entry's record, null ones and its own apart.
std::vector<const Key*> keysIn(const Page& page, const Entry& entry);

} // namespace ageview::format
