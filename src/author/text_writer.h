#pragma once

#include "format/age_file.h"
#include "format/cipher.h"
#include "format/fni_file.h"
#include "format/node_file.h"
#include "format/sdl_file.h"

namespace ageview::author {

std::string ageFileText(const format::AgeFile& age);
std::string fniFileText(const format::Environment& environment);
/// In Uru's syntax, for variables that are numbers.
std::string sdlFileText(const format::StateDescription& description);
/// English texts, by names of the form `Age.Set.Element`.
std::string locFileText(const std::map<std::string, std::string>& texts);
Bytes nodeFile(const std::vector<format::TravelPoint>& points);

/// A whole encrypted file, magic and length included.
Bytes encrypt(ByteView plain, format::Cipher cipher);

Bytes gzip(ByteView plain);

} // namespace ageview::author
