// Numbers as a person reads them.
#pragma once

#include "base/image.h"

#include <string>

namespace ageview::inspect {

/// With thousands separators. A fraction has three significant figures, and at most three decimals.
std::string figure(double number);
/// "1 part", "5,240 triangles".
std::string countText(std::size_t count, std::string_view noun);
/// "812 B", "1.40 MB", in powers of 1,000.
std::string bytesText(double bytes);
/// "256 × 128".
std::string extentText(Extent size);

} // namespace ageview::inspect
