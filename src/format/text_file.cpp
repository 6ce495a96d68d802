#include "format/text_file.h"

#include "base/error.h"
#include "base/text.h"
#include "format/cipher.h"
#include "format/gzip.h"
#include "format/limits.h"

#include <algorithm>

namespace ageview::format {
namespace {

std::u16string codeUnits(ByteView bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(bigEndian ? bytes[at] << 8 | bytes[at + 1] : bytes[at + 1] << 8 | bytes[at]);
    }
    return units;
}

std::string fromAnyEncoding(ByteView bytes) {
    const std::string_view text = asText(bytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return toUtf8(codeUnits(bytes.subspan(2), bytes[0] == 0xFE));
    }
    return toUtf8(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

bool looksBinary(std::string_view text) {
    const auto controls = std::ranges::count_if(
        text, [](char c) { return static_cast<unsigned char>(c) < 0x20 && c != '\t' && c != '\n' && c != '\r'; });
    return static_cast<std::size_t>(controls) * 50 > text.size();
}

void refuseMarkup(std::string_view text) {
    if (text.starts_with('<')) {
        throw Error("the file is a web page or other markup, as a failed download leaves");
    }
    if (text.starts_with("{\\rtf")) {
        throw Error("the file was saved as rich text (RTF), not as plain text");
    }
}

} // namespace

void refusePlaceholder(ByteView start) {
    if (start.empty()) {
        throw Error("the file is empty");
    }
    if (asText(start).starts_with("version https://git-lfs")) {
        throw Error("this is a Git LFS pointer, not the file itself; fetch it with `git lfs pull`");
    }
}

Bytes contentOf(ByteView file) {
    refusePlaceholder(file);
    return isGzip(file) ? gunzip(file, limits::kTextBytes) : Bytes(file.begin(), file.end());
}

std::string decodeMarkup(ByteView file) {
    if (file.empty()) {
        return {};
    }
    const Bytes content = contentOf(file);
    std::string text = fromAnyEncoding(decrypt(content));
    // Some tools end a file with NULs, and DOS editors with Ctrl+Z.
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    if (looksBinary(text)) {
        const std::string otherCause = cipherOf(content) == Cipher::None ? "neither text nor encrypted in a known way"
                                                                         : "encrypted with an unknown key";
        throw Error("the file is " + otherCause + ", or it is UTF-16 without a byte-order mark");
    }
    return text;
}

std::string decodeText(ByteView file) {
    std::string text = decodeMarkup(file);
    refuseMarkup(trim(text));
    return text;
}

std::string readTextFile(const fs::path& path) {
    return decodeText(readFile(path, limits::kTextBytes));
}

} // namespace ageview::format
