#include "export/metadata.h"

#include <fmt/format.h>
#include <zlib.h>

namespace ageview::exports {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t kChunkFraming = 12; // length, type, checksum

std::string bigEndian(std::size_t value, int bytes) {
    std::string text;
    for (int i = bytes - 1; i >= 0; --i) {
        text += static_cast<char>(value >> 8 * i);
    }
    return text;
}

void insertAt(Bytes& file, std::size_t offset, std::string_view text) {
    file.insert(file.begin() + static_cast<std::ptrdiff_t>(offset), text.begin(), text.end());
}

/// What follows the keyword in an iTXt chunk: two bytes on compression, a language, and a translated keyword.
std::optional<std::string> internationalText(std::string_view rest) {
    const std::size_t language = rest.find('\0', 2);
    const std::size_t translation = language == std::string_view::npos ? language : rest.find('\0', language + 1);
    return rest.starts_with('\0') && translation != std::string_view::npos
               ? std::optional(std::string(rest.substr(translation + 1)))
               : std::nullopt;
}

} // namespace

void addPngText(Bytes& png, std::string_view keyword, std::string_view text) {
    constexpr std::size_t kHeaderBytes = 13;
    const std::string chunk = fmt::format("iTXt{}{}{}", keyword, std::string(5, '\0'), text);
    const uLong checksum = crc32(0, asBytes(chunk).data(), static_cast<uInt>(chunk.size()));
    insertAt(png, kPngSignature.size() + kChunkFraming + kHeaderBytes,
             bigEndian(chunk.size() - 4, 4) + chunk + bigEndian(checksum, 4));
}

std::optional<std::string> findPngText(ByteView file, std::string_view keyword) {
    const std::string_view text = asText(file);
    const std::string start = std::string(keyword) + '\0';
    for (std::size_t at = kPngSignature.size(); text.starts_with(kPngSignature) && at + kChunkFraming <= text.size();) {
        const std::size_t length = std::size_t{file[at]} << 24 | file[at + 1] << 16 | file[at + 2] << 8 | file[at + 3];
        const std::string_view type = text.substr(at + 4, 4);
        // A program that saves the picture again may choose the other kind of chunk.
        if (const std::string_view data = text.substr(at + 8, length);
            data.starts_with(start) && (type == "iTXt" || type == "tEXt")) {
            return type == "iTXt" ? internationalText(data.substr(start.size()))
                                  : std::string(data.substr(start.size()));
        }
        at += length + kChunkFraming;
    }
    return std::nullopt;
}

void markAsSphere(Bytes& file, Extent size) {
    // Google's Photo Sphere properties, in XMP.
    const std::string xmp = fmt::format(
        R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
        R"(<rdf:Description rdf:about="" xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" )"
        R"(GPano:ProjectionType="equirectangular" GPano:UsePanoramaViewer="True" GPano:PoseHeadingDegrees="0" )"
        R"(GPano:FullPanoWidthPixels="{0}" GPano:FullPanoHeightPixels="{1}" GPano:CroppedAreaImageWidthPixels="{0}" )"
        R"(GPano:CroppedAreaImageHeightPixels="{1}" GPano:CroppedAreaLeftPixels="0" GPano:CroppedAreaTopPixels="0"/>)"
        "</rdf:RDF></x:xmpmeta>",
        size.x, size.y);
    if (asText(file).starts_with(kPngSignature)) {
        return addPngText(file, "XML:com.adobe.xmp", xmp);
    }
    constexpr std::string_view kNamespace = "http://ns.adobe.com/xap/1.0/\0"sv;
    const std::size_t afterJfif = 4 + (file.at(4) << 8 | file.at(5));
    insertAt(file, afterJfif,
             fmt::format("\xFF\xE1{}{}{}", bigEndian(2 + kNamespace.size() + xmp.size(), 2), kNamespace, xmp));
}

} // namespace ageview::exports
