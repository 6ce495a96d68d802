#pragma once

#include "base/files.h"
#include "base/image.h"

#include <optional>

namespace ageview::viewer {

/// Small pictures on disk, each of which can be drawn again. Any thread or process may use the folder at any time.
class ThumbnailCache {
public:
    static constexpr std::uint64_t kMostBytes = 64'000'000;

    /// With no folder it keeps nothing.
    explicit ThumbnailCache(fs::path folder, std::uint64_t mostBytes = kMostBytes)
        : folder_(std::move(folder)), mostBytes_(mostBytes) {}

    [[nodiscard]] bool contains(const std::string& key) const;
    /// Nothing if it is absent or damaged.
    [[nodiscard]] std::optional<Image> read(const std::string& key) const;
    /// Those that were read longest ago make room for it. A failure only means that it will be drawn again.
    void write(const std::string& key, ByteView jpeg) const;

private:
    [[nodiscard]] fs::path pathOf(const std::string& key) const;
    void trim() const;

    fs::path folder_;
    std::uint64_t mostBytes_;
};

} // namespace ageview::viewer
