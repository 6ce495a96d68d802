// What a picture's file says about it, beside its pixels.
#pragma once

#include "base/image.h"

#include <optional>

namespace ageview::exports {

/// Adds UTF-8 text to a PNG file from `encodePng`.
void addPngText(Bytes& png, std::string_view keyword, std::string_view text);

/// Of any file. Nothing if it is no PNG, or has no uncompressed text with that keyword.
std::optional<std::string> findPngText(ByteView file, std::string_view keyword);

/// Makes photo viewers show a PNG or JPEG file of ours as a whole sphere.
void markAsSphere(Bytes& file, Extent size);

} // namespace ageview::exports
