#pragma once

#include "base/image.h"
#include "format/page.h"
#include "format/reader.h"

namespace ageview::format {

enum class Encoding { Argb8888, Argb4444, Argb1555, Intensity8, AlphaIntensity88, Dxt1, Dxt3, Dxt5, Jpeg, Png };

/// "DXT1", "ARGB8888" and so on.
std::string_view nameOf(Encoding encoding);

constexpr bool isDxt(Encoding encoding) {
    return encoding == Encoding::Dxt1 || encoding == Encoding::Dxt3 || encoding == Encoding::Dxt5;
}

/// A picture and its mip levels. The texels stay in the file: see texels.h.
struct Mipmap {
    Extent size{0};
    Encoding encoding = Encoding::Argb8888;
    int levelCount = 1; ///< As stored; fewer may be usable.
    std::uint32_t rowBytes = 0;
    StoredBytes texels;
};

/// plMipmap, plCubicEnvironmap
struct Bitmap {
    /// One, or a cube's six: left, right, front, back, top, bottom.
    std::vector<Mipmap> faces;
};

/// plLODMipmap: stands for another bitmap.
struct BitmapAlias {
    Key base;
};

/// plDynamicTextMap: a canvas that scripts draw on.
struct TextMap {
    Extent size{0};
    bool hasAlpha = false;
    std::vector<std::uint32_t> initialArgb; ///< Empty, or one for each pixel.
};

/// plDynamicEnvMap, plDynamicCamMap: a texture that the engine renders from the scene.
struct DynamicMap {
    Extent size{0};
    vec3 position{0}; ///< Of an environment map that has no root node.
    float hither = 0.3F;
    float yon = -1;      ///< Below `hither`: the main view's.
    float fogStart = -1; ///< Negative: the age's fog.
    vec3 clearColor{0};
    float refreshSeconds = 0; ///< 0: rendered once.
    bool includeCharacters = false;
    Keys visRegions;
    std::vector<std::string> visRegionNames;
    Key rootNode;
    Key camera; ///< Of a camera map; null for a mirror.
    Key fallbackTexture;
};

Bitmap readBitmap(Reader& in, Class type, const Page& page);
BitmapAlias readBitmapAlias(Reader& in);
TextMap readTextMap(Reader& in);
DynamicMap readDynamicMap(Reader& in, Class type);

} // namespace ageview::format
