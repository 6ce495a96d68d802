#pragma once

#include <cstdint>
#include <string>

namespace ageview::scene {

/// The memory that an age may take for whatever is much larger in use than in its files: packed textures, copies of
/// meshes, rendered maps and so on. It grows with the bytes stored, so that a small file cannot take gigabytes.
class MemoryBudget {
public:
    /// Makes room for the contents of a file of this size.
    void addStored(std::uint64_t bytes) { stored_ += bytes; }

    /// Half of what is left, so that a few huge things cannot crowd out the ordinary ones that come after them.
    [[nodiscard]] std::uint64_t largestClaim() const { return (total() - taken_) / 2; }

    /// False, and takes nothing, if that is more than the largest claim.
    bool take(std::uint64_t bytes);

    /// Why something of this size was refused: "needs 64 MiB, more than is left of…".
    [[nodiscard]] std::string refusal(std::uint64_t bytes) const;

private:
    [[nodiscard]] std::uint64_t total() const;

    std::uint64_t stored_ = 0;
    std::uint64_t taken_ = 0;
};

} // namespace ageview::scene
