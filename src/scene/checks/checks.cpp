#include "scene/checks/checks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::scene {

std::string someOf(std::span<const std::string> names) {
    constexpr std::size_t kMostNames = 8;
    const std::size_t shown = std::min(names.size(), kMostNames);
    return fmt::format("\"{}\"{}", fmt::join(names.first(shown), "\", \""),
                       shown < names.size() ? fmt::format(" and {} more", names.size() - shown) : "");
}

} // namespace ageview::scene
