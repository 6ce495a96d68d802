#pragma once

#include "format/records/bitmaps.h"

#include <functional>

namespace ageview::author {

/// A picture whose colour at (u, v), each from 0 to 1 and v downwards, is given by a function. All cores call it.
Image paint(Extent size, const std::function<vec4(vec2)>& colorAt);

format::BitmapHeader headerFor(format::Encoding encoding);

/// Encodes a picture as the engine stores it, with mip levels down to 1x1 where the encoding has any.
/// A JPEG's alpha becomes a run-length plane.
format::Mipmap encodeMipmap(const Image& image, format::Encoding encoding, bool withLevels = true);

} // namespace ageview::author
