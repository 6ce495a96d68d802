#include "scene/material.h"

#include "scene/bubbles.h"

#include <algorithm>
#include <bit>

namespace ageview::scene {
namespace {

using format::Texels;

bool sameShape(const Texels& a, const Texels& b) {
    return a.dxt == b.dxt && a.levels.size() == b.levels.size() && a.levels.front().size == b.levels.front().size;
}

/// GL refuses a cube whose faces differ or are not square, so they are resampled to the first one's area.
void makeFacesAgree(std::vector<Texels>& faces) {
    const Extent first = faces.front().levels.front().size;
    if (first.x == first.y &&
        std::ranges::all_of(faces, [&](const Texels& face) { return sameShape(face, faces[0]); })) {
        return;
    }
    const auto side = static_cast<unsigned>(std::sqrt(areaOf(first)));
    const std::size_t levelCount = std::min<std::size_t>(faces.front().levels.size(), std::bit_width(side));
    for (Texels& face : faces) {
        const Image top = face.image(0);
        face = {};
        for (std::size_t level = 0; level < levelCount; ++level) {
            face.levels.push_back(
                Texels::fromImage(resized(top, Extent(static_cast<int>(side >> level)))).levels.front());
        }
    }
}

Texels withGeneratedLevels(Image image) {
    Texels texels = Texels::fromImage(image);
    while (image.size != Extent(1)) {
        image = resized(image, glm::max(image.size / 2, 1));
        texels.levels.push_back(Texels::fromImage(image).levels.front());
    }
    return texels;
}

} // namespace

int Movie::frameAt(float clockSeconds) const {
    const double frame = clockSeconds * rate() + (bink ? 0 : 0.5);
    return frame > 0 ? static_cast<int>(std::min<double>(frame, file.frameCount - 1)) : 0;
}

bool Texture::isCube() const {
    return bitmap() ? bitmap()->faces.size() == 6 : rendered() && rendered()->kind == RenderedMap::Kind::Environment;
}

Extent Texture::size() const {
    if (bitmap()) {
        return bitmap()->faces.front().size;
    }
    if (std::holds_alternative<const format::Foam*>(source)) {
        return Extent(kBubblesSide);
    }
    return rendered() ? rendered()->size : movie() ? movie()->file.size : std::get<Canvas>(source).stored->size;
}

std::string_view Texture::formatName() const {
    if (bitmap()) {
        return nameOf(bitmap()->faces.front().encoding());
    }
    if (!rendered()) {
        return std::holds_alternative<const format::Foam*>(source) ? "foam" : movie() ? "movie" : "text canvas";
    }
    return isCube() ? "environment map" : rendered()->kind == RenderedMap::Kind::Mirror ? "mirror" : "camera view";
}

std::vector<Texels> Texture::readFaces() const {
    if (!refusal.empty()) {
        throw Error(refusal);
    }
    if (const auto* canvas = std::get_if<Canvas>(&source)) {
        return {withGeneratedLevels(canvas->picture())};
    }
    if (movie()) {
        return {Texels::fromImage(format::MovieDecoder(movie()->file, 0).read())};
    }
    if (const auto* foam = std::get_if<const format::Foam*>(&source)) {
        return {Texels::fromImage(bubblesOf(**foam))};
    }
    std::vector<Texels> faces;
    if (rendered()) {
        const Image flat({1, 1}, toRgba({rendered()->clearColor, 1}));
        faces.assign(isCube() ? 6 : 1, Texels::fromImage(flat));
        return faces;
    }
    for (const format::Mipmap& face : bitmap()->faces) {
        faces.push_back(format::readTexels(face));
    }
    if (isCube()) {
        makeFacesAgree(faces);
    }
    return faces;
}

} // namespace ageview::scene
