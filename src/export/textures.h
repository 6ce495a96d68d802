#pragma once

#include "base/progress.h"
#include "scene/scene.h"

namespace ageview::exports {

enum class TextureFormat { Png, Dds };

/// What is put after the name of a cube's faces, in stored order.
inline constexpr std::array<const char*, 6> kFaceSuffixes{"_left", "_right", "_front", "_back", "_top", "_bottom"};

/// Writes one texture, and returns the first file. A cube makes one DDS, or six PNGs beside that path which replace
/// nothing. Throws Error.
fs::path saveTexture(const std::vector<format::Texels>& faces, const fs::path& path, TextureFormat format);

struct SavedTextures {
    std::size_t files = 0;
    Problems problems; ///< Textures that could not be read.
};

/// Writes every stored texture, under the same names each time. Throws Error if a file cannot be written,
/// which it checks before it writes any.
SavedTextures saveTextures(const scene::Scene& scene, const fs::path& folder, TextureFormat format, Progress& progress);

} // namespace ageview::exports
