#include "base/image.h"

#include "base/error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace ageview {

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
    const auto keep = [](void* context, void* data, int size) {
        const auto* bytes = static_cast<const std::uint8_t*>(data);
        static_cast<Bytes*>(context)->assign(bytes, bytes + size);
    };
    const void* pixels = opaque ? static_cast<const void*>(rgb.data()) : image.pixels.data();
    if (!stbi_write_png_to_func(keep, &file, image.size.x, image.size.y, opaque ? 3 : 4, pixels, 0)) {
        throw Error("not enough memory to encode the PNG");
    }
    return file;
}

Image decodeImageFile(ByteView file, int maxSide) {
    const auto length = static_cast<int>(file.size());
    Extent size(0);
    if (!stbi_info_from_memory(file.data(), length, &size.x, &size.y, nullptr)) {
        throw Error("the picture is neither a JPEG nor a PNG file");
    }
    if (size.x > maxSide || size.y > maxSide) {
        throw Error(fmt::format("the picture is {}x{}, where no side may exceed {}", size.x, size.y, maxSide));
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
