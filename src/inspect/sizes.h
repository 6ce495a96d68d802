// What makes an age heavy.
#pragma once

#include "inspect/subject.h"

#include <functional>

namespace ageview::inspect {

/// Cells are worked out when they are asked for. The scene must outlive the table.
struct SizeTable {
    struct Column {
        const char* title;
        std::function<std::string(const Subject&)> text;
        std::function<double(const Subject&)> amount; ///< Null for a column of words.
    };

    /// The greatest amounts first, or words in natural order; or the reverse.
    void sortBy(std::size_t column, bool reversed);

    const char* title;
    std::vector<Subject> rows;
    std::vector<Column> columns; ///< The first is the name, and the last the weight, which it starts sorted by.
    std::string total;           ///< Of the weights.
    double heaviest = 0;
};

/// Textures by bytes, objects by triangles, and pages by bytes.
std::vector<SizeTable> sizeTables(const scene::Scene& scene);

} // namespace ageview::inspect
