#pragma once

#include "format/bitmaps.h"

namespace ageview::format {

/// Counts and fingerprints of what a page holds, by which two readers can be compared.
struct PageSummary {
    struct Texture {
        std::string name;
        Extent size;
        Encoding encoding;
        int levels;
    };

    std::size_t keys = 0;
    std::map<std::string, std::size_t> classes;
    std::map<std::string, std::size_t> skippedClasses; ///< Those among `classes` that are not read.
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
