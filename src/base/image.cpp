#include "base/image.h"

#include "base/error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace ageview {
namespace {

/// stb_image before 2.28 writes past its arrays for a Huffman table of more than 256 codes.
void checkHuffmanTables(ByteView jpeg) {
    const auto at = [&](std::size_t i) -> std::size_t { return i < jpeg.size() ? jpeg[i] : 0; };
    for (std::size_t i = 0; i < jpeg.size(); ++i) {
        const std::size_t marker = at(i + 1);
        if (jpeg[i] != 0xFF || marker == 0xFF || marker < 0xC0 || (marker >= 0xD0 && marker <= 0xD9)) {
            continue;
        }
        const std::size_t end = i + 2 + (at(i + 2) << 8 | at(i + 3));
        for (std::size_t table = i + 4; marker == 0xC4 && table < end;) {
            std::size_t codes = 0;
            for (std::size_t length = 1; length <= 16; ++length) {
                codes += at(table + length);
            }
            if (codes > 256) {
                throw Error("the picture is damaged (a Huffman table is too long)");
            }
            table += 17 + codes;
        }
        i = end - 1;
    }
}

/// stb_image allocates what a chunk claims before it finds that the file is shorter.
void checkChunkLengths(ByteView png) {
    constexpr std::size_t kSignature = 8;
    constexpr std::size_t kFraming = 12; // length, type, checksum
    for (std::size_t at = kSignature; at + 8 <= png.size() && asText(png.subspan(at + 4, 4)) != "IEND";) {
        const std::size_t length = std::size_t{png[at]} << 24 | png[at + 1] << 16 | png[at + 2] << 8 | png[at + 3];
        if (length > png.size() - at) {
            throw Error("the picture is damaged (a chunk is longer than the file)");
        }
        at += length + kFraming;
    }
}

void appendToBytes(void* file, void* data, int size) {
    const auto* bytes = static_cast<const std::uint8_t*>(data);
    static_cast<Bytes*>(file)->insert(static_cast<Bytes*>(file)->end(), bytes, bytes + size);
}

} // namespace

void Image::flipVertically() {
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(&at(0, y), &at(0, y) + size.x, &at(0, size.y - 1 - y));
    }
}

Image resized(const Image& image, Extent size) {
    Image result(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Extent first = Extent(x, y) * image.size / size;
            const Extent end = glm::max(Extent(x + 1, y + 1) * image.size / size, first + 1);
            glm::u64vec4 sum(0);
            for (int sourceY = first.y; sourceY < end.y; ++sourceY) {
                for (int sourceX = first.x; sourceX < end.x; ++sourceX) {
                    sum += image.at(sourceX, sourceY);
                }
            }
            const std::uint64_t count = areaOf(end - first);
            result.at(x, y) = (sum + count / 2) / count;
        }
    }
    return result;
}

Bytes encodePng(const Image& image) {
    const bool opaque = std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.a == 255; });
    std::vector<glm::u8vec3> rgb;
    if (opaque) {
        rgb.assign(image.pixels.begin(), image.pixels.end());
    }
    Bytes file;
    const void* pixels = opaque ? static_cast<const void*>(rgb.data()) : image.pixels.data();
    if (!stbi_write_png_to_func(appendToBytes, &file, image.size.x, image.size.y, opaque ? 3 : 4, pixels, 0)) {
        throw Error("not enough memory to encode the PNG");
    }
    return file;
}

Bytes encodeJpeg(const Image& image, int quality) {
    Bytes file;
    if (!stbi_write_jpg_to_func(appendToBytes, &file, image.size.x, image.size.y, 4, image.pixels.data(), quality)) {
        throw Error("cannot encode the JPEG");
    }
    return file;
}

Image decodeImageFile(ByteView file, std::size_t maxPixels) {
    if (!file.empty() && file.front() == 0xFF) {
        checkHuffmanTables(file);
    } else if (!file.empty() && file.front() == 0x89) {
        checkChunkLengths(file);
    }
    const auto length = static_cast<int>(file.size());
    Extent size(0);
    if (!stbi_info_from_memory(file.data(), length, &size.x, &size.y, nullptr)) {
        throw Error("the picture is neither a JPEG nor a PNG file");
    }
    if (size.x <= 0 || size.y <= 0 || areaOf(size) > maxPixels) {
        throw Error(
            fmt::format("the picture is {}x{}, where at most {} pixels were expected", size.x, size.y, maxPixels));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(file.data(), length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        throw Error(fmt::format("the picture is damaged ({})", reason ? reason : "no reason given"));
    }
    Image image(size);
    std::memcpy(&image.pixels.front().r, pixels.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

} // namespace ageview
