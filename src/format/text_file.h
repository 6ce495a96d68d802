#pragma once

#include "base/files.h"

namespace ageview::format {

/// Turns the bytes of an .age, .fni or .sdl file into UTF-8, through gzip, any of the ciphers, a byte-order mark
/// and Latin-1. Only a mark selects UTF-16. Throws Error if they are not plain text.
std::string decodeText(ByteView file);

/// The same for a text that may begin with a tag.
std::string decodeMarkup(ByteView file);

std::string readTextFile(const fs::path& path);

/// Throws Error if the bytes are a stand-in for a file rather than the file: nothing at all, or a Git LFS pointer.
void refusePlaceholder(ByteView start);

/// What a small file holds, inflated if it is gzipped. Throws Error for a placeholder, or past the limit on text.
Bytes contentOf(ByteView file);

} // namespace ageview::format
