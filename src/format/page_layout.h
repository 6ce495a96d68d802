// The header and the index of a page. Between them lie its objects.
#pragma once

#include "format/archive.h"

namespace ageview::format {

struct ClassVersion {
    Class type = Class::None;
    std::uint16_t version = 0;
};

struct PageHeader {
    Game game = Game::Moul;
    Location location;
    String age;
    String page;
    String chapter = "District";
    std::vector<ClassVersion> classVersions;
    std::uint16_t major = game == Game::Moul ? 70 : 63;
    std::uint16_t minor = game == Game::Prime ? 11 : 12; ///< All that tells Prime from The Path of the Shell.
    std::uint32_t releaseVersion = 0;
    std::uint32_t flags = 0x8;
    std::uint32_t checksum = 0; ///< Just a size: the file's in Myst V, and otherwise that from `dataStart` on.
    std::uint32_t dataStart = 0;
    std::uint32_t indexStart = 0;

    [[nodiscard]] Version version() const {
        Version result{game};
        for (const ClassVersion& entry : classVersions) {
            result.classVersions[entry.type] = entry.version;
        }
        return result;
    }
};

void layout(auto& ar, PageHeader& header) {
    const auto classVersions = [&] {
        ar.list16("class_versions", header.classVersions, [&](ClassVersion& entry) {
            ar.field("class", entry.type);
            ar.field("version", entry.version);
        });
    };
    std::uint32_t format = ar.classic() ? 5 : ar.hexIsle() ? 9 : 6;
    ar.newEngine() ? ar.fieldAs(kU16, "format", format) : ar.field("format", format);
    if (ar.newEngine()) {
        classVersions();
    }
    ar.field("location", header.location);
    ar.field("age", header.age);
    if (ar.classic()) {
        ar.field("chapter", header.chapter);
    }
    ar.field("page", header.page);
    if (!ar.newEngine()) {
        ar.field("major_version", header.major);
    }
    if (ar.classic()) {
        ar.field("minor_version", header.minor);
        ar.field("release_version", header.releaseVersion);
        ar.flags("flags", header.flags, "PartialPatch OldDataChecksum OldIndexChecksum BasicChecksum PatchHeaderOnly");
    }
    ar.field("checksum", header.checksum);
    ar.field("data_start", header.dataStart);
    ar.field("index_start", header.indexStart);
    if (ar.moul()) {
        classVersions();
    }
}

/// The start of the index's list for one class.
struct IndexList {
    Class type = Class::None;
    std::uint32_t count = 0;
    std::uint32_t byteLength = 0; ///< Of the rest of the list.
    std::uint8_t flags = 0;
};

/// `next(visit)` calls `visit` with the next entry. Counts are not checked against the bytes left, so that an index
/// that is cut short keeps its first entries.
void layoutIndexList(auto& ar, IndexList& list, auto next) {
    ar.field("class", list.type);
    if (!ar.classic()) {
        ar.field("byte_length", list.byteLength);
        ar.flags("flags", list.flags, "Unsorted");
    }
    ar.field("count", list.count);
    for (std::uint32_t i = 0; i < list.count; ++i) {
        next([&](auto& entry) {
            ar.uoid("key", entry.key);
            ar.field("offset", entry.offset);
            ar.field("size", entry.size);
        });
    }
}

} // namespace ageview::format
