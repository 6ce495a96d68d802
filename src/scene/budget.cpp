#include "scene/budget.h"

#include "format/limits.h"

#include <fmt/format.h>

namespace ageview::scene {

std::uint64_t MemoryBudget::total() const {
    return format::limits::kBudgetBytes + format::limits::kBudgetForStoredByte * stored_;
}

bool MemoryBudget::take(std::uint64_t bytes) {
    const bool fits = bytes <= largestClaim();
    taken_ += fits ? bytes : 0;
    return fits;
}

std::string MemoryBudget::refusal(std::uint64_t bytes) const {
    return fmt::format("needs {:.1f} MiB, too much for what is left of the age's memory limit of {} MiB",
                       static_cast<double>(bytes) / (1 << 20), total() >> 20);
}

} // namespace ageview::scene
