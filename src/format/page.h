#pragma once

#include "base/problem.h"
#include "base/progress.h"
#include "format/data_file.h"
#include "format/key.h"

#include <any>
#include <map>

namespace ageview::format {

struct PageHeader {
    Game game = Game::Moul;
    Location location;
    std::string age;
    std::string page;
    std::map<Class, std::uint16_t> classVersions;
    std::uint32_t indexStart = 0;
};

/// One keyed object of a page.
struct Entry {
    Key key;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::any record; ///< Empty if the class is one we skip, or the object is damaged.

    template <class Record>
    [[nodiscard]] const Record* as() const {
        return std::any_cast<Record>(&record);
    }
    template <class Record>
    Record* as() {
        return std::any_cast<Record>(&record);
    }
};

struct Page {
    std::string fileName;
    std::shared_ptr<const DataFile> file;
    PageHeader header;
    std::vector<Entry> entries;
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

} // namespace ageview::format
