#pragma once

#include <future>
#include <optional>

namespace ageview::viewer {

template <class Value>
bool isRunning(const std::future<Value>& result) {
    return result.valid() && result.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

/// The result of another thread, once it is there. The future is then empty.
template <class Value>
std::optional<Value> takeIfReady(std::future<Value>& result) {
    return result.valid() && !isRunning(result) ? std::optional(result.get()) : std::nullopt;
}

} // namespace ageview::viewer
