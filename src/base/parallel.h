#pragma once

#include <cstddef>
#include <functional>

namespace ageview {

/// Calls `task(i)` for each i below `count`, on all cores. If a task throws, no more are started and the first
/// exception is thrown here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace ageview
