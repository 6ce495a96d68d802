#pragma once

#include <cstddef>
#include <cstdint>

// Limits that guard against damaged files. Each lies well above anything in the shipped games.
namespace ageview::format::limits {

/// An age's memory budget is this, and so much more for each byte of its pages.
constexpr std::uint64_t kBudgetBytes = 256ULL << 20;
constexpr std::uint64_t kBudgetForStoredByte = 32;

constexpr std::uint64_t kPageBytes = 1ULL << 30;
/// A gzip page may inflate to this, and so much more for each of its bytes.
constexpr std::uint64_t kInflatedBytes = 64ULL << 20;
constexpr std::uint64_t kInflatedForStoredByte = 8;
constexpr std::uint64_t kLoadedBytes = 4ULL << 30;
constexpr std::uint64_t kTextBytes = 16ULL << 20;
constexpr std::size_t kBadLinesListed = 20;
constexpr std::size_t kListedPages = 4096;
constexpr std::size_t kKeysInPage = 1'000'000;
constexpr std::size_t kSpansInDrawable = 65'535;
constexpr std::size_t kVerticesInPage = 50'000'000;
constexpr int kTextureSide = 16'384;
constexpr int kTextureLevels = 15;
/// A JPEG, PNG or run-length picture with more texels than this needs a stored byte for every `kTexelsInByte` of them.
constexpr std::size_t kFreeTexels = std::size_t{4096} * 4096;
constexpr std::size_t kTexelsInByte = 256;
constexpr int kRenderedSide = 2048;
constexpr std::size_t kLayersInMaterial = 256;
constexpr std::size_t kUnderlays = 64;
constexpr int kNesting = 512;
/// Of controllers, shapes and messages inside one record. Real ones nest four deep.
constexpr int kEmbedding = 32;
/// Volumes that share parts could double the work of evaluating them at every level.
constexpr std::size_t kVolumesInVolume = 4096;
constexpr std::size_t kParticlesInEmitter = 16'383;
constexpr std::size_t kParticlesInAge = 500'000;
constexpr std::size_t kParticleEffects = 64;
constexpr std::size_t kSourcesOfRings = 64;
constexpr std::size_t kMovies = 32;
constexpr int kMovieSide = 4096;
constexpr std::uint64_t kSoundBytes = 256ULL << 20;

} // namespace ageview::format::limits
