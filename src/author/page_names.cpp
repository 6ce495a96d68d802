#include "author/page_names.h"

#include <fmt/format.h>

namespace ageview::author {

std::string fileNameOf(const format::PageHeader& header) {
    return fmt::format("{}_{}{}.prp", header.age, isNew(header.game) ? "" : "District_", header.page);
}

} // namespace ageview::author
