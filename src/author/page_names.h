#pragma once

#include "format/page.h"

namespace ageview::author {

/// The name under which the game keeps a page.
std::string fileNameOf(const format::PageHeader& header);

} // namespace ageview::author
