#pragma once

#include "format/page.h"
#include "format/records/bitmaps.h"

namespace ageview::format {

/// How a page's records have fared, by the name of their class.
struct ClassCounts {
    std::map<std::string, std::size_t> listed;
    std::map<std::string, std::size_t> read;    ///< Those that are of use and not damaged.
    std::map<std::string, std::size_t> skipped; ///< The others.
    std::map<std::string, std::size_t> unread;  ///< Those that were skipped, or not read to their end.
};

ClassCounts countClasses(const Page& page);

/// Counts and fingerprints of what a page holds, by which two readers can be compared.
struct PageSummary {
    struct Texture {
        std::string name;
        Extent size;
        Encoding encoding;
        int levels;
    };

    std::size_t keys = 0;
    ClassCounts classes;
    std::size_t spans = 0;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    glm::dvec3 positionSum{0};
    glm::dvec2 uvSum{0};      ///< Of channel 0.
    glm::u64vec4 colorSum{0}; ///< Red, green, blue, alpha.
    std::vector<Texture> textures;
};

/// The page's records must have been read.
PageSummary summarize(const Page& page);

} // namespace ageview::format
