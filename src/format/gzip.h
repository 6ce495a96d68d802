#pragma once

#include "base/bytes.h"

namespace ageview::format {

bool isGzip(ByteView file);

/// Inflates a gzip file. Throws Error if it is damaged or holds more than `maxSize` bytes.
Bytes gunzip(ByteView file, std::uint64_t maxSize);

/// As much as can be inflated from the start of a gzip file, up to `size` bytes.
Bytes gunzipStart(ByteView start, std::size_t size);

} // namespace ageview::format
