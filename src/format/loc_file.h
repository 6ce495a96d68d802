#pragma once

#include "base/bytes.h"

#include <map>
#include <string>

namespace ageview::format {

/// The texts of a .loc file by their paths, `age.set.element`: in English, or else in the first language. Throws Error.
std::map<std::string, std::string> parseLocFile(ByteView file);

/// The English part of a text that holds several languages as `$En$…$Fr$…`. Any other text is returned whole.
std::string englishPartOf(const std::string& text);

} // namespace ageview::format
